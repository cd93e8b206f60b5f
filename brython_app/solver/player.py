"""The solver as a player: a strategy on a board, from rows to the next guess."""

from brython_app.rules.board import Board, Code
from brython_app.rules.score import Row
from brython_app.solver.bits.progress import Progress, no_progress
from brython_app.solver.bits.sets import Bits
from brython_app.solver.bits.space import space_of
from brython_app.solver.greedy import RULES, Choice, Rule, best_guess
from brython_app.solver.perfect import perfect_on
from brython_app.solver.strategies import OPTIMAL, check_counts


class Player:
    """Plays one strategy on one board. Choosing raises StrategyError if the two do not suit.

    A strategy that the page does not have brings its own `rule`.
    """

    def __init__(self, board: Board, strategy: str, rule: Rule | None = None) -> None:
        self.space = space_of(board)
        self.strategy, self._rule = strategy, rule

    def choose(
        self,
        rows: list[Row],
        fitting: Bits,
        progress: Progress = no_progress,
        in_full: bool = False,
        must_fit: bool = False,
    ) -> Choice:
        """Return the next guess, given the codes that fit."""
        strategy, played = self.strategy, [guess for guess, _ in rows]
        if strategy == OPTIMAL:
            check_counts(rows)
            return Choice(perfect_on(self.space.board).best(fitting, must_fit, played, progress))
        rule = self._rule or RULES[strategy]
        return best_guess(self.space, played, fitting, rule, progress, in_full, must_fit)

    def game(self, code: Code, progress: Progress = no_progress) -> list[Row]:
        """Return the rows with which it cracks a code."""
        rows: list[Row] = []
        fitting = self.space.fitting([])
        while not rows or rows[-1][0] != code:
            guess = self.choose(rows, fitting, progress).guess
            rows.append((guess, self.space.board.feedback.score(code, guess)))
            fitting = self.space.scoring(rows[-1], fitting)
        return rows
