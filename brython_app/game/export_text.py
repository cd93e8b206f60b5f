"""Find the exports in a file or a paste, whatever mail or a chat app has done to the text."""

from collections.abc import Callable

from brython_app.game.transfer import FORMAT, NOT_AN_EXPORT, FileError
from brython_app.language.words import gettext, marked

_MAX_BYTES = 5_000_000
_CUT_SHORT = marked("It is damaged, or it has been cut short.")


def check_size(size: int) -> None:
    """Raise FileError for a file too large to be an export."""
    if size > _MAX_BYTES:
        raise FileError(gettext("It is over 5 MB, which is more than any export holds."))


def exports_in(text: str, parse: Callable[[str], object]) -> list[object]:
    """Return each export in a text, as `parse` reads its JSON, or raise FileError."""
    check_size(len(text))
    text = _plain(text)
    if not text:
        raise FileError(gettext("It is empty."))
    if FORMAT not in text:
        raise FileError(gettext(NOT_AN_EXPORT))
    found = [one for one in _objects_in(text) if FORMAT in one]
    # Words around the exports are passed over, but not the remains of another export.
    for mark in (f'"{FORMAT}"', '"guesses"'):
        if text.count(mark) != sum([one.count(mark) for one in found]):
            raise FileError(gettext(_CUT_SHORT))
    if not found:
        raise FileError(gettext(NOT_AN_EXPORT))
    try:
        return [parse(one) for one in found]
    except Exception as error:
        raise FileError(gettext(_CUT_SHORT)) from error


def _plain(text: str) -> str:
    """Return text with straight quotes, and no spaces, line breaks or marks of a quoted mail.

    An export holds no free text, so that changes none of its values.
    """
    text = "".join(text.split())
    for mark in "\u200b\ufeff>":
        text = text.replace(mark, "")
    for quote in "“”„‟":
        text = text.replace(quote, '"')
    return text


def _objects_in(text: str) -> list[str]:
    """Return each stretch of a text from an outermost brace to the one that closes it."""
    found, depth, start, end = [], 0, 0, 0
    for piece in text.split("}")[:-1]:
        if not depth:
            start = end + piece.find("{")
        depth, end = depth + piece.count("{"), end + len(piece) + 1
        if depth == 1:
            found.append(text[start:end])
        depth = max(0, depth - 1)
    return found
