import base64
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


def test_a_fresh_cut_is_in_the_style_sheet_so_that_no_text_is_ever_drawn_without_it(monkeypatch):
    files = built()
    monkeypatch.delenv(cache.SETTING)
    styles = next(data for name, data in files.items() if name.startswith("assets/site.")).decode()
    assert (
        base64.b64decode(re.search(r"data:font/woff2;base64,([\w+/=]+)", styles)[1]) == web_font()
    )
    assert "font-display:block" in styles
