"""A classic game's figures in hundredths of a try, rounded once for everywhere that shows them."""

from brython_app.language.words import number
from brython_app.rules.numbers import rounded
from brython_app.solver.analysis.cost_and_luck import Worth
from brython_app.solver.analysis.grading import Rating


class Ledger:
    """par + cost - luck = 100 * tries + to_go. Luck takes up what the others lose in rounding."""

    def __init__(self, exact: Worth) -> None:
        self.tries, self.won = exact["tries"], exact["won"]
        self.par, self.to_go = _nearest(exact["par"]), _nearest(exact["to_go"])
        self.cost = _nearest(exact["cost"])
        self.luck = self.par + self.cost - 100 * self.tries - self.to_go


def cost_of(rating: Rating) -> int:
    """Return what a classic guess gave away. Its grade comes from this same figure."""
    return rounded(100 * (rating["excess"] or 0), rating["before"])


def decimal(hundredths: int) -> str:
    """Return the size of a figure, without its sign: "0.06"."""
    return number(abs(hundredths), 2)


def _nearest(tries: float) -> int:
    return int(100 * tries + 0.5)
