"""Perfect play from any position: the least total of guesses, and a guess that reaches it.

A set's total is the number of guesses that cracks each of its codes, summed over the codes.
"""

from brython_app.rules.board import CLASSIC, Board, Code
from brython_app.solver.bits.planes import sum_of_squares
from brython_app.solver.bits.progress import Progress, no_progress
from brython_app.solver.bits.sets import Bits, members
from brython_app.solver.bits.space import Space
from brython_app.solver.bits.tally import tally_by_code
from brython_app.solver.optimal import book
from brython_app.solver.optimal.branch_and_bound import NO_LIMIT, Played, Search
from brython_app.solver.optimal.lower_bounds import Outlook
from brython_app.solver.strategies import check_size


class Perfect:
    """Exact answers on one board. `fitting` is the codes that fit some rows, and is never empty.

    The classic board has a book, and others are searched from scratch. `played` may give the
    guesses of those rows. It changes no answer, but their symmetries shorten the search.
    """

    def __init__(self, board: Board) -> None:
        check_size(board)
        self.space = Space(board)
        self._has_book = (board.pegs, board.size) == (CLASSIC.pegs, CLASSIC.size)
        self._search = Search(Outlook(self.space), self._book_total)

    def total(
        self, fitting: Bits, played: list[Code] | None = None, progress: Progress = no_progress
    ) -> int:
        """Return the least total."""
        self._search.begin(fitting, progress)
        return self._search.total(fitting, NO_LIMIT, self._colors(played))

    def total_after(
        self,
        fitting: Bits,
        guess: Code,
        played: list[Code] | None = None,
        progress: Progress = no_progress,
    ) -> int:
        """Return the least total when `guess`, a code of the board, is played next."""
        self.space.board.check_code(guess)
        self._search.begin(fitting, progress)
        rank = self._search.rank(guess)
        return self._search.total_after(fitting, rank, NO_LIMIT, self._colors(played))

    def best(
        self,
        fitting: Bits,
        must_fit: bool = False,
        played: list[Code] | None = None,
        progress: Progress = no_progress,
    ) -> Code:
        """Return a guess with the least total, and one that could be the code if any such has it.

        With `must_fit`, only guesses that could be the code are weighed.
        """
        self._search.begin(fitting, progress)
        entry = self._entry(fitting, fitting.bit_count())
        if not entry:
            colors = self._colors(played)
            total = self._search.total(fitting, NO_LIMIT, colors)
            rank = self._search.best(fitting, total, must_fit, colors)
        elif must_fit or len(entry) == 2:
            rank = self._recognized(fitting, fitting, entry[-2:], played)
        else:
            rank = self._recognized(fitting, self.space.codes ^ fitting, entry[:2], played)
        return self.space.board.code_at(rank)

    def _recognized(
        self, fitting: Bits, guesses: Bits, numbers: list[int], played: list[Code] | None
    ) -> int:
        """Return the lowest of `guesses` that matches the book's description."""
        total, squares = numbers
        codes = [self.space.colors_at(rank) for rank in members(fitting)]
        for plane in sum_of_squares(tally_by_code(self.space, codes, no_progress)):
            guesses &= plane if squares % 2 else self.space.codes ^ plane
            squares //= 2
        for rank in members(guesses):
            if self._search.total_after(fitting, rank, total + 1, self._colors(played)) == total:
                return rank
        raise ValueError("The book does not describe this set. Can any rows leave it?")

    def _entry(self, codes: Bits, count: int) -> book.Entry:
        is_listed = self._has_book and count > book.MOST_SEARCHED
        return book.entry(self.space, codes) if is_listed else []

    def _book_total(self, codes: Bits, count: int) -> int:
        entry = self._entry(codes, count)
        return entry[0] if entry else 0

    def _colors(self, played: list[Code] | None) -> Played:
        return None if played is None else [self.space.colors_of(guess) for guess in played]


_latest: list[Perfect] = []


def perfect_on(board: Board) -> Perfect:
    """Return perfect play on a board, or raise StrategyError. The latest keeps what it found."""
    if not _latest or _latest[0].space.board != board:
        _latest[:] = [Perfect(board)]
    return _latest[0]
