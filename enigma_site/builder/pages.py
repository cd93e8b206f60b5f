"""Read a Markdown page: fill in what its header leaves out, and refuse what would go wrong."""

import difflib
import html
import posixpath
import re
import textwrap
from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote, urlsplit

from pelican.readers import MarkdownReader

from enigma_site.brython.bundles import ENTRIES
from enigma_site.builder.headers import HASHED_FOLDER
from enigma_site.builder.overlay import STOCK_CONTENT
from enigma_site.errors import BuildError

_INHERITED = ("template", "app", "dated", "needs", "menu", "order", "url", "save_as", "status")
_TEXT_LINES = ("title", "description", "menu", "order", "macros", "lang")
_LAST_IN_MENU = "100"
_YES, _NO = ("yes", "true"), ("no", "false", "")
_RESERVED = ("api/", HASHED_FOLDER + "/")
_LINK = re.compile(r"""(<(\w+)\b[^<>]*?\s(?:href|src)=)(["'])(.*?)\3""")
_YAML_STRING = re.compile(r'"([^"]*)"')  # Other site generators' headers quote their values.
_PELICAN_PREFIX = re.compile(r"\{(static|filename|attach)\}")


class PageReader(MarkdownReader):  # type: ignore[misc]
    """Every page that it returns has `description`, `order`, `macros` and `language`."""

    def read(self, source_path: str) -> tuple[str, dict[str, Any]]:
        content, header = self._parsed(source_path)
        if stock := self.settings.get(STOCK_CONTENT):
            replaced = Path(stock) / Path(source_path).relative_to(self.settings["PATH"])
            if replaced.is_file():
                # So a new index.md keeps the game, and a new faq.md its place in the menu.
                given = self._parsed(str(replaced))[1]
                header = {key: given[key] for key in _INHERITED if key in given} | header
        return content, _completed(header, content)

    def _parsed(self, path: str) -> tuple[str, dict[str, Any]]:
        try:
            content, header = super().read(path)
        except UnicodeDecodeError:
            raise BuildError("save it as UTF-8.") from None
        for key in _TEXT_LINES:
            if isinstance(header.get(key), list):  # It runs over several lines.
                header[key] = " ".join(header[key])
            if quoted := _YAML_STRING.fullmatch(header.get(key, "")):
                header[key] = quoted[1]
        return content, header


def _completed(header: dict[str, Any], content: str) -> dict[str, Any]:
    if not header.get("title"):
        raise BuildError("its first line must give a title, such as `Title: About us`.")
    _check_spelling(header)
    order = header.get("order") or _LAST_IN_MENU
    if not re.fullmatch(r"-?\d{1,9}", order):
        raise BuildError(f"Order must be a whole number, not {order!r}.")
    macros = header.get("macros", "no").lower()
    if macros not in _YES + _NO:
        raise BuildError(f"Macros must be yes or no, not {macros!r}.")
    if header.get("app", "daily") not in ENTRIES:
        raise BuildError(f"there is no app named {header['app']!r}.")
    menu = header.pop("menu", "")
    if menu.lower() not in _NO:
        header["menu"] = header["title"] if menu.lower() in _YES else menu
    if "status" in header:
        status = header["status"].strip('"').lower()
        # Pelican would publish a draft, in a folder for drafts.
        header["status"] = "skip" if status == "draft" else status
    if "save_as" in header:
        header.setdefault("url", header["save_as"].removesuffix("index.html"))
    # With `lang`, Pelican would take the page for a translation and move it.
    header["language"] = header.pop("lang", "")
    header["description"] = header.get("description") or _opening(content) or header["title"]
    return header | {"order": int(order), "macros": macros in _YES}


