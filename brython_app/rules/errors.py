"""The ways in which input can be wrong. Each message is a sentence fit to show a player."""

from brython_app.language.words import gettext


class InputError(ValueError):
    """Something that a person typed, linked to or stored cannot be used."""


class BoardError(InputError):
    """No such board exists."""


class CodeError(InputError):
    """The text is not a code on this board."""


class DateError(InputError):
    """The text is not a calendar date."""


def quoted(text: str) -> str:
    """Return `text` in quotes for a message, cut short if it is long, with no control codes."""
    text = "".join([one if ord(one) >= 32 else " " if one == "\t" else "�" for one in text[:41]])
    return gettext("“{text}”", text=text if len(text) <= 40 else text[:39] + "…")
