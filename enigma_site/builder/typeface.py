"""The site's one typeface, and the small cut of it that the pages download."""

import io
import string
from importlib.resources import files
from pathlib import Path

from enigma_site import cache

FAMILY = "Manrope"
_FONT_FOLDER = files("font_manrope") / "files"
HEADING_FILE = str(_FONT_FOLDER / "Manrope-ExtraBold.ttf")
"""The whole font in the headings' weight, for text in pictures."""

_CHARACTERS = string.printable + "\xa0ÄÖÜẞäöüßÁÉÍÑÓÚáéíñóúàâçèê¿¡ªº«»„“”‘’…·×–—−←→"  # noqa: RUF001
"""Enough for English, German and Spanish. A browser takes any other from the device's fonts."""

_WEIGHTS = (500, 800)


def web_font() -> bytes:
    """Return the cut that pages download, as a WOFF2 file that is the same in every build."""
    return cache.kept(cache.fingerprint([Path(__file__)]), _cut)


def _cut() -> bytes:
    # These are slow to import, and a build with the cut in its cache needs none of them.
    from fontTools.subset import Options, Subsetter
    from fontTools.ttLib import TTFont
    from fontTools.varLib.instancer import instantiateVariableFont

    whole = io.BytesIO((_FONT_FOLDER / "Manrope-VariableFont_wght.ttf").read_bytes())
    font = TTFont(whole, recalcTimestamp=False)
    subsetter = Subsetter(Options(layout_features=["kern", "tnum"], hinting=False))
    subsetter.populate(text=_CHARACTERS)
    subsetter.subset(font)
    font = instantiateVariableFont(font, {"wght": _WEIGHTS})
    font.flavor = "woff2"
    file = io.BytesIO()
    font.save(file)
    return file.getvalue()
