"""A game's figures in hundredths of a try, rounded so that the figures shown add up."""

from brython_app.solver.analysis.cost_and_luck import Worth


class Ledger:
    """par + cost = worth, and worth - luck = 100 * tries + to_go. The lists add up as well."""

    def __init__(self, exact: Worth) -> None:
        self.tries, self.won = exact["tries"], exact["won"]
        self.par, self.to_go = _nearest(exact["par"]), _nearest(exact["to_go"])
        self.cost = _nearest(exact["cost"])
        self.worth = self.par + self.cost
        self.luck = self.worth - 100 * self.tries - self.to_go
        self.costs = _apportioned(exact["costs"], self.cost)
        self.lucks = _apportioned(exact["lucks"], self.luck)


def decimal(hundredths: int) -> str:
    """Return the size of a figure, without its sign: "0.06"."""
    whole, part = divmod(abs(hundredths), 100)
    return f"{whole}.{part:02d}"


def _nearest(tries: float) -> int:
    return int(100 * tries + (0.5 if tries >= 0 else -0.5))


def _apportioned(parts: list[float], total: int) -> list[int]:
    """Round the parts, then nudge those that were nearest to a half until they make the total."""
    shown = [_nearest(part) for part in parts]
    movable = [index for index, part in enumerate(parts) if part != 0]
    while movable and sum(shown) != total:
        step = 1 if sum(shown) < total else -1
        errors = [step * (100 * parts[index] - shown[index]) for index in movable]
        shown[movable[errors.index(max(errors))]] += step
    return shown