def _check_spelling(header: dict[str, Any]) -> None:
    """Refuse a header line that is nearly one of ours. Any other may be for a host's template."""
    unset = [key for key in (*_TEXT_LINES, "status") if key not in header]
    for key in header:
        if meant := difflib.get_close_matches(key, unset, 1, 0.8):
            raise BuildError(f"there is no header {key.title()}. Did you mean {meant[0].title()}?")


def _opening(content: str) -> str:
    """Return the start of the first paragraph that has words, as plain text."""
    paragraphs = (re.sub(r"<[^>]*>", "", one) for one in re.findall(r"(?s)<p>(.*?)</p>", content))
    first = next((text for text in paragraphs if text.strip()), "")
    return textwrap.shorten(html.unescape(first), 160, placeholder="…")


def check_places(places: Mapping[str, str], taken: Collection[str]) -> None:
    """Raise BuildError unless each file of content/ has a path in the site to itself.

    `places` maps those files to their paths. `taken` holds the paths that the build writes too.
    """
    # Some file systems ignore case, so two paths that differ only by it are one.
    owners = dict.fromkeys(taken, "the site itself")
    for source, place in sorted(places.items()):
        if place.lower().endswith((".md", ".rst")):  # It would be published as its source text.
            raise BuildError(f"content/{source}: a page must be Markdown, in a file ending in .md.")
        if place.startswith(_RESERVED):
            raise BuildError(
                f"content/{source}: the site needs /{place.split('/')[0]}/. Rename it."
            )
        if place.startswith("/") or place.endswith("/") or not place:
            raise BuildError(f"content/{source}: {place!r} is no path for a page. Rename it.")
        for other, owner in owners.items():
            first, second = sorted([place.lower() + "/", other.lower() + "/"], key=len)
            if second.startswith(first):
                raise BuildError(f"content/{source} and {owner} both need /{first[:-1]}.")
        owners[place] = f"content/{source}"


def linked(content: str, source: str, root: str, urls: Mapping[str, str]) -> str:
    """Return a page's HTML, with its links to files of content/ pointed at their URLs.

    An author links to `cat.png` or `faq.md` as they lie beside the page's `source`, but the page
    is served from a folder of its own. `root` leads from there to the top of the site.
    """

    def mend(found: re.Match[str]) -> str:
        start, tag, mark, written = found.groups()
        link = html.unescape(written)
        try:
            address = urlsplit(_PELICAN_PREFIX.sub("", link))
        except ValueError:
            raise BuildError(f"content/{source}: {link[:80]} is no address.") from None
        path = unquote(address.path)
        is_picture = tag.lower() == "img" and "{{" not in link
        if address.scheme or address.netloc:
            if is_picture:
                raise BuildError(
                    f"content/{source}: browsers would not show {link[:80]}, since the site "
                    "loads nothing from elsewhere. Put the picture in content/."
                )
            return found[0]
        beside = posixpath.normpath(posixpath.join(posixpath.dirname(source), path))
        from_top = re.sub(r"^(\.\./|/)+", "", path)
        if name := next((one for one in (beside, from_top) if one in urls), None):
            target = address._replace(path=root + quote(urls[name])).geturl()
            return f"{start}{mark}{html.escape(target)}{mark}"
        is_for_a_file = is_picture or path.endswith(".md") or _PELICAN_PREFIX.match(link)
        if is_for_a_file or _is_dead_end(path, urls.get(source, ""), urls.values()):
            raise BuildError(f"content/{source}: it links to {path}, which is not in content/.")
        return found[0]

    return _LINK.sub(mend, content)


def _is_dead_end(path: str, page_url: str, urls: Collection[str]) -> bool:
    """Return whether a link leads below a page's own folder, to nothing that the site has.

    `www.example.org` does, as does a misspelled file. Elsewhere there may be another site's pages.
    """
    target = posixpath.normpath(posixpath.join(page_url, path))
    is_below = page_url.endswith("/") and target.startswith(page_url) and "{" not in path
    return is_below and target.removesuffix("/index.html") not in [url.rstrip("/") for url in urls]
