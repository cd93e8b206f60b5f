"""The figures that the help pages cite, worked out by the solver while the site is built."""

from functools import cache
from typing import Any

from brython_app.notation.reader import parse_rows
from brython_app.rules.board import CLASSIC, Code
from brython_app.rules.variants import CLASSIC_GAME
from brython_app.solver.analysis.advice import Advisor
from brython_app.solver.analysis.cost_and_luck import worth
from brython_app.solver.analysis.estimates import Split
from brython_app.solver.analysis.grading import FAIR_COST, GOOD_COST, graded_rows
from brython_app.solver.bits.space import space_of
from brython_app.solver.perfect import perfect_on
from brython_app.solver.player import Player
from brython_app.solver.strategies import KNUTH
from brython_app.web.review.ledger import Ledger, decimal
from enigma_site.library.audit import AuditResult, audit


@cache
def whole_board(strategy: str) -> AuditResult:
    """Return how a strategy does on all the classic codes."""
    return audit(CLASSIC, strategy)


def position(rows: str, strategy: str = KNUTH) -> dict[str, Any]:
    """Return the solver's count for a classic position, and the rating of its guess."""
    advisor = Advisor(Player(CLASSIC, strategy), parse_rows(rows, CLASSIC_GAME))
    return {**advisor.count(), **advisor.rating(advisor.suggestion()["guess"])}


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


def opening_cost(guess: Code) -> str:
    """Return the tries that a first guess gives away, to two decimals."""
    perfect = perfect_on(CLASSIC)
    codes = perfect.space.codes
    return f"{(perfect.total_after(codes, guess) - perfect.total(codes)) / CLASSIC.size:.2f}"


def most_cost(grade: str) -> str:
    """Return the most that a "good" or a "fair" guess can cost."""
    return decimal({"good": GOOD_COST, "fair": FAIR_COST}[grade])


@cache
def worked_game(*guesses: Code) -> dict[str, Any]:
    """Return the review's figures, as text, for a game that was won by its last guess."""
    code = guesses[-1]
    ledger = Ledger(worth(code, list(guesses)))
    rows = [
        {
            "guess": row["guess"],
            "grade": row["grade"].capitalize(),
            "cost": decimal(ledger.costs[index]),
            "luck": _signed(ledger.lucks[index]),
        }
        for index, row in enumerate(graded_rows(CLASSIC, code, list(guesses)))
    ]
    return {
        "code": code,
        "rows": rows,
        "tries": ledger.tries,
        "par": decimal(ledger.par),
        "cost": decimal(ledger.cost),
        "worth": decimal(ledger.worth),
        "luck": _signed(ledger.luck),
    }


def _signed(hundredths: int) -> str:
    return ("\N{MINUS SIGN}" if hundredths < 0 else "") + decimal(hundredths)
