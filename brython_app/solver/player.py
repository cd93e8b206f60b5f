"""The solver as a player: a strategy on a board, from rows to the next guess."""

from brython_app.rules.board import CLASSIC, Board, Code
from brython_app.rules.score import Row, score
from brython_app.solver.bits.progress import Progress, no_progress
from brython_app.solver.bits.space import Bits, space_of
from brython_app.solver.exact.perfect import perfect_on
from brython_app.solver.greedy.ranking import RULES
from brython_app.solver.greedy.search import Choice, best_guess
from brython_app.solver.optimal_tree import TREE
from brython_app.solver.strategies import EXPECTED, MOST_CODES, OPTIMAL, check_size
from brython_app.solver.tree import tree_guess


class Player:
    """The optimal strategy follows `tree` while the rows keep to it, and searches from there.

    A board too large to search needs a tree of its own, and off that tree `expected` takes over.
    """

    def __init__(self, board: Board, strategy: str, tree: str = TREE) -> None:
        has_tree = board == CLASSIC or tree != TREE
        if strategy == OPTIMAL and not has_tree:
            check_size(board)
        self.space = space_of(board)
        self.strategy = strategy
        self._tree = tree if has_tree else ""

    def choose(
        self,
        rows: list[Row],
        fitting: Bits,
        progress: Progress = no_progress,
        exact: bool = False,
        must_fit: bool = False,
    ) -> tuple[Choice, str]:
        """Return the next guess and the strategy that chose it, given the codes that fit."""
        strategy, board = self.strategy, self.space.board
        played = [guess for guess, _ in rows]
        if strategy == OPTIMAL:
            guess = None if must_fit or not self._tree else tree_guess(self._tree, self.space, rows)
            if guess is None and board.size <= MOST_CODES:
                guess = perfect_on(board).best(fitting, must_fit, played)
            if guess is not None:
                return Choice(guess), OPTIMAL
            strategy = EXPECTED
        rule = RULES[strategy]
        return best_guess(self.space, played, fitting, rule, progress, exact, must_fit), strategy

    def game(self, code: Code, progress: Progress = no_progress) -> list[Row]:
        """Return the rows with which it cracks a code."""
        rows: list[Row] = []
        fitting = self.space.codes
        while not rows or rows[-1][0] != code:
            guess = self.choose(rows, fitting, progress)[0].guess
            rows.append((guess, score(code, guess)))
            fitting = self.space.scoring(rows[-1], fitting)
        return rows
