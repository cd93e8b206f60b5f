"""A strategy played against many codes together, so that each position is searched once.

Workers can share the branches. A task plays for a moment, and hands back its moves and the branches
that it did not get to. Those become new tasks. So any number of workers is kept busy, however
uneven the branches are.
"""

import os
from collections.abc import Generator
from concurrent.futures import Future
from dataclasses import dataclass
from functools import lru_cache
from pickle import PicklingError, loads
from queue import SimpleQueue
from threading import Lock
from time import monotonic

import cloudpickle

from brython_app.rules.board import Code
from brython_app.rules.score import Row, Score
from brython_app.rules.variants import Variant
from brython_app.solver.bits.sets import Bits
from brython_app.solver.greedy import Choice
from brython_app.solver.strategies import StrategyError
from enigma_site.library.lab.callers_player import CallersPlayer, Guesser, Move
from enigma_site.library.players import LibraryPlayer, Strategy, position_words
from enigma_site.library.pool import Pool

Branch = list[Row]
"""The rows that lead to a position. Its games have no bearing on any other branch's."""

_Played = tuple[list[Move], list[Branch]]

_TASK_SECONDS = 0.2
_TASKS_FROM_ONE = 4

_solver = Lock()  # It keeps what it last worked on, so a worker's threads take turns.


class CannotShareError(Exception):
    """A caller's player keeps state or draws random numbers, so its games cannot share a call."""


@dataclass(frozen=True)
class Trial:
    """Who plays which secrets. It is all that a worker needs to play any branch."""

    game: Variant
    strategy: Strategy
    player: Guesser | None
    first: Code | None
    secrets: Bits
    sheet: dict[Bits, Code] | None = None  # The guess for each set, if all are known already.


class Runner:
    """Plays the branches of one trial."""

    def __init__(self, trial: Trial) -> None:
        self._trial = trial
        self._player = LibraryPlayer(trial.game.board, trial.strategy)
        self._callers = CallersPlayer(trial.game, trial.player) if trial.player else None
        self._space, self._board = self._player.space, trial.game.board
        self._moves: list[Move] = []
        self._unplayed: list[Branch] = []
        self._deadline = 0.0

    def play(self, branches: list[Branch], seconds: float) -> _Played:
        """Play for about so long. Return at least one move, and the branches that are left."""
        self._moves, self._unplayed, self._deadline = [], [], monotonic() + seconds
        for rows in branches:
            if self._is_time_up():
                self._unplayed.append(rows)
            else:
                self._play(rows, tuple(given for _, given in rows), self._space.fitting(rows))
        if self._callers:
            self._callers.watch.check()
            self._check_purity(self._callers)
        return self._moves, self._unplayed

    def _choice(self, rows: Branch, fitting: Bits) -> Choice:
        if self._trial.sheet:
            return Choice(self._trial.sheet[fitting])
        if not self._callers:
            return self._player.choose(rows, fitting)
        guess = self._callers.guess(rows, fitting)
        self._check_purity(self._callers)
        return Choice(guess)

    def _check_purity(self, player: CallersPlayer) -> None:
        if not player.watch.is_pure:
            raise CannotShareError

    def _is_time_up(self) -> bool:
        return bool(self._moves) and monotonic() >= self._deadline

    def _play(self, rows: Branch, scores: tuple[Score, ...], fitting: Bits) -> None:
        trial, board = self._trial, self._board
        forced = None if rows else trial.first
        choice = Choice(forced) if forced else self._choice(rows, fitting)
        guess, is_sampled, index = choice.guess, choice.sample is not None, len(self._moves)
        self._moves.append((scores, guess, 0, is_sampled))
        for given, group in self._space.split(guess, fitting):
            if not group & trial.secrets:
                continue
            last = group.bit_length() - 1
            if given == board.win:
                self._moves[index] = (scores, guess, 1, is_sampled)
            elif group == 1 << last and not trial.player:  # Every strategy plays the one code left.
                self._moves.append(((*scores, given), board.code_at(last), 1, False))
            elif group == fitting and not forced and not trial.player:
                raise StrategyError(
                    f"The strategy never ends: {position_words(rows, board)} it plays {guess}, "
                    "which learns nothing."
                )
            elif self._is_time_up():
                self._unplayed.append([*rows, (guess, given)])
            else:
                self._play([*rows, (guess, given)], (*scores, given), group)


def played_here(trial: Trial) -> Generator[list[Move], None, None]:
    """Yield all of a trial's moves, some at a time, and always in the same order."""
    runner = Runner(trial)
    branches: list[Branch] = [[]]
    while branches:
        moves, branches = runner.play(branches, _TASK_SECONDS)
        yield moves


def played_by(pool: Pool, trial: Trial) -> Generator[list[Move], None, None]:
    """Yield all of a trial's moves as they come in."""
    packed = _packed(trial)
    waiting: set[Future[_Played]] = set()
    finished: SimpleQueue[Future[_Played]] = SimpleQueue()

    def submit(branches: list[Branch], seconds: float) -> None:
        future = pool.executor.submit(_task, packed, branches, seconds)
        waiting.add(future)
        future.add_done_callback(finished.put)

    try:
        submit([[]], 0)  # Only the opening, which all the workers are waiting for.
        while waiting:
            future = finished.get()
            waiting.remove(future)
            moves, branches = future.result()
            for start in range(min(_TASKS_FROM_ONE, len(branches))):
                submit(branches[start::_TASKS_FROM_ONE], _TASK_SECONDS)
            yield moves
    finally:
        for future in waiting if pool.cancels else ():
            future.cancel()


def _packed(trial: Trial) -> bytes:
    """Return the trial as bytes, which any executor can send, even if it holds a lambda.

    They differ each time, so that no worker answers from what it kept of an earlier audit.
    """
    try:
        return bytes(cloudpickle.dumps((trial, os.getpid(), os.urandom(16))))
    except (PicklingError, TypeError) as error:
        if trial.player:
            raise CannotShareError from error
        raise StrategyError(f"The function cannot be sent to a worker: {error}.") from error


def _task(packed: bytes, branches: list[Branch], seconds: float) -> _Played:
    with _solver:
        return _runner(packed).play(branches, seconds)


@lru_cache(maxsize=1)
def _runner(packed: bytes) -> Runner:
    trial, sender, _ = loads(packed)
    if trial.player and sender == os.getpid():  # A thread would disturb the caller's own state.
        raise CannotShareError
    return Runner(trial)
