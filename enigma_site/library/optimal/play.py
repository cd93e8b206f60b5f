"""Perfect play as `solve` and the lab ask for it: shared among workers, and with a progress bar.

The groups that a guess leaves are searched independently, each up to its own limit. So here each
group gets a thread, which hands it to a worker and waits. Only the largest, which would keep one
worker busy long after the others, are split by one more guess in the same way. Every answer is a
proved fact about a set, so it does not matter which worker finds it, or when.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import contextmanager
from functools import partial
from math import sqrt
from threading import Lock
from typing import Any, TypeVar

from brython_app.rules.board import Board, Code
from brython_app.rules.numbers import counted
from brython_app.rules.score import Row
from brython_app.solver.bits.sets import Bits, union
from brython_app.solver.bits.space import space_of
from brython_app.solver.optimal.branch_and_bound import NO_LIMIT, Played
from brython_app.solver.strategies import MOST_CODES, StrategyError, check_counts
from enigma_site.library.display import MoveTo, search_bar
from enigma_site.library.optimal.deep_search import DeepSearch, Sheet, Target, outlook_of
from enigma_site.library.pool import Pool, Workers, pool_of

MOST_WITHIN = 100

MOST_FITTING = {10_000: 300, 35_000: 150, 300_000: 60, 1 << 20: 25}
"""On larger boards of up to so many codes, how many may fit for the search to take seconds."""

_WORTH_A_POOL = 4_000_000  # Fitting codes times guesses.
_SECONDS_A_WAIT = 0.5  # On Windows, Ctrl+C is only noticed between two waits.
_WORTH_SENDING = 40  # Fewer codes take less time to search than to send.
_WORTH_SPLITTING = 4  # Times the branches squared. With fewer codes, floors refute most guesses.

_T = TypeVar("_T")
_Where = tuple[Board, tuple[Row, ...]]
"""The arguments of `outlook_of`, with which any worker numbers the codes as we do."""


class NoStrategyError(StrategyError):
    """No strategy cracks every code in so few guesses."""


def best_play(board: Board, rows: list[Row], workers: Workers, progress: bool) -> tuple[Code, int]:
    """Return a best guess after some rows that a code fits, and the total that it leads to."""
    check_counts(rows)
    if board.size > MOST_CODES:
        _check_fitting(board, space_of(board).fitting(rows).bit_count())
    with _search(board, rows, None, workers, progress) as (search, fitting):
        total = search.total(fitting)
        return search.outlook.code_at(search.best(fitting, total)), total


def whole_sheet(
    board: Board, first: Code | None, within: int | None, workers: Workers, progress: bool
) -> dict[Bits, Code]:
    """Return the best guess for each set of two codes or more that comes up in perfect play."""
    with _search(board, [], within, workers, progress) as (search, codes):
        split = search.space.split(first, codes) if first else []
        groups = [group for score, group in split if score != board.win]
        total = search.total_with(board.size, groups) if first else search.total(codes)
        if within and total >= NO_LIMIT:
            opening = f" that opens with {first}" if first else ""
            weighed = "" if board.repeats else " Only guesses without repeats were weighed."
            raise NoStrategyError(
                f"On {board.name}, no strategy{opening} cracks every code {within_words(within)}."
                + weighed
            )
        sheet = search.sheet_below(groups) if first else search.sheet(codes, total)
    return {codes: board.code_at(guess) for codes, guess in sheet.items()}


def within_words(within: int) -> str:
    return f"within {counted(within, 'guess', 'guesses')}"


def _check_fitting(board: Board, count: int) -> None:
    most = next(most for size, most in MOST_FITTING.items() if board.size <= size)
    if count > most:
        raise StrategyError(
            f"The optimal search takes boards of at most {MOST_CODES:,} codes. {board.name} has "
            f"{board.size:,}, so it waits until at most {most:,} fit, and {count:,} do."
        )


@contextmanager
def _search(
    board: Board, rows: list[Row], within: int | None, workers: Workers, progress: bool
) -> Iterator[tuple["SharedSearch", Bits]]:
    """Yield a search, and the codes that fit as it numbers them."""
    is_whole = board.size <= MOST_CODES
    numbered_by = () if is_whole else tuple(rows)
    outlook = outlook_of(board, numbered_by)
    fitting = outlook.space.fitting(rows)
    pays = is_whole and fitting.bit_count() * board.size >= _WORTH_A_POOL
    with pool_of(workers, pays) as pool, search_bar(progress, "{elapsed} so far") as move_to:
        crew = Crew((board, numbered_by), pool, move_to)
        search = SharedSearch(outlook.search(within), crew, 1 if rows else 2)
        crew.done = search.done
        yield search, fitting
    if not is_whole:  # Its tables are large, and of no use in another position.
        outlook_of.cache_clear()


class Crew:
    """The workers of one search, if it has any, and its bar."""

    def __init__(self, where: _Where, pool: Pool | None, bar: MoveTo) -> None:
        self._where, self._pool, self._bar = where, pool, bar
        self._stopped: Future[Any] = Future()  # It gets the error that ends the search early.
        self._lock, self._furthest = Lock(), 0.0
        self.done: Callable[[], float] = lambda: 0.0

    def each(self, parts: Sequence[Callable[[], _T]]) -> Iterable[_T]:
        """Return what each part returns. With workers, all run at once."""
        if not self._pool or len(parts) < 2:
            return (part() for part in parts)
        with ThreadPoolExecutor(len(parts)) as threads:
            try:
                running = [threads.submit(self._guarded, part) for part in parts]
                while wait(running, _SECONDS_A_WAIT).not_done:
                    self.report()
                return [one.result() for one in running]
            except BaseException as error:  # Ctrl+C, above all.
                self._stop(error)
                raise

    def ask(self, work: Callable[..., _T], within: int | None, *given: int) -> _T:
        """Have a worker call a method of its own search."""
        self.report()
        if not self._pool:
            return _task(self._where, within, work, given)
        task = self._pool.executor.submit(_task, self._where, within, work, given)
        try:
            while not task.done():
                wait([task, self._stopped], _SECONDS_A_WAIT, FIRST_COMPLETED)
                self.report()
            return task.result()
        finally:
            if self._pool.cancels and not task.done():
                task.cancel()

    def report(self) -> None:
        """Move the bar, or raise the error that has ended the search."""
        if self._stopped.done():
            self._stopped.result()
        with self._lock:
            self._furthest = max(self._furthest, self.done())
            self._bar(self._furthest)

    def _guarded(self, part: Callable[[], _T]) -> _T:
        try:
            return part()
        except BaseException as error:
            self._stop(error)
            raise

    def _stop(self, error: BaseException) -> None:
        with self._lock:
            if not self._stopped.done():
                self._stopped.set_exception(error)


def _task(where: _Where, within: int | None, work: Callable[..., _T], given: tuple[int, ...]) -> _T:
    return work(outlook_of(*where).search(within), *given)


class SharedSearch(DeepSearch):
    """The search of one set, with the memory of `alone`. Up to `levels` guesses are tried here."""

    def __init__(self, alone: DeepSearch, crew: Crew, levels: int) -> None:
        vars(self).update(vars(alone))
        self._crew, self._levels = crew, levels
        self._tried, self._to_try, self._is_finished = 0, 1, False
        self._parts: list[tuple[int, SharedSearch]] = []  # Of the guess in hand, with weights.

    def done(self) -> float:
        """Return about how much is done, from 0 to 1. Early guesses and large groups weigh most."""
        if self._is_finished:
            return 1
        parts, end = self._parts, sqrt(self._tried / self._to_try)
        start = sqrt(max(self._tried - 1, 0) / self._to_try)
        whole = sum(weight for weight, _ in parts) or 1
        return start + (end - start) * sum(weight * one.done() for weight, one in parts) / whole

    def total_with(self, count: int, groups: list[Bits]) -> int:
        """Return the total of so many codes, after a guess that leaves these groups."""
        self._tried = 1
        if any(group.bit_count() > self.below.capacity for group in groups):
            return NO_LIMIT
        return self._sum(count, groups, self.outlook.branches, NO_LIMIT, None)

    def sheet(self, codes: Bits, total: int) -> Sheet:
        if self._levels:
            return super().sheet(codes, total)
        return self._crew.ask(DeepSearch.sheet, self.within, codes, total)

    def sheet_below(self, groups: list[Bits]) -> Sheet:
        def sheet_of(group: Bits) -> Sheet:
            search = self._next(group) if group.bit_count() >= _WORTH_SENDING else self.below
            return search.sheet(group, search.total(group))

        sheets = self._crew.each([partial(sheet_of, one) for one in groups if one.bit_count() > 1])
        return {codes: guess for sheet in sheets for codes, guess in sheet.items()}

    def _next(self, group: Bits) -> "SharedSearch":
        is_large = group.bit_count() > _WORTH_SPLITTING * self.outlook.branches**2
        return SharedSearch(self.below, self._crew, self._levels - 1 if is_large else 0)

    def _searched(self, codes: Bits, limit: int, floor: int) -> int:
        if self._levels:
            return super()._searched(codes, limit, floor)
        return self._crew.ask(DeepSearch.total, self.within, codes, limit)

    def _totals(self, targets: list[Target]) -> Iterator[int]:
        large = [target for target in targets if target[0].bit_count() >= _WORTH_SENDING]
        self._parts = [(group.bit_count() ** 3, self._next(group)) for group, _ in large]
        calls = [
            partial(search._finished_total, *target)
            for (_, search), target in zip(self._parts, large, strict=True)
        ]
        if calls and self.within and large[0][1] == NO_LIMIT:
            yield calls.pop(0)()  # If the largest cannot be cracked in time, no other matters.
        yield from self._crew.each(calls)
        yield from super()._totals(targets[len(large) :])  # The largest come first.

    def _finished_total(self, codes: Bits, limit: int) -> int:
        total = self.total(codes, limit)
        self._is_finished = True
        return total

    def _sifted(self, codes: Bits, guesses: Bits, played: Played) -> Bits:
        guesses = super()._sifted(codes, guesses, played)
        if guesses.bit_count() <= MOST_CODES:  # Leave out the mirror images now, to count the rest.
            guesses = union([1 << guess for guess in super()._one_by_one(codes, guesses)])
        self._tried, self._to_try = 0, guesses.bit_count() or 1
        return guesses

    def _one_by_one(self, codes: Bits, guesses: Bits) -> Iterator[int]:
        for guess in super()._one_by_one(codes, guesses):
            self._parts = []
            self._tried += 1
            self._crew.report()
            yield guess
