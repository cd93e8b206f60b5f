"""Words in the page's language, and the English that the reader takes each for."""

from brython_app.language.words import gettext, language, pgettext
from brython_app.rules.palette import LOOKS


def english_by_word() -> dict[str, str]:
    """Return the English for the colors, the pins and a table's column of guesses."""
    if not language().messages:
        return {}
    lists = {name: [gettext(name)] for name in LOOKS}
    for english, listed in (
        ("black", pgettext("every word that people type for it", "black, blacks, solid")),
        ("white", pgettext("every word that people type for it", "white, whites, open")),
        ("bull", pgettext("every word that people type for it", "bull, bulls")),
        ("cow", pgettext("every word that people type for it", "cow, cows")),
        ("nothing", pgettext("every word that people type for it", "nothing")),
        ("blank", pgettext("every word that people type for it", "blank, hole")),
        ("guess", pgettext("every word that people type for it", "guess")),
    ):
        lists[english] = lists.get(english, []) + listed.split(",")
    pairs = [(word.strip().lower(), english) for english in lists for word in lists[english]]
    return {word: english for word, english in pairs if len(word) > 1}  # A letter may be a peg.
