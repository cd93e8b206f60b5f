"""A game in tries: what its guesses gave away, and what its pins saved.

tries + to_go = par + cost - luck, and par + cost is what the play was worth without the luck.
"""

from collections.abc import Iterator
from typing import Literal, TypedDict

from brython_app.rules.board import CLASSIC, Board, Code
from brython_app.rules.score import score
from brython_app.solver.analysis.estimates import tries_for
from brython_app.solver.analysis.grading import GradedRow, Judge
from brython_app.solver.bits.progress import Progress, no_progress
from brython_app.solver.perfect import perfect_on


class Worth(TypedDict):
    kind: Literal["worth"]
    is_estimate: bool
    skill: int  # 100 × par ÷ (par + cost). Only a game of best guesses gets 100.
    tries: int
    won: bool
    par: float  # The tries that perfect play needs from the start, on average.
    to_go: float  # Those that it would still need after the last guess.
    cost: float
    luck: float
    costs: list[float]  # Of each guess. A best guess costs exactly 0.
    lucks: list[float]


def graded_game(
    board: Board, code: Code, guesses: list[Code], progress: Progress = no_progress
) -> Iterator[Worth | GradedRow]:
    """Yield each guess, graded, and the game's worth as soon as that is known."""
    judge, rows = Judge(board), []
    if judge.is_exact:
        yield worth(code, guesses, progress)
    for row in judge.graded_rows(code, guesses, progress):
        rows.append(row)
        yield row
    if not judge.is_exact:
        yield _estimated_worth(board, code, rows)


def worth(code: Code, guesses: list[Code], progress: Progress = no_progress) -> Worth:
    """Return a classic game's exact figures. Totals stay whole, and each figure is one division."""
    perfect = perfect_on(CLASSIC)
    fitting, count = perfect.space.codes, CLASSIC.size
    least = perfect.total(fitting, None, progress)
    par, costs, lucks = least / count, [], []
    for index, guess in enumerate(guesses):
        total = perfect.total_after(fitting, guess, guesses[:index], progress)
        costs.append((total - least) / count)
        fitting = perfect.space.scoring((guess, score(code, guess)), fitting)
        after = fitting.bit_count()
        least = 0 if guess == code else perfect.total(fitting, None, progress)
        # The tries to go that the guess promised, less those that its pins left.
        lucks.append(((total - count) * after - least * count) / (count * after))
        count = after
    return _summed(False, code in guesses, par, least / count, costs, lucks)


def _estimated_worth(board: Board, code: Code, rows: list[GradedRow]) -> Worth:
    """Return the same figures for any other board. They are rough, and need not add up."""
    pegs, won = board.pegs, rows[-1]["guess"] == code
    costs = []
    for row in rows:
        count = row["before"]
        cost = tries_for(row["left"], count, pegs) - tries_for(row["best_left"], count, pegs)
        costs.append(0 if row["grade"] == "best" else max(cost, 0.001))
    to_go = 0 if won else tries_for(rows[-1]["after"], 1, pegs)
    lucks = [row["estimated_luck"] for row in rows]
    return _summed(True, won, tries_for(board.size, 1, pegs), to_go, costs, lucks)


def _summed(
    is_estimate: bool, won: bool, par: float, to_go: float, costs: list[float], lucks: list[float]
) -> Worth:
    cost = sum(costs)
    return {
        "kind": "worth",
        "is_estimate": is_estimate,
        "skill": min(99, int(100 * par / (par + cost) + 0.5)) if cost else 100,
        "tries": len(costs),
        "won": won,
        "par": par,
        "to_go": to_go,
        "cost": cost,
        "luck": sum(lucks),
        "costs": costs,
        "lucks": lucks,
    }
