"""A list of words as people type or save it."""

from brython_app.language.words import gettext
from brython_app.rules.errors import BoardError

MAX_LIST_TEXT = 100_000


def words_in(text: str) -> list[str]:
    """Return the words, which may be parted by lines, spaces, commas or semicolons, or quoted."""
    if len(text) > MAX_LIST_TEXT:
        raise BoardError(gettext("That is far more than a list of 1,000 words."))
    for mark in ',;"\ufeff':
        text = text.replace(mark, " ")
    return text.split()
