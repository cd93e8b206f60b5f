"""Keep both themes readable when a host gives one plain color for the two."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

import tinycss2
from tinycss2.color4 import parse_color

from enigma_site.builder.notes import note

_THEMES = ("light", "dark")
_PAIR = re.compile(r"var\(--if-light,\s*(.+)\)\s*var\(--if-dark,\s*(.+)\)")
_TEXT_ON = {
    "--text": ("--page", "--surface", "--tray", "--active", "--wash"),
    "--muted": ("--page", "--surface"),
    "--accent": ("--page", "--surface"),
    "--danger": ("--page", "--surface"),
    "--on-accent": ("--accent",),
}
_READABLE = 4.5  # The least contrast for text in WCAG 2.2, level AA.


class Palette:
    """The colors of the two themes. `own_sheets` has the host's sheets, made to agree with them.

    `--page: white` suits the light theme, but would put the dark theme's pale text on white. So a
    host's plain colors go into the theme that they suit best, and into the other only if text can
    be read there too.
    """

    def __init__(self, stock: str, own: list[str]) -> None:
        sheets = [tinycss2.parse_stylesheet(sheet) for sheet in (stock, *own)]
        self._themes: dict[str, dict[str, str]] = {theme: {} for theme in _THEMES}
        plain: dict[str, str] = {}
        for name, value in (one for sheet in sheets for one in _variables(sheet)):
            if pair := _PAIR.fullmatch(value):
                self._themes["light"][name], self._themes["dark"][name] = pair.groups()
                plain.pop(name, None)
            elif name in self._themes["light"]:
                plain[name] = value
        worst = {theme: _worst_pair(self._themes[theme] | plain) for theme in _THEMES}
        best = max(_THEMES, key=lambda theme: worst[theme][0])
        for theme in _THEMES:
            contrast, text, behind = worst[theme]
            if theme == best or contrast >= min(_READABLE, worst[best][0]):
                self._themes[theme] |= plain
                if contrast < _READABLE:
                    note(f"In the {theme} theme, {text} on {behind} is hard to read.")
            elif plain:
                note(
                    f"The {theme} theme keeps its own {', '.join(plain)}, since with yours {text} "
                    f"on {behind} would be hard to read.\n  To set both themes, write each color "
                    "as var(--if-light, white) var(--if-dark, black)."
                )
        self.own_sheets = [self._agreeing(sheet, plain) for sheet in sheets[1:]]

    def page(self, theme: str) -> str:
        """Return the color behind everything, for the browser's own bars."""
        return self._themes[theme]["--page"]

    def _agreeing(self, sheet: list[Any], plain: Mapping[str, str]) -> str:
        for rule in _root_rules(sheet):
            for name in sorted(plain.keys() & dict(_variables([rule])).keys()):
                light, dark = (self._themes[theme][name] for theme in _THEMES)
                if light != dark:
                    pair = f";{name}:var(--if-light,{light}) var(--if-dark,{dark})"
                    rule.content += tinycss2.parse_component_value_list(pair)
        return str(tinycss2.serialize(rule for rule in sheet if rule.type != "error"))


def root_rules_of(sheet: str) -> str:
    """Return the part of a sheet that a Palette reads."""
    return str(tinycss2.serialize(_root_rules(tinycss2.parse_stylesheet(sheet))))


def _root_rules(sheet: list[Any]) -> list[Any]:
    rules = [rule for rule in sheet if rule.type == "qualified-rule"]
    return [rule for rule in rules if tinycss2.serialize(rule.prelude).strip() == ":root"]


def _variables(sheet: list[Any]) -> Iterator[tuple[str, str]]:
    """Yield the names and values that a sheet sets for the whole page, whatever the theme."""
    for rule in _root_rules(sheet):
        for one in tinycss2.parse_blocks_contents(rule.content):
            if one.type == "declaration":
                value = [token for token in one.value if token.type != "comment"]
                yield one.name, tinycss2.serialize(value).strip()


def _worst_pair(colors: Mapping[str, str]) -> tuple[float, str, str]:
    """Return the least contrast between text and what it is on, and those two colors' names."""
    light = {name: one for name in colors if (one := _luminance(colors[name])) is not None}
    pairs = [
        (text, one) for text in _TEXT_ON for one in _TEXT_ON[text] if {text, one} <= set(light)
    ]
    return min(
        ((max(light[a], light[b]) + 0.05) / (min(light[a], light[b]) + 0.05), a, b)
        for a, b in pairs
    )


def _luminance(value: str) -> float | None:
    """Return how light a color is, or None for a form that only a browser can work out."""
    color = parse_color(value)
    if getattr(color, "space", None) not in ("srgb", "hsl", "hwb"):
        return None
    rgb = color.to("srgb").coordinates
    red, green, blue = (v / 12.92 if v <= 0.04045 else ((v + 0.055) / 1.055) ** 2.4 for v in rgb)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)
