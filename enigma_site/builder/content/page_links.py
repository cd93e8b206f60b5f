"""Find the addresses in HTML, and point a page's links at the files that they name.

An author links to `cat.png` or `faq.md` as they lie beside the page's source, but the page is
served from a folder of its own. Pelican mends only links that begin with `{static}` or the like,
and makes them absolute, which would break a preview on another address.
"""

import html
import posixpath
import re
import unicodedata
from collections.abc import Callable, Mapping
from functools import partial
from html.parser import HTMLParser
from itertools import accumulate
from typing import Any
from urllib.parse import quote, unquote, urljoin, urlsplit

from enigma_site.errors import BuildError

_PELICAN_PREFIX = re.compile(r"^[{|](static|filename|attach)[|}]")

Mend = Callable[[str, bool], str]
"""Is given an address, and whether the page loads it rather than links to it. Returns another."""

_ONE_ADDRESS = ("href", "src", "poster", "data", "xlink:href")
_IN_SRCSET = re.compile(r"([^\s,](?:\S*[^\s,])?)((?:\s+[\d.]+[wx])?)")


class Links:
    """`targets` has the names in content/ that may be linked to.

    Only `mended` needs their values, which are Pelican's pages and static files.
    """

    def __init__(self, targets: Mapping[str, Any], page_urls: set[str]) -> None:
        self._targets = targets
        self._page_urls = {url.rstrip("/") for url in page_urls}

    def mended(self, page: Any) -> str:
        """Return a page's HTML. Raise BuildError if it links to a file that is not there."""
        return _with_addresses_mended(page._content, partial(self._address, page))

    def _address(self, page: Any, link: str, is_loaded: bool) -> str:
        name = self.source(page, link, is_loaded)
        if name is None:
            return link
        target = self._targets[name]
        if link.startswith(("{attach}", "|attach|")) and hasattr(target, "attach_to"):
            target.attach_to(page)
        address = urlsplit(_PELICAN_PREFIX.sub("", link))
        return address._replace(path=page.root + quote(target.url)).geturl()

    def source(self, page: Any, link: str, is_loaded: bool) -> str | None:
        """Return the file in content/ that a link names, or None if it is to stay as written."""
        name = f"content/{page.relative_source_path}"
        prefix = _PELICAN_PREFIX.match(link)
        try:
            address = urlsplit(link[prefix.end() if prefix else 0 :])
        except ValueError:
            raise BuildError(f"{name}: {link[:80]} is no address.") from None
        if address.netloc and is_loaded:
            raise BuildError(
                f"{name}: browsers would not load {link[:80]}, since the site loads nothing "
                "from elsewhere. Put the file in content/, or make it a link."
            )
        if address.scheme or address.netloc or not address.path or "{" in address.path:
            return None
        path = unicodedata.normalize("NFC", unquote(address.path))
        folder = posixpath.dirname(page.relative_source_path)
        beside = posixpath.normpath(posixpath.join(folder, path))
        from_top = re.sub(r"^(\.\./|/)+", "", path)
        for place in (beside, from_top, f"{beside}/index.html"):
            if place in self._targets:
                return place
        if is_loaded or prefix or path.endswith(".md") or self._is_dead_end(path, page.url):
            raise BuildError(
                f"{name}: it links to {path}, which is not in content/, or is left out."
            )
        return None

    def _is_dead_end(self, path: str, page_url: str) -> bool:
        """Return whether a link leads below a page's own folder, to nothing that the site has.

        `www.example.org` does, as does a misspelled file. Elsewhere there may be another site.
        """
        target = posixpath.normpath(posixpath.join(page_url, path)).removesuffix("/index.html")
        is_below = page_url.endswith("/") and target.startswith(page_url)
        return is_below and target not in self._page_urls and target not in self._targets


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


def _with_addresses_mended(markup: str, mend: Mend) -> str:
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


def addresses_in_html(markup: str) -> list[tuple[str, bool]]:
    """Return each address, and whether the page loads it."""
    found = []

    def keep(address: str, is_loaded: bool) -> str:
        found.append((address, is_loaded))
        return address

    _Tags(keep).feed(markup)
    return found


def path_within(site_url: str, folder: str, page_url: str, address: str) -> str | None:
    """Return where an address on some page leads within a folder of the site, if it stays there."""
    top = f"{(site_url or 'https://site.invalid').rstrip('/')}/{folder}"
    try:
        whole = urlsplit(urljoin(top + page_url, address))._replace(query="", fragment="").geturl()
    except ValueError:  # Browsers cannot follow it either.
        return None
    return unquote(whole.removeprefix(top)) if whole.startswith(top) else None
