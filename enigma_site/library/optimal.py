"""A whole board's perfect play, as a decision tree."""

from collections.abc import Iterator
from typing import NamedTuple

from tqdm import tqdm

from brython_app.rules.board import Board
from brython_app.solver.bits.space import Bits, Space
from brython_app.solver.bits.symmetry import distinct_guesses
from brython_app.solver.exact.branch_and_bound import NO_LIMIT, Search
from brython_app.solver.strategies import MOST_CODES as MOST_CODES
from brython_app.solver.strategies import StrategyError as StrategyError
from brython_app.solver.strategies import check_size as check_size

Group = tuple[int, ...]
"""Ranks of codes, in order."""


class Solution(NamedTuple):
    total: int
    tree: str


def solve(board: Board, show_progress: bool = False) -> Solution:
    """Return the least total of guesses, and a tree that reaches it. It does not use the book."""
    search = Search(Space(board))
    space, total = search.space, NO_LIMIT
    openings = space.listed(distinct_guesses(space, [], space.codes))[::-1]
    for opening in tqdm(openings, desc="Opening", leave=False, disable=not show_progress):
        total = min(total, search.total_after(space.codes, search.rank(opening), total, []))
    return Solution(total, " ".join(_words(search, space.codes, "", [])))


def _words(search: Search, codes: Bits, path: str, played: list[list[int]]) -> Iterator[str]:
    """Yield the tree in the form that `brython_app.solver.tree` reads."""
    if codes.bit_count() > 2:
        space, total = search.space, search.total(codes, NO_LIMIT, played)
        rank = search.cheapest(codes, space.codes, total + 1, played, total)[1]
        guess, played = space.board.code_at(rank), [*played, space.colors_at(rank)]
        yield f"{path}={guess}"
        for (black, white), group in space.split(guess, codes):
            yield from _words(search, group, f"{path}{black}{white}", played)
