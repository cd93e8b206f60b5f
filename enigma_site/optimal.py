"""Search for the strategy that takes the fewest guesses over all of a board's codes.

The cost of a set of codes is the total of the guesses needed to crack each of them. That is one
guess per code, plus the costs of the groups that the first guess leaves. The search is depth-first
branch and bound on that cost. It runs on CPython only; the page follows the finished tree.
"""

from collections.abc import Iterator
from itertools import permutations
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from tqdm import tqdm

from brython_app.rules.board import Board
from brython_app.rules.score import score
from brython_app.solver.strategies import StrategyError

MOST_CODES = 1296
"""Every board up to this size takes well under a minute. Beyond it the time climbs steeply."""

_WORTH_CLASSIFYING = 12  # Below this many codes, looking for symmetry costs more than it saves.

Group = tuple[int, ...]
"""Ranks of codes, in order."""


class Solution(NamedTuple):
    total: int
    tree: str


def check_size(board: Board) -> None:
    """Raise StrategyError for a board that would take too long."""
    if board.size > MOST_CODES:
        raise StrategyError(
            f"The optimal search takes boards of at most {MOST_CODES:,} codes. "
            f"{board.name} has {board.size:,}."
        )


def solve(board: Board, show_progress: bool = False) -> Solution:
    """Return the least total of guesses, and a tree that reaches it."""
    return _Search(board, show_progress).solve()


