"""Draw the icons, the wordmark and the link preview from the SVG files in theme/art/."""

import re
from pathlib import Path
from xml.etree import ElementTree

import resvg_py
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from enigma_site import cache
from enigma_site.builder.typeface import FAMILY, HEADING_FILE
from enigma_site.errors import BuildError

_SVG = "http://www.w3.org/2000/svg"
_PLAIN_SIZE = 100
# It finds another font, another file, or any character but a quote that is given by its number.
_MAY_USE_THE_MACHINE = re.compile(r"font-family|font\s*[:=]|href|&#(?!3[49];)")


class Art:
    """The files are templates that know the site's name. An empty wordmark leaves it to text."""

    def __init__(self, folder: Path, name: str) -> None:
        self._name = name
        self._templates = Environment(
            loader=FileSystemLoader(folder, encoding="utf-8-sig"),
            autoescape=True,
            undefined=StrictUndefined,
        )
        self._templates.globals |= {
            "SITENAME": name,
            "wordmark": self.wordmark,
            "font_size": self._font_size,
        }

    def svg(self, file: str, symbols: str = "") -> str:
        """Return a picture. A page may give the `symbols` that its own preview shows."""
        try:
            return self._templates.get_template(file).render(symbols=symbols).strip()
        except UnicodeDecodeError:
            raise BuildError(f"theme/art/{file}: it must be an SVG file, in UTF-8.") from None

    def png(self, file: str, width: int, symbols: str = "") -> bytes:
        """Return a PNG. It is cached, unless the machine's fonts or files may go into it."""
        try:
            svg = self.svg(file, symbols)
            if not svg.isascii() or _MAY_USE_THE_MACHINE.search(svg):
                return _drawn(svg, width)
            key = f"{cache.fingerprint([Path(__file__), Path(HEADING_FILE)])} {width} {svg}"
            return cache.kept(key, lambda: _drawn(svg, width))
        except ValueError as error:
            raise BuildError(f"theme/art/{file}: it cannot be drawn: {error}.") from error

    def wordmark(self, **attributes: object) -> Markup:
        """Return the wordmark as an element for a page or another picture, or "" if it is empty."""
        text = self.svg("wordmark.svg")
        if not text:
            return Markup()
        try:
            picture = ElementTree.fromstring(text)
        except ElementTree.ParseError as error:
            raise BuildError(f"theme/art/wordmark.svg: it is not SVG: {error}.") from error
        for element in picture.iter():
            _make_inline(element)
        if "viewBox" not in picture.attrib:  # Without one, it would be cropped and not scaled.
            size = [picture.get(side, "").removesuffix("px") for side in ("width", "height")]
            if not all(side.replace(".", "", 1).isdigit() for side in size):
                raise BuildError("theme/art/wordmark.svg: its <svg> element needs a viewBox.")
            picture.set("viewBox", "0 0 " + " ".join(size))
        picture.attrib |= {name: str(value) for name, value in attributes.items()}
        picture.set("aria-hidden", "true")
        return Markup(ElementTree.tostring(picture, encoding="unicode"))

    def _font_size(self, largest: int, width: int) -> float:
        """Return the size, up to `largest`, at which the name is at most `width` wide."""
        # A picture with no size of its own comes out as large as its content.
        line = Markup('<svg xmlns="{0}"><text y="{1}" font-size="{1}">{2}</text></svg>')
        png = _drawn(str(line.format(_SVG, _PLAIN_SIZE, self._name)), None)
        plain_width = int.from_bytes(png[16:20])  # From the PNG's header.
        return round(min(largest, _PLAIN_SIZE * width / plain_width), 1)


def _make_inline(element: ElementTree.Element) -> None:
    """Rewrite an element as HTML needs it, and as the content security policy allows it."""
    element.tag = element.tag.removeprefix(f"{{{_SVG}}}")
    if element.tag in ("style", "script"):
        raise BuildError(
            f"theme/art/wordmark.svg: the pages allow no <{element.tag}> element. "
            "Export the picture with presentation attributes."
        )
    for declaration in element.attrib.pop("style", "").split(";"):
        name, _, value = (part.strip() for part in declaration.partition(":"))
        if value and name[:1].isalpha():
            element.set(name, value)
    if target := element.attrib.pop("{http://www.w3.org/1999/xlink}href", None):
        element.set("href", target)


def _drawn(svg: str, width: int | None) -> bytes:
    """Return a PNG. Text is in one font everywhere, and the machine's own fill in its gaps."""
    png = resvg_py.svg_to_bytes(
        svg_string=svg,
        width=width,
        skip_system_fonts="<text" not in svg,
        font_files=[HEADING_FILE],
        font_family=FAMILY,
        serif_family=FAMILY,  # This is also what an unknown family falls back to.
        sans_serif_family=FAMILY,
    )
    return bytes(png)
