"""Words in the page's language, and the English that the reader takes each for."""

from brython_app.language.words import gettext, language, pgettext
from brython_app.rules.palette import LOOKS


def english_by_word() -> dict[str, str]:
    """Return the English for the colors, the pins and the words of a clue."""
    if not language().messages:
        return {}
    lists = [(name, gettext(name)) for name in LOOKS] + [
        ("black", pgettext("every word that people type for it", "black, blacks, solid")),
        ("white", pgettext("every word that people type for it", "white, whites, open")),
        ("bull", pgettext("every word that people type for it", "bull, bulls")),
        ("cow", pgettext("every word that people type for it", "cow, cows")),
        ("nothing", pgettext("every word that people type for it", "nothing")),
        ("blank", pgettext("every word that people type for it", "blank, hole")),
        ("purple", pgettext("every word that people type for it", "purple, violet")),
        ("pink", pgettext("every word that people type for it", "pink")),
        ("brown", pgettext("every word that people type for it", "brown")),
        ("guess", pgettext("every word that people type for it", "guess")),
        ("pin", pgettext("every word that people type for it", "pin, pins")),
        ("digit", pgettext("every word that people type for it", "digit, digits, number")),
        ("one", pgettext("every word that people type for it", "one")),
        ("two", pgettext("every word that people type for it", "two")),
        ("three", pgettext("every word that people type for it", "three")),
        ("four", pgettext("every word that people type for it", "four")),
        ("both", pgettext("every word that people type for it", "both")),
        ("right", pgettext("every word that people type for it", "right, correct, well")),
        ("wrong", pgettext("every word that people type for it", "wrong, badly")),
        ("placed", pgettext("every word that people type for it", "placed")),
        ("place", pgettext("every word that people type for it", "place, position, spot")),
        ("is", pgettext("every word that people type for it", "is, are")),
        ("in", pgettext("every word that people type for it", "in, at")),
        ("the", pgettext("every word that people type for it", "the")),
        ("its", pgettext("every word that people type for it", "its, their")),
        ("and", pgettext("every word that people type for it", "and")),
        ("but", pgettext("every word that people type for it", "but")),
    ]
    return {word.strip().lower(): english for english, own in lists for word in own.split(",")}


def in_english(texts: list[str]) -> list[str]:
    """Return a line's words in English.

    A lone letter may be a peg, so it is a word, as the Spanish "y" is, only after another such.
    """
    english = english_by_word()
    return [
        english.get(text, text) if len(text) > 1 or (len(last) > 1 and last in english) else text
        for last, text in zip(["", *texts], texts, strict=False)
    ]
