"""The text of the rows for `enigma solve`: its arguments, and standard input."""

import io
import select
import sys

from brython_app.notation.reader import read_text
from brython_app.notation.rows import MAX_TEXT
from brython_app.rules.errors import InputError
from brython_app.rules.variants import Variant

_PATIENCE = 1  # In seconds. A program may leave a pipe open, and never write to it.


def text_of(words: list[str], game: Variant) -> str:
    """Return the rows that the shell has cut into words, with standard input in place of a `-`."""
    if not words:
        return _piped() if _is_input_waiting() else ""
    for at, word in enumerate(words):
        # Between a guess and its score, a dash is only punctuation.
        if word == "-" and (at == len(words) - 1 or _are_rows(_joined(words[:at]), game)):
            rest = words[at + 1 :]
            parts = [_joined(words[:at]), _piped().rstrip(), text_of(rest, game) if rest else ""]
            return "\n".join(filter(None, parts))
    return _joined(words)


def _joined(words: list[str]) -> str:
    are_whole_rows = all(":" in word.strip(":") or " " in word for word in words)
    return ("\n" if are_whole_rows else " ").join(words)


def _are_rows(text: str, game: Variant) -> bool:
    return all(line["score"] for line in read_text(text, game)["lines"][-1:])


def _is_input_waiting() -> bool:
    if not sys.stdin or sys.stdin.isatty():
        return False
    try:
        if sys.stdin.seekable() or select.select([sys.stdin], [], [], _PATIENCE)[0]:
            return True
    except OSError:  # Windows cannot ask a pipe.
        pass
    print("enigma: Standard input was not read. To wait for rows there, add -", file=sys.stderr)
    return False


def _piped() -> str:
    """Return standard input, or enough of it for the parser to see that it is too long."""
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(encoding="utf-8", errors="strict")
    try:
        return sys.stdin.read(2 * MAX_TEXT) if sys.stdin else ""
    except UnicodeDecodeError:
        raise InputError("Standard input must be text, saved as UTF-8.") from None
