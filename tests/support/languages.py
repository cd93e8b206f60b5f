"""Catalogs for the tests, and a made-up language that has no plain letter and is longer by half."""

import io
import re
import string

from babel.messages.pofile import read_po, write_po

from enigma_site.builder.languages.catalogs import catalog_text
from enigma_site.builder.languages.starting import messages_of
from tests.support.sites import SOURCES

MADE_UP = "el"
"""The code that it goes by. Greek dates have no plain letters either."""

_ACCENTED = str.maketrans(
    string.ascii_letters, "áƀçðéƒĝĥíĵķĺɱñóþǫŕšţúṽŵẋýžÁƁÇÐÉƑĜĤÍĴĶĹṀÑÓÞǪŔŠŢÚṼŴẊÝŽ"
)
_KEPT_OR_WORD = re.compile(r"(\{\w+\}|<kbd>.*?</kbd>|</?\w+>|`[^`]*`|&\w+;)|[A-Za-z]+")


def made_up(text):
    def changed(found):
        return found[1] or (found[0] + found[0][: len(found[0]) // 2].lower()).translate(_ACCENTED)

    return _KEPT_OR_WORD.sub(changed, text)


def catalog_with(translate, text):
    """Return a catalog's text with each English form passed through `translate`."""
    catalog = read_po(io.BytesIO(text))
    for entry in filter(lambda one: one.id, catalog):
        entry.string = (
            tuple(map(translate, entry.id)) if entry.pluralizable else translate(entry.id)
        )
    file = io.BytesIO()
    write_po(file, catalog, width=0)
    return file.getvalue()


def made_up_catalog():
    return catalog_with(made_up, catalog_text(MADE_UP, messages_of(SOURCES), []))
