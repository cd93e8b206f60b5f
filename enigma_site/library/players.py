"""Every way of choosing a guess that the library offers: by name, or by a caller's function."""

from collections.abc import Callable

from brython_app.notation.rows import row_text
from brython_app.rules.board import Board, Code
from brython_app.rules.errors import CodeError
from brython_app.rules.score import Row
from brython_app.rules.variants import Variant
from brython_app.solver.bits.progress import Progress, no_progress
from brython_app.solver.bits.space import Bits, first_member
from brython_app.solver.greedy.search import Choice
from brython_app.solver.player import Player
from brython_app.solver.strategies import NAMES, StrategyError, default_strategy
from enigma_site.library.arguments import guess_of
from enigma_site.library.entropy import most_entropy
from enigma_site.library.own_strategy import CUSTOM, Metric, OwnPlayer
from enigma_site.library.told import ToldRow, told_rows

ENTROPY, FIRST = "entropy", "first"
STRATEGIES = (*NAMES, ENTROPY, FIRST)

MOST_GUESSES = 200
"""A caller's player that has not won a game with this many guesses is taken never to."""

Strategy = str | Metric | None
"""A strategy's name, a function of the group sizes, or None for the board's default."""

Guesser = Callable[[tuple[ToldRow, ...], tuple[Code, ...]], Code]
"""A caller's player. It is given the rows so far and the codes that fit, and returns a guess."""


def player_of(game: Variant, strategy: Strategy, player: Guesser | None = None) -> Player:
    """Return the player that the arguments `strategy` and `player` stand for."""
    board = game.board
    if player is not None:
        if strategy is not None:
            raise StrategyError("Give a strategy or a player, not both.")
        if not callable(player):
            raise StrategyError(f"A player is a function of (rows, fitting), not {player!r}.")
        return _CallersPlayer(game, player)
    if callable(strategy):
        return OwnPlayer(board, strategy)
    if strategy is not None and strategy not in STRATEGIES:
        names = ", ".join(STRATEGIES)
        raise StrategyError(f"A strategy is {names} or a function, not {strategy!r}.")
    if strategy == FIRST:
        return _FirstPlayer(board, FIRST)
    if strategy == ENTROPY:
        return Player(board, ENTROPY, most_entropy)
    return Player(board, strategy or default_strategy(board))


def name_of(given: object) -> str:
    """Return what to call a strategy or a player. A function goes by its name, if it has one."""
    name = given if isinstance(given, str) else getattr(given, "__name__", "")
    return name if name.isidentifier() else CUSTOM


def position_words(rows: list[Row], board: Board) -> str:
    """Return where in a game an error came about."""
    written = [row_text(row, board) for row in rows]
    return "after " + " ".join(written) if rows else "at the start"


class _FirstPlayer(Player):
    """Plays the first code that fits."""

    def choose(
        self,
        rows: list[Row],
        fitting: Bits,
        progress: Progress = no_progress,
        exact: bool = True,
        must_fit: bool = False,
    ) -> Choice:
        return Choice(self.space.board.code_at(first_member(fitting)))


class _CallersPlayer(Player):
    """Asks a caller's function for each guess, and says where it went wrong."""

    def __init__(self, game: Variant, guesser: Guesser) -> None:
        super().__init__(game.board, CUSTOM)
        self._game, self._guesser = game, guesser

    def choose(
        self,
        rows: list[Row],
        fitting: Bits,
        progress: Progress = no_progress,
        exact: bool = True,
        must_fit: bool = False,
    ) -> Choice:
        if len(rows) >= MOST_GUESSES:
            raise self._endless(rows, fitting)
        codes = tuple(self.space.listed(fitting))
        try:
            answer = self._guesser(told_rows(rows, self._game.board), codes)
        except (Exception, SystemExit) as error:
            raise StrategyError(f"The player raises {error!r} {self._where(rows)}.") from error
        except KeyboardInterrupt as interrupt:
            interrupt.add_note(f"The player was choosing a guess {self._where(rows)}.")
            raise
        if isinstance(answer, str) and answer in codes:  # It needs no checking.
            return Choice(str(answer))
        try:
            return Choice(guess_of(answer, self._game))
        except CodeError as error:
            where = self._where(rows)
            raise StrategyError(f"The player returns {answer!r} {where}. {error}") from error

    def _endless(self, rows: list[Row], fitting: Bits) -> StrategyError:
        useful = next(n for n in range(len(rows) + 1) if self.space.fitting(rows[:n]) == fitting)
        wasted = "".join(f"{guess}, " for guess, _ in rows[useful : useful + 3])
        return StrategyError(
            f"The player never finishes: {self._where(rows[:useful])} it plays {wasted}"
            f"and so on, and has not won in {MOST_GUESSES} guesses."
        )

    def _where(self, rows: list[Row]) -> str:
        return position_words(rows, self._game.board)
