"""How many codes a guess leaves, and the estimates that go by that off the classic board."""

from brython_app.rules.board import Code
from brython_app.rules.numbers import rounded
from brython_app.rules.score import Score
from brython_app.solver.bits.sets import Bits
from brython_app.solver.bits.space import Space


class Split:
    """How a guess divides the codes that fit. `left` / `count` is what it leaves on average."""

    def __init__(self, space: Space, guess: Code, fitting: Bits) -> None:
        self.guess, self._pegs = guess, space.board.pegs
        self.groups = list(space.split(guess, fitting))
        self.fits = self.groups[-1][0] == space.board.win  # Of pins, a win comes last.
        sizes = [codes.bit_count() for _, codes in self.groups]
        self.count = sum(sizes)
        # A win counts as leaving no code at all, so that it beats leaving one.
        self.leaves = [*sizes[:-1], 0] if self.fits else sizes
        self.left = sum([size * size for size in self.leaves])

    def skill(self, best: "Split") -> int:
        """Return what the best guess leaves, as a percentage of what this one does."""
        return 100 if self.left <= best.left else min(99, rounded(100 * best.left, self.left))

    def luck(self, given: Score) -> float:
        """Return about how many tries a score saved, against the average of those it could get."""
        tries = [tries_for(size, 1, self._pegs) for size in self.leaves]
        average = sum([size * tries[at] for at, size in enumerate(self.leaves)]) / self.count
        return average - tries[[one for one, _ in self.groups].index(given)]


def tries_for(codes: int, shares: int, pegs: int) -> float:
    """Return about how many tries it takes to find one of `codes` / `shares` codes.

    A good guess divides the codes by about twice the number of pegs, and the last try wins.
    """
    if codes <= shares:
        return codes / shares
    return 1 + (_log(codes) - _log(shares)) / _log(2 * pegs)


def _log(number: int) -> int:
    """Return the logarithm to base 2, in 64ths. The page has no `math`."""
    return int(number**64).bit_length() - 1
