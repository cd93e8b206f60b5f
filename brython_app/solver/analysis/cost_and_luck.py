"""A classic game in tries: what its guesses gave away, and what its pins saved.

tries + to_go = par + cost - luck, and par + cost is what the play was worth without the luck.
"""

from typing import Literal, TypedDict

from brython_app.rules.board import CLASSIC, Code
from brython_app.rules.score import score
from brython_app.solver.perfect import perfect_on


class Worth(TypedDict):
    kind: Literal["worth"]
    tries: int
    won: bool
    par: float  # The tries that perfect play needs from the start, on average.
    to_go: float  # Those that it would still need after the last guess.
    cost: float
    luck: float
    costs: list[float]  # Of each guess. A best guess costs exactly 0.
    lucks: list[float]


def worth(code: Code, guesses: list[Code]) -> Worth:
    """Return a game's figures. Totals stay whole numbers, and each figure is one division."""
    perfect = perfect_on(CLASSIC)
    fitting, count = perfect.space.codes, CLASSIC.size
    least = perfect.total(fitting)
    par, costs, lucks = least / count, [], []
    for index, guess in enumerate(guesses):
        total = perfect.total_after(fitting, guess, guesses[:index])
        costs.append((total - least) / count)
        fitting = perfect.space.scoring((guess, score(code, guess)), fitting)
        after = fitting.bit_count()
        least = 0 if guess == code else perfect.total(fitting)
        # The tries to go that the guess promised, less those that its pins left.
        lucks.append(((total - count) * after - least * count) / (count * after))
        count = after
    return {
        "kind": "worth",
        "tries": len(guesses),
        "won": code in guesses,
        "par": par,
        "to_go": least / count,
        "cost": sum(costs),
        "luck": sum(lucks),
        "costs": costs,
        "lucks": lucks,
    }
