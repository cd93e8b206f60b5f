"""The site's style sheet, and those that some pages add: the stock sheets, then a host's."""

import functools
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import tinycss2

from enigma_site import cache, minify
from enigma_site.builder.colors import Palette, root_rules_of
from enigma_site.builder.files import paths_in
from enigma_site.builder.staging import OWN_STYLES
from enigma_site.errors import BuildError

_ADDED = {"solver.css": "theme/styles/7-solver", "maker.css": "theme/styles/8-riddle-maker"}
"""Each sheet that only some pages load, with how the names of its files begin."""


def own_sheets(theme: Path) -> dict[str, Path]:
    """Return a host's added style sheets in order, by the names that the host knows."""
    return {f"theme/{name}": path for name, path in paths_in(theme / OWN_STYLES, "*.css").items()}


def style_sheets(theme: Path) -> tuple[dict[str, str], Palette]:
    """Return the minified sheets by name, and the colors that they set.

    An added sheet repeats the files that follow its own, so that those still have the last word.
    """
    stock = {f"theme/styles/{one.name}": one for one in sorted(theme.glob("styles/*.css"))}
    key = cache.fingerprint([*stock.values(), Path(__file__).parent, Path(minify.__file__)])
    sheets, colors = cache.kept(key, lambda: _stock_sheets(stock))
    own, palette = _own_sheet(colors, tuple(_read(own_sheets(theme))))
    return {name: sheet + own for name, sheet in sheets.items()}, palette


def _stock_sheets(paths: dict[str, Path]) -> tuple[dict[str, str], str]:
    """Return the stock sheets minified, and the rules that set the colors."""
    files, starts = dict(zip(paths, _read(paths), strict=True)), tuple(_ADDED.values())
    shared = [name for name in files if not name.startswith(starts)]
    parts = {"site.css": shared}
    for sheet, start in _ADDED.items():
        own = [name for name in files if name.startswith(start)]
        parts[sheet] = own + [name for name in shared if name > start]
    sheets = {sheet: "".join(files[name] for name in names) for sheet, names in parts.items()}
    minified = {name: minify.styles(sheet) for name, sheet in sheets.items()}
    return minified, root_rules_of(sheets["site.css"])


def _read(paths: dict[str, Path]) -> list[str]:
    return [_checked(name, path.read_text("utf-8-sig")) for name, path in paths.items()]


@functools.cache  # Each language of a build has the same sheets, and the host is told of them once.
def _own_sheet(colors: str, own: tuple[str, ...]) -> tuple[str, Palette]:
    palette = Palette(colors, list(own))
    # A host's sheets are minified apart, so that a slip in one stays there.
    return "".join(map(minify.styles, palette.own_sheets)), palette


def _checked(name: str, sheet: str) -> str:
    rules = tinycss2.parse_stylesheet(sheet)
    has_import = any(getattr(rule, "lower_at_keyword", "") == "import" for rule in rules)
    if has_import or any(urlsplit(address).netloc for address in addresses_in_css(sheet)):
        raise BuildError(
            f"{name}: browsers would ignore its @import, or its address on another site. "
            "Every style sheet in theme/ is used already, and pictures and fonts go in content/."
        )
    return sheet


def addresses_in_css(sheet: str) -> list[str]:
    return list(_in_tokens(tinycss2.parse_component_value_list(sheet, skip_comments=True)))


def _in_tokens(tokens: Iterable[Any], strings_are_addresses: bool = False) -> Iterator[str]:
    is_import = False
    for token in tokens:
        if token.type == "url" or (token.type == "string" and (strings_are_addresses or is_import)):
            yield token.value
        elif token.type == "function":
            yield from _in_tokens(token.arguments, token.lower_name.endswith(("url", "image-set")))
        elif token.type.endswith("block"):
            yield from _in_tokens(token.content)
        if token.type != "whitespace":
            is_import = token.type == "at-keyword" and token.lower_value == "import"
