"""Every way of choosing a guess that the library offers: by name, or by a caller's function."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache
from inspect import signature
from math import isqrt, log2
from struct import unpack
from typing import Any

from brython_app.notation.rows import row_text
from brython_app.rules.board import Board
from brython_app.rules.score import Row
from brython_app.solver.bits.planes import Planes, added_up, least
from brython_app.solver.bits.progress import Progress, no_progress
from brython_app.solver.bits.sets import Bits, first_member, members
from brython_app.solver.bits.space import Space
from brython_app.solver.bits.symmetry import distinct_guesses
from brython_app.solver.bits.tally import tally_by_code
from brython_app.solver.greedy import Choice
from brython_app.solver.player import Player
from brython_app.solver.strategies import (
    NAMES,
    OPTIMAL,
    StrategyError,
    check_rules,
    default_strategy,
)

ENTROPY, FIRST, CUSTOM = "entropy", "first", "custom"
STRATEGIES = (*NAMES, ENTROPY, FIRST)

Sizes = tuple[int, ...]
"""How many fitting codes give each score, largest first. A win is among them, and no 0 is."""

Metric = Callable[[Sizes], Any]
"""Returns a number, or a tuple of numbers. The guess with the lowest is played."""

Strategy = str | Metric | None
"""A strategy's name, a function of the group sizes, or None for the board's default."""

_BLOCK = 32_768  # Guesses at a time, which bounds the memory.
_PLACES = 32  # Binary places of a log.


class LibraryPlayer(Player):
    """The player that the argument `strategy` stands for. Making it checks that argument."""

    def __init__(self, board: Board, strategy: Strategy) -> None:
        self._metric = None
        if callable(strategy):
            self._metric, strategy = _checked(strategy), CUSTOM
        elif strategy is not None and strategy not in STRATEGIES:
            names = ", ".join(STRATEGIES)
            raise StrategyError(f"A strategy is {names} or a function, not {strategy!r}.")
        elif strategy == OPTIMAL:
            check_rules(board)
        rule = most_entropy if strategy == ENTROPY else None
        super().__init__(board, strategy or default_strategy(board), rule)

    def choose(
        self,
        rows: list[Row],
        fitting: Bits,
        progress: Progress = no_progress,
        in_full: bool = False,
        must_fit: bool = False,
    ) -> Choice:
        space = self.space
        if self.strategy == FIRST:
            return Choice(space.board.code_at(first_member(fitting)))
        if not self._metric:
            return super().choose(rows, fitting, progress, in_full, must_fit)
        # The built-in search stops early where no sensible rule could do better. A caller's
        # function may prefer anything, so it is shown every different split, with no sampling.
        guesses = distinct_guesses(space, [space.colors_of(guess) for guess, _ in rows], fitting)
        guesses &= fitting if must_fit else space.codes
        are_few = guesses.bit_count() <= fitting.bit_count()
        splits_of = _splits_by_guess if are_few else _splits_in_blocks
        splits = splits_of(space, guesses, fitting, progress)
        could_win = set(members(fitting))
        best = min((self._metric(sizes), rank not in could_win, rank) for rank, sizes in splits)
        return Choice(space.board.code_at(best[-1]))


def name_of(given: object) -> str:
    """Return what to call a strategy or a player. A function goes by its name, if it has one."""
    name = given if isinstance(given, str) else getattr(given, "__name__", "")
    return name if name.isidentifier() else CUSTOM


def position_words(rows: list[Row], board: Board) -> str:
    """Return where in a game an error came about."""
    written = [row_text(row, board) for row in rows]
    return "after " + " ".join(written) if rows else "at the start"


def _checked(metric: Metric) -> Metric:
    """Return a caller's function with each of its values checked, and then remembered."""
    if _takes(metric, 2) and not _takes(metric, 1):
        raise StrategyError(
            "A strategy is a function of the group sizes alone. A function of (rows, fitting) "
            "is a player: give it to compare as players=, or to audit or plan as player=."
        )

    @cache
    def value_of(sizes: Sizes) -> Any:
        value = metric(sizes)
        if value is None or value != value:  # Only NaN differs from itself.
            raise StrategyError(f"The strategy gives {value} for the sizes {sizes}.")
        return value

    return value_of