class _Search:
    def __init__(self, board: Board, show_progress: bool) -> None:
        self.codes = [board.code_at(rank) for rank in range(board.size)]
        table = [[score(code, guess) for guess in self.codes] for code in self.codes]
        self.scores = sorted({given for row in table for given in row})  # A win comes last.
        rank = {given: index for index, given in enumerate(self.scores)}
        self.win = len(self.scores) - 1
        self.by_guess = [[rank[given] for given in row] for row in table]  # It is symmetric.
        # hits[code, score, guess] is 1 or 0, so a sum over codes gives every guess's group sizes.
        self.hits = np.equal(
            np.array(self.by_guess)[:, None, :], np.arange(self.win)[None, :, None]
        ).astype(np.uint8)
        self.floors = [_floors(board.size, branches) for branches in range(self.win + 1)]
        self.orders = list(permutations(range(board.pegs)))
        self.bounds: dict[Group, int] = {}
        self.best: dict[Group, int] = {}  # The best guess, where the bound is the exact cost.
        self.show_progress = show_progress

    def solve(self) -> Solution:
        everything = tuple(range(len(self.codes)))
        total = self.cost(everything, len(everything) ** 2, ())
        return Solution(total, " ".join(self.words(everything, "")))

    def words(self, group: Group, path: str) -> Iterator[str]:
        """Yield the tree in the form that `brython_app.solver.tree` reads."""
        if len(group) > 2:
            guess = self.best[group]
            yield f"{path}={self.codes[guess]}"
            for given, part in enumerate(self.parts(group, guess)):
                yield from self.words(part, path + "{}{}".format(*self.scores[given]))

    def parts(self, group: Group, guess: int) -> list[Group]:
        """Return the group's codes by score, without the one that the guess wins on."""
        parts: list[list[int]] = [[] for _ in self.scores]
        scores = self.by_guess[guess]
        for code in group:
            parts[scores[code]].append(code)
        return [tuple(part) for part in parts[:-1]]

    def guess_bounds(self, group: Group) -> NDArray[np.int64]:
        """Return, for each guess, a cost that the group cannot beat by opening with it."""
        kind = np.uint8 if len(group) < 256 else np.uint16
        sizes = self.hits[list(group)].sum(axis=0, dtype=kind)
        # No guess splits a part of this group more ways than the best splits the whole.
        branches = int(np.minimum(sizes, 1).sum(axis=0, dtype=np.uint8).max())
        bounds: NDArray[np.int64] = self.floors[branches].take(sizes).sum(axis=0) + len(group)
        bounds[sizes.max(axis=0) == len(group)] = len(self.codes) ** 2  # These learn nothing.
        return bounds

    def bound(self, group: Group) -> int:
        """Return the best lower bound known for a group's cost, looking one guess ahead."""
        if len(group) <= 2:
            return 2 * len(group) - 1
        if group not in self.bounds:
            guess = self.separating_code(group)
            if guess is None:
                self.bounds[group] = int(self.guess_bounds(group).min())
            else:
                self.bounds[group], self.best[group] = 2 * len(group) - 1, guess
        return self.bounds[group]

    def separating_code(self, group: Group) -> int | None:
        """Return a code of the group that gives each of its codes another score."""
        for guess in group if len(group) <= len(self.scores) else ():
            scores = self.by_guess[guess]
            if len({scores[code] for code in group}) == len(group):
                return guess
        return None

    def cost(self, group: Group, limit: int, played: tuple[str, ...]) -> int:
        """Return a group's cost if it is below `limit`, or else a lower bound of at least that."""
        known = self.bound(group)
        if len(group) <= 2 or known >= limit or group in self.best:
            return known
        bounds = self.guess_bounds(group)
        for guess in self.candidates(group, bounds, limit, played):
            if bounds[guess] >= limit or limit == known:
                break
            total = self.cost_after(group, guess, limit, played)
            if total < limit:
                limit, self.best[group] = total, guess
        self.bounds[group] = limit
        return limit

    def cost_after(self, group: Group, guess: int, limit: int, played: tuple[str, ...]) -> int:
        """Return the cost of opening with a guess, giving up as soon as it reaches `limit`."""
        parts = sorted(filter(None, self.parts(group, guess)), key=len, reverse=True)
        floors = [int(self.floors[-1][len(part)]) for part in parts]
        total = len(group) + sum(floors)
        for index, part in enumerate(parts):  # Tighten every bound before any deep search.
            bound = self.bound(part)
            total += bound - floors[index]
            floors[index] = bound
            if total >= limit:
                return total
        played = (*played, self.codes[guess])
        for part, floor in self.watched(list(zip(parts, floors, strict=True))[::-1], played):
            total += self.cost(part, limit - total + floor, played) - floor
            if total >= limit:
                break
        return total

    def watched(
        self, parts: list[tuple[Group, int]], played: tuple[str, ...]
    ) -> Iterator[tuple[Group, int]]:
        """Yield the parts, with a progress bar for those of an opening."""
        if len(played) > 1 or not self.show_progress:
            yield from parts
            return
        with tqdm(desc=f"Opening {played[0]}", total=len(self.codes) - 1, unit=" codes") as bar:
            for part in parts:
                yield part
                bar.update(len(part[0]))

    def candidates(
        self, group: Group, bounds: NDArray[np.int64], limit: int, played: tuple[str, ...]
    ) -> Iterator[int]:
        """Yield the guesses that might beat `limit`, best bound first, one from each class."""
        hopeful = np.flatnonzero(bounds < limit)
        guesses: list[int] = hopeful[np.argsort(bounds[hopeful], kind="stable")].tolist()
        if len(group) < _WORTH_CLASSIFYING:
            yield from guesses
            return
        history = "".join(played)
        orders = [o for o in self.orders if _pattern(played, o) == _pattern(played, self.orders[0])]
        alive = set("".join(self.codes[code] for code in group))
        dead = str.maketrans(dict.fromkeys(set(history) - alive, "x"))
        seen = set()
        for guess in guesses:
            sequence = (*played, self.codes[guess].translate(dead))
            likeness = min(_pattern(sequence, order) for order in orders)
            if likeness not in seen:
                seen.add(likeness)
                yield guess


def _pattern(guesses: tuple[str, ...], order: tuple[int, ...]) -> tuple[int, ...]:
    """Return what stays of some guesses with their spots reordered and their colors unnamed."""
    pegs = "".join([guess[spot] for guess in guesses for spot in order])
    return tuple([-1 if peg == "x" else pegs.index(peg) for peg in pegs])


def _floors(most: int, branches: int) -> NDArray[np.int64]:
    """Return the least cost of 0 to `most` codes when no guess has more than `branches` misses.

    One code can fall to the first guess, `branches` to the second, their square to the third.
    """
    depths, depth = [0], 1
    while len(depths) <= most:
        depths += [depth] * min(most, max(1, branches) ** (depth - 1))
        depth += 1
    return np.cumsum(depths[: most + 1])
