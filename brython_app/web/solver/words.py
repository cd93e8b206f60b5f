"""Pegs, counts and lists, in the words of the game that is being played."""

from typing import TypeAlias

from brython_app.notation.position import Position
from brython_app.rules.board import EMPTY
from brython_app.rules.numbers import rounded
from brython_app.rules.palette import DIGITS
from brython_app.rules.score import Score
from brython_app.solver.analysis.diagnosis import Setup

ShownScore: TypeAlias = tuple[Score, int, str]
"""A score, the number of pins on its plate, and its words."""


def shown_score(position: Position, given: Score) -> ShownScore:
    return given, position.board.pegs, position.variant.score_words(given)


def peg_names(position: Position) -> tuple[str, ...]:
    """Return what each of the ten digits is called: its color, or in a game of digits itself."""
    return tuple(DIGITS) if position.variant.has_digits else position.names


def peg_name(position: Position, peg: str) -> str:
    return "empty" if peg == EMPTY else peg_names(position)[DIGITS.index(peg)]


def code_name(position: Position, pegs: str) -> str:
    return ", ".join([peg_name(position, peg) for peg in pegs])


def peg_noun(position: Position) -> str:
    return "digit" if position.variant.has_digits else "color"


def listed(items: list[str], joint: str) -> str:
    """Return "a", "a or b", or "a, b or c"."""
    return items[0] if len(items) == 1 else ", ".join(items[:-1]) + f" {joint} {items[-1]}"


def hundredths(numerator: int, denominator: int) -> str:
    whole, part = divmod(rounded(100 * numerator, denominator), 100)
    return f"{whole}.{part // 10}{part % 10}"


def mend_label(position: Position, setup: Setup) -> str | None:
    """Return the button that makes a change to the game, or None if the solver cannot make it."""
    if setup["name"] == "repeats":
        return "Turn repeats on"
    if setup["name"] == "more-colors":
        return f"Use {setup['colors']} colors"
    return "Swap the counts" if setup["name"] == "swapped" else None
