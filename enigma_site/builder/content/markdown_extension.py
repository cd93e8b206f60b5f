"""What the site adds to Markdown: translation, a forgiving header, whole macros, tables."""

import re
from xml.etree.ElementTree import Element

from markdown import Markdown
from markdown.extensions import Extension
from markdown.preprocessors import Preprocessor
from markdown.treeprocessors import Treeprocessor

from enigma_site.builder.content.header import YES
from enigma_site.builder.languages.in_markdown import translated

_QUOTED = re.compile(r""""([^"]*)"|'((?:[^']|'')*)'""")
_MACRO = re.compile(r"(?s)\{\{.*?\}\}|\{%.*?%\}")


class _BeforeHeader(Preprocessor):
    def run(self, lines: list[str]) -> list[str]:
        return translated("\n".join(lines).lstrip()).split("\n")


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


class SiteExtension(Extension):
    def extendMarkdown(self, md: Markdown) -> None:
        # Higher numbers run first. Markdown reads the header at 27, and fenced code at 25.
        md.preprocessors.register(_BeforeHeader(md), "before_header", 28)
        md.preprocessors.register(_AfterHeader(md), "after_header", 26)
        md.treeprocessors.register(_Tables(md), "tables_that_fit", 1)
