"""Read a Markdown page, unless it looks like a draft.

To Markdown the site adds translation, a forgiving header, whole macros and tables that fit. It also
takes out comments, which are notes among the authors and not for the public.
"""

import re
from collections.abc import Callable
from pathlib import Path, PurePosixPath
from typing import Any
from xml.etree.ElementTree import Element

from markdown import Markdown
from markdown.extensions import Extension
from markdown.postprocessors import Postprocessor
from markdown.preprocessors import Preprocessor
from markdown.treeprocessors import Treeprocessor
from pelican.readers import MarkdownReader

from enigma_site.builder.content.page_header import YES, Header, opening_lines, says_draft
from enigma_site.builder.site_settings import ROOT_LANGUAGE
from enigma_site.builder.staging import STOCK_PAGES
from enigma_site.errors import BuildError

_INHERITED = ("template", "app", "needs", "dated", "menu", "order", "url", "save_as", "status")
_DRAFTS_FOLDER = re.compile(r"(?i)_?drafts?")
_DRAFT_IN_NAME = re.compile(r"(?i:(?<![a-z])draft(?![a-z]))|Draft(?![a-z])")

_QUOTED = re.compile(r""""([^"]*)"|'((?:[^']|'')*)'""")
_MACRO = re.compile(r"(?s)\{\{.*?\}\}|\{%.*?%\}")
_COMMENT = r"<!--(?:(?!-->).)*-->"
_CODE_OR_COMMENT = re.compile(
    rf"(?ms)(?P<code>^(```|~~~).*?^\2|(`+)[^\n]+?\3|^(?:    |\t)[^\n]*)|^{_COMMENT} *\n|{_COMMENT}"
)


def reader_settings(settings: dict[str, Any], translate: Callable[[str], str]) -> dict[str, Any]:
    """Return the settings with which Pelican reads pages in the site's way."""
    readers = dict.fromkeys(PageReader.file_extensions, PageReader)
    extensions = [*settings["MARKDOWN"].get("extensions", []), _SiteExtension(translate)]
    return {
        "READERS": dict.fromkeys(("htm", "html", "rst")) | readers | settings["READERS"],
        "MARKDOWN": settings["MARKDOWN"] | {"extensions": extensions},
    }


def looks_like_a_draft(name: str, text: str) -> bool:
    """Return whether a page's header says so, or its file's name does and it has no Status."""
    lines = opening_lines(text)
    if any(says_draft(key, value) for key, value in lines):
        return True
    return bool(_DRAFT_IN_NAME.search(PurePosixPath(name).stem)) and "status" not in dict(lines)


class PageReader(MarkdownReader):  # type: ignore[misc]
    """Adds `written` to the header: the lines that the page itself has, with their values."""

    def read(self, source_path: str) -> tuple[str, Header]:
        name = Path(source_path).relative_to(self.settings["PATH"]).as_posix()
        is_shelved = any(map(_DRAFTS_FOLDER.fullmatch, name.split("/")[:-1]))
        try:
            if is_shelved or looks_like_a_draft(name, Path(source_path).read_text("utf-8-sig")):
                return "", {"title": name, "status": "draft"}
        except UnicodeDecodeError:
            raise BuildError("save it as UTF-8.") from None
        content, header = super().read(source_path)
        header["written"] = dict(self._md.Meta)
        if ROOT_LANGUAGE in self.settings and self._is_own(name) and not self._md.is_translated:
            header.setdefault("lang", self.settings[ROOT_LANGUAGE])
        if name in self.settings.get(STOCK_PAGES, {}):
            header = self._from_stock(name) | header
        return content, header

    def _is_own(self, name: str) -> bool:
        return STOCK_PAGES in self.settings and self.settings[STOCK_PAGES].get(name) != ""

    def _from_stock(self, name: str) -> Header:
        """Return the lines by which a stock page keeps its place, whatever a host's defaults.

        A page that replaces one keeps its address, its game and its place in the menu.
        """
        original, slug = self.settings[STOCK_PAGES][name], name.rpartition(".")[0]
        if not original:
            return {"slug": slug, "status": "published"}
        given = super().read(original)[1]
        if "app" in given and given.get("status") == "hidden":
            raise BuildError(f"the site needs /{slug}/ to open players' links. Rename it.")
        return {"slug": slug} | {key: given[key] for key in _INHERITED if key in given}


def without_comments(page: str) -> str:
    """Return Markdown without its comments, but for those in code or on an indented line."""
    return _CODE_OR_COMMENT.sub(lambda found: found["code"] or "", page)


def has_open_comment(html: str) -> bool:
    """Return whether a page's HTML still has the start of a comment, outside its code."""
    return bool(re.search("(<|&lt;)!--", re.sub(r"(?s)<(code|pre)\b.*?</\1>", "", html)))


class _BeforeHeader(Preprocessor):
    """Tells the reader, by `is_translated` on the Markdown object, whether any words changed."""

    def __init__(self, md: Markdown, translate: Callable[[str], str]) -> None:
        super().__init__(md)
        self._translate = translate

    def run(self, lines: list[str]) -> list[str]:
        page = without_comments("\n".join(lines)).lstrip()
        translation = self._translate(page)
        vars(self.md).setdefault("is_translated", translation != page)
        return translation.split("\n")


class _AfterHeader(Preprocessor):
    def run(self, lines: list[str]) -> list[str]:
        header: dict[str, list[str]] = getattr(self.md, "Meta", {})
        for values in header.values():
            values[:] = map(_unquoted, values)
        if header.get("macros", [""])[0].lower() not in YES:
            return lines
        # Set aside as HTML is, so that no extension curls their quotes or reads * as emphasis.
        return _MACRO.sub(lambda one: self.md.htmlStash.store(one[0]), "\n".join(lines)).split("\n")


def _unquoted(value: str) -> str:
    """Return a header's value without the quotes that other site generators put around it."""
    quoted = _QUOTED.fullmatch(value)
    if not quoted:
        return value
    return quoted[2].replace("''", "'") if quoted[1] is None else quoted[1]


class _Tables(Treeprocessor):
    def run(self, root: Element) -> None:
        for cell in [*root.iter("th"), *root.iter("td")]:
            # The content security policy would block the inline style.
            if side := re.fullmatch(r"text-align: (\w+);", cell.get("style", "")):
                del cell.attrib["style"]
                cell.set("data-align", side[1])
        for parent in list(root.iter()):
            for place, child in enumerate(parent):
                if child.tag == "table":
                    parent[place] = Element("div", {"class": "table-box"})
                    parent[place].append(child)


class _IndentedComments(Postprocessor):
    """Only Markdown can tell whether an indented line is code. By now, code is escaped."""

    def run(self, text: str) -> str:
        return re.sub(f"(?s){_COMMENT}", "", text)


class _SiteExtension(Extension):
    def __init__(self, translate: Callable[[str], str]) -> None:
        super().__init__()
        self._translate = translate

    def extendMarkdown(self, md: Markdown) -> None:
        # Higher numbers run first. Markdown reads the header at 27, and fenced code at 25.
        md.preprocessors.register(_BeforeHeader(md, self._translate), "before_header", 28)
        md.preprocessors.register(_AfterHeader(md), "after_header", 26)
        md.treeprocessors.register(_Tables(md), "tables_that_fit", 1)
        md.postprocessors.register(_IndentedComments(md), "indented_comments", 1)
