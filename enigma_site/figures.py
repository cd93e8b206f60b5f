"""The figures that the help pages cite, worked out by the solver while the site is built."""

from functools import cache
from typing import Any

from brython_app.rules.board import CLASSIC, Code
from brython_app.solver.notation import parse_rows
from brython_app.solver.player import Player
from brython_app.solver.review import Split
from brython_app.solver.space import space_of
from brython_app.solver.strategies import KNUTH
from enigma_site.audit import Audit, audit, secrets
from enigma_site.solving import whole_advice


@cache
def whole_board(strategy: str) -> Audit:
    """Return how a strategy does on all the classic codes."""
    return audit(Player(CLASSIC, strategy), secrets(CLASSIC))


def position(rows: str, strategy: str = KNUTH) -> dict[str, Any]:
    """Return the solver's reports on a classic position as one, with the "largest" group."""
    answer = whole_advice(Player(CLASSIC, strategy), parse_rows(rows, CLASSIC))
    return answer | {"largest": max(size for _, _, size in answer["groups"])}


def opening(guess: Code) -> dict[str, int]:
    """Return the "largest" and the "average" number of codes that a first guess leaves."""
    space = space_of(CLASSIC)
    largest = max(group.bit_count() for _, group in space.split(guess, space.codes))
    return {
        "largest": largest,
        "average": round(Split(space, guess, space.codes).left / CLASSIC.size),
    }


def average(strategy: str) -> str:
    """Return a strategy's guesses per classic game, to three decimals."""
    return f"{whole_board(strategy).average:.3f}"
