"""Find the addresses in HTML and in style sheets."""

import html
import re
from collections.abc import Callable, Iterable, Iterator
from html.parser import HTMLParser
from itertools import accumulate
from typing import Any

import tinycss2

Mend = Callable[[str, bool], str]
"""Is given an address, and whether the page loads it rather than links to it. Returns another."""

_ONE_ADDRESS = ("href", "src", "poster", "data", "xlink:href")
_IN_SRCSET = re.compile(r"([^\s,](?:\S*[^\s,])?)((?:\s+[\d.]+[wx])?)")


class _Tags(HTMLParser):
    """Collects each start tag that `mend` changes: where it is, its text, and its new text."""

    def __init__(self, mend: Mend) -> None:
        super().__init__()
        self.changes: list[tuple[tuple[int, int], str, str]] = []
        self._mend = mend

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given, written = dict(attrs), self.get_starttag_text() or ""
        new = {name: value and self._mended(tag, name, value, given) for name, value in attrs}
        if new != given:
            text = "".join(f' {name}="{html.escape(value or "")}"' for name, value in new.items())
            end = "/>" if written.endswith("/>") else ">"
            self.changes.append((self.getpos(), written, f"<{tag}{text}{end}"))

    def _mended(self, tag: str, name: str, value: str, attrs: dict[str, str | None]) -> str:
        if name == "srcset":
            return _IN_SRCSET.sub(lambda one: self._mend(one[1], True) + one[2], value)
        if name in _ONE_ADDRESS:
            return self._mend(value, name != "href" or attrs.get("rel") == "stylesheet")
        is_for_previews = (attrs.get("property") or attrs.get("name") or "").endswith(":image")
        return self._mend(value, False) if name == "content" and is_for_previews else value


def with_addresses_mended(markup: str, mend: Mend) -> str:
    """Return some HTML with each address passed through `mend`, and all else as it was."""
    tags = _Tags(mend)
    tags.feed(markup)
    line_starts = list(accumulate((len(line) + 1 for line in markup.split("\n")), initial=0))
    parts, done = [], 0
    for (line, column), old, new in tags.changes:
        start = line_starts[line - 1] + column
        parts += [markup[done:start], new]
        done = start + len(old)
    return "".join(parts) + markup[done:]


def addresses_in_html(markup: str) -> list[str]:
    found: list[str] = []

    def keep(address: str, is_loaded: bool) -> str:
        found.append(address)
        return address

    with_addresses_mended(markup, keep)
    return found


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
