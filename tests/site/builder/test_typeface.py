import io
import re

from fontTools.ttLib import TTFont

from enigma_site import cache
from enigma_site.builder.typeface import web_font
from tests.support.sites import built


def test_the_cut_has_the_letters_of_english_german_and_spanish():
    has = TTFont(io.BytesIO(web_font())).getBestCmap()
    text = "Größe „Übung“ ¿Cuántos años? ¡Éxito! It’s 4 × 6 · 2:31…"
    assert [letter for letter in text if ord(letter) not in has] == []


def test_a_fresh_cut_is_the_one_that_every_page_asks_for_and_no_page_waits_for_it(monkeypatch):
    files = built()
    monkeypatch.delenv(cache.SETTING)
    styles = next(data for name, data in files.items() if name.endswith(".css")).decode()
    name = re.search(r"typeface\.\w+\.woff2", styles)[0]
    assert files["assets/" + name] == web_font()
    assert "font-display:optional" in styles
    assert all(name.encode() in data for path, data in files.items() if path.endswith(".html"))