def _takes(function: Metric, arguments: int) -> bool:
    try:
        signature(function).bind(*range(arguments))
    except (TypeError, ValueError):  # The second is for a built-in that does not say.
        return False
    return True


def _splits_by_guess(
    space: Space, guesses: Bits, fitting: Bits, progress: Progress
) -> Iterator[tuple[int, Sizes]]:
    """Yield each guess's rank and sizes."""
    ranks = members(guesses)
    for done, rank in enumerate(ranks):
        progress(done, len(ranks))
        yield rank, _largest_first(space.group_sizes(space.colors_at(rank), fitting))


def _splits_in_blocks(
    space: Space, guesses: Bits, fitting: Bits, progress: Progress
) -> Iterator[tuple[int, Sizes]]:
    """Yield the rank and sizes of the lowest guess with each split, for each block."""
    codes = [space.colors_at(rank) for rank in members(fitting)]
    for start in range(0, space.width, _BLOCK):
        progress(start, space.width)
        block = space.block(start, min(_BLOCK, space.width - start))
        tally = tally_by_code(block, codes, no_progress)
        numbers = [_unsliced(planes, block.width) for planes in tally if any(planes)]
        sizes = list(zip(*numbers, strict=True))
        lowest = {sizes[at]: at for at in members(guesses >> start & block.codes)[::-1]}
        for split, at in lowest.items():
            yield start + at, _largest_first(split)


def _unsliced(planes: Planes, width: int) -> tuple[int, ...]:
    """Return the number that some planes hold for each guess."""
    total = 0  # It has four bytes for each guess, which is what a digit takes in UTF-32.
    for plane in planes[::-1]:
        digits = f"{plane:b}".translate({ord("0"): 0, ord("1"): 1})
        total = 2 * total + int.from_bytes(digits.encode("utf-32-be"))
    return unpack(f"<{width}I", total.to_bytes(4 * width, "little"))


def _largest_first(sizes: Iterable[int]) -> Sizes:
    # One order for all, so that a sum of floats is the same for guesses that ought to tie.
    return tuple(sorted(filter(None, sizes), reverse=True))


def most_entropy(sizes: list[Planes], guesses: Bits) -> Bits:
    """Return the guesses whose score tells the most, on average.

    For a single guess it is `sum(n * log2(n) for n in sizes)`, and the least is best. Here each log
    is a whole number, so that guesses which ought to tie do.
    """
    total: Planes = []
    for size in sizes:
        term: dict[int, Bits] = {}  # The planes of n × log n, by place.
        for count, having in _by_value(size, guesses):
            for place in _ones(count):
                term[place] = term.get(place, 0) | having
        columns = [[term.get(place, 0)] for place in range(max(term, default=-1) + 1)]
        total = added_up(columns, total)
    return least(total, guesses)


def _by_value(number: Planes, among: Bits) -> list[tuple[int, Bits]]:
    """Return each value that a number has, with the guesses that have it."""
    found = [(0, among)]
    for place, plane in enumerate(number):
        halves = []
        for value, guesses in found:
            ones = guesses & plane
            halves += [(value, guesses ^ ones), (value | 1 << place, ones)]
        found = [half for half in halves if half[1]]
    return found


@cache
def _ones(count: int) -> list[int]:
    """Return the places at which count × log(count) has a binary 1."""
    return members(count and count * _log(count))


def _log(number: int) -> int:
    """Return a log as the sum of its prime factors' logs, so that log 6 is log 2 + log 3."""
    for factor in range(2, isqrt(number) + 1):
        if number % factor == 0:
            return _log(factor) + _log(number // factor)
    return round(log2(number) * (1 << _PLACES))
