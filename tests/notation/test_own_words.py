"""Rows in the page's language."""

import pytest

from brython_app.language.english import Language
from brython_app.language.words import CONTEXT_END, use_language
from brython_app.notation.rows import RowError
from tests.support.reading import read

TYPED = "every word that people type for it" + CONTEXT_END


@pytest.fixture(autouse=True)
def spanish():
    language = Language()
    words = {"red": "rojo", "yellow": "amarillo", "green": "verde", "blue": "azul"}
    words |= {"white": "blanco", TYPED + "guess": "intento", TYPED + "nothing": "nada"}
    words |= {TYPED + "black, blacks, solid": "negra, negras, N"}
    words |= {TYPED + "white, whites, open": "blanca, blancas"}
    language.messages = {english: [word] for english, word in words.items()}
    use_language(language)
    yield
    use_language(Language())


@pytest.mark.parametrize(
    "text",
    [
        "Rojo rojo verde azul: 1 negra, 2 blancas",
        "Intento;Blancas;Negras\n1134;2;1",
        "Intento 1: RRVB negra blanca blanca",
        "red red green blue: one black and two white",
        "RRGB 1b 2w",
    ],
)
def test_its_words_are_read_and_english_too(text):
    assert read(text) == "1134:1,2"


@pytest.mark.parametrize(
    ("text", "cause"),
    [("RRAA 1,0", "A could be amarillo or azul"), ("1122 2B", "B may be"), ("1122 1N", "“n”")],
)
def test_a_letter_with_two_meanings_is_refused(text, cause):
    with pytest.raises(RowError, match=cause):
        read(text)
