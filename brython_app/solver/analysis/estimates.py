"""The estimated marks, for boards where perfect play is not known. They count codes left."""

from brython_app.rules.board import Code
from brython_app.rules.numbers import rounded
from brython_app.rules.score import Score
from brython_app.solver.bits.space import Bits, Space


class Split:
    """How a guess divides the codes that fit. `left` / `count` is what it leaves on average."""

    def __init__(self, space: Space, guess: Code, fitting: Bits) -> None:
        win = (space.board.pegs, 0)
        sizes = [(given, group.bit_count()) for given, group in space.split(guess, fitting)]
        self.count = sum([size for _, size in sizes])
        # A win counts as leaving no code at all, so that it beats leaving one.
        self._groups = [(given, size, 0 if given == win else size) for given, size in sizes]
        self.left = sum([size * left for _, size, left in self._groups])

    def skill(self, best: "Split") -> int:
        """Return what the best guess leaves, as a percentage of what this one does."""
        return 100 if self.left <= best.left else min(99, rounded(100 * best.left, self.left))

    def luck(self, given: Score) -> int:
        """Return the percentage of codes that would have left more than `given`, ties as half."""
        got = max([left for one, _, left in self._groups if one == given])
        worse = sum([size for _, size, left in self._groups if left > got])
        same = sum([size for _, size, left in self._groups if left == got])
        return rounded(100 * (2 * worse + same), 2 * self.count)
