"""The catalogs that ship."""

import re

import pytest

from enigma_site.builder.languages.catalogs import read_catalog, translations_in
from enigma_site.builder.languages.starting import messages_of
from tests.support.sites import ROOT, SOURCES

MARKUP = re.compile(r"\*\*|`|</?\w+>|\]\(\{\w+\}\)")


@pytest.mark.parametrize("code", ["de", "es"])
def test_a_catalog_is_complete_and_in_step_with_the_source(code):
    path, messages = ROOT / f"theme/languages/{code}.po", messages_of(SOURCES)
    catalog = read_catalog(path, code)
    translations = translations_in(catalog, path)
    assert translations.keys() == {one.key for one in messages}, f"Run: enigma language {code}"
    assert not catalog.obsolete
    changed_markup = [
        key
        for key, forms in translations.items()
        if sorted(MARKUP.findall(key)) != sorted(MARKUP.findall(forms[0]))
    ]
    assert changed_markup == []
