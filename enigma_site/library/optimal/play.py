"""Perfect play as `solve` and the lab ask for it: from one position, or for a whole game."""

from collections.abc import Iterator
from contextlib import contextmanager

from brython_app.rules.board import Board, Code
from brython_app.rules.numbers import counted
from brython_app.rules.score import Row
from brython_app.solver.bits.sets import Bits
from brython_app.solver.bits.space import space_of
from brython_app.solver.optimal.branch_and_bound import NO_LIMIT
from brython_app.solver.strategies import MOST_CODES, StrategyError, check_counts
from enigma_site.library.display import search_bar
from enigma_site.library.optimal.deep_search import outlook_of
from enigma_site.library.optimal.shared_search import Crew, SharedSearch
from enigma_site.library.pool import Workers, pool_of

MOST_WITHIN = 100

MOST_FITTING = {10_000: 300, 35_000: 150, 300_000: 60, 1 << 20: 25}
"""On larger boards of up to so many codes, how many may fit for the search to take seconds."""

_WORTH_A_POOL = 4_000_000  # Fitting codes times guesses.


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
) -> Iterator[tuple[SharedSearch, Bits]]:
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
