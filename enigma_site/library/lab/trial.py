"""A strategy played against many codes together, so that each position is searched once."""

from dataclasses import dataclass
from time import monotonic

from brython_app.rules.board import Code
from brython_app.rules.score import Row, Score
from brython_app.rules.variants import Variant
from brython_app.solver.bits.space import Bits
from brython_app.solver.strategies import StrategyError
from enigma_site.library.players import Guesser, Strategy, player_of, position_words

Branch = list[Row]
"""The rows that lead to a position. Its games have no bearing on any other branch's."""

Move = tuple[tuple[Score, ...], Code, bool]
"""The scores that lead to a position, the guess there, and whether that cracks a secret."""


@dataclass(frozen=True)
class Trial:
    """Who plays which secrets. It is all that a worker needs to play any branch."""

    game: Variant
    strategy: Strategy
    player: Guesser | None
    first: Code | None
    secrets: Bits


class Runner:
    """Plays the branches of one trial."""

    def __init__(self, trial: Trial) -> None:
        self._trial = trial
        self._player = player_of(trial.game, trial.strategy, trial.player)
        self._space, self._board = self._player.space, trial.game.board
        self._moves: list[Move] = []
        self._unplayed: list[Branch] = []
        self._deadline = 0.0

    def play(self, branches: list[Branch], seconds: float) -> tuple[list[Move], list[Branch]]:
        """Play for about so long. Return at least one move, and the branches that are left."""
        self._moves, self._unplayed, self._deadline = [], [], monotonic() + seconds
        for rows in branches:
            if self._is_time_up():
                self._unplayed.append(rows)
            else:
                self._play(rows, tuple(given for _, given in rows), self._space.fitting(rows))
        return self._moves, self._unplayed

    def _is_time_up(self) -> bool:
        return bool(self._moves) and monotonic() >= self._deadline

    def _play(self, rows: Branch, scores: tuple[Score, ...], fitting: Bits) -> None:
        trial, board = self._trial, self._board
        forced = None if rows else trial.first
        guess = forced or self._player.choose(rows, fitting).guess
        index = len(self._moves)
        self._moves.append((scores, guess, False))
        for given, group in self._space.split(guess, fitting):
            if not group & trial.secrets:
                continue
            last = group.bit_length() - 1
            if given == board.win:
                self._moves[index] = (scores, guess, True)
            elif group == 1 << last and not trial.player:  # Every strategy plays the one code left.
                self._moves.append(((*scores, given), board.code_at(last), True))
            elif group == fitting and not forced and not trial.player:
                raise StrategyError(
                    f"The strategy never ends: {position_words(rows, board)} it plays {guess}, "
                    "which learns nothing."
                )
            elif self._is_time_up():
                self._unplayed.append([*rows, (guess, given)])
            else:
                self._play([*rows, (guess, given)], (*scores, given), group)
