"""What `audit`, `compare` and `plan` share: from their arguments to the moves of every game."""

from collections import Counter
from collections.abc import Generator
from concurrent.futures import Executor
from contextlib import ExitStack, closing

from brython_app.rules.board import Board, Code
from brython_app.rules.chance import Dice
from brython_app.rules.errors import InputError
from brython_app.rules.variants import Variant
from brython_app.solver.bits.space import members
from brython_app.solver.custom.space import space_for
from enigma_site.library.arguments import guess_of
from enigma_site.library.lab.pool import process_pool, usable_cores
from enigma_site.library.lab.trial import Move, Trial
from enigma_site.library.lab.workers import played_by, played_here
from enigma_site.library.own_strategy import CUSTOM
from enigma_site.library.players import Guesser, Strategy, player_of
from enigma_site.library.progress_bar import progress_bar

MOST_GAMES, MOST_JOBS = 10_000_000, 256

_WORTH_A_POOL = 50_000_000  # Secrets times guesses. With fewer, starting it takes what it saves.


class Games:
    """One strategy's games. Making it checks the arguments, and plays nothing yet."""

    def __init__(
        self,
        game: Variant,
        strategy: Strategy,
        player: Guesser | None,
        first: Code | None,
        count: int | None,
    ) -> None:
        first = None if first is None else guess_of(first, game)
        _check_number("games", count, MOST_GAMES)
        self.name = player_of(game, strategy, player).strategy
        secrets, self._copies = space_for(game.board).fitting([]), Counter[Code]()
        if count:
            ranks = Counter(drawn_ranks(game.board, count))
            secrets = sum(1 << rank for rank in ranks)
            self._copies.update({game.board.code_at(rank): n for rank, n in ranks.items()})
        self.count = count or secrets.bit_count()
        self.title = f"{game.board.name}, {self.count:,} {'game' if self.count == 1 else 'games'}"
        self.title += f", opening with {first}" if first else ""
        self._trial = Trial(game, strategy, player, first, secrets)

    def played(
        self, jobs: int | None, executor: Executor | None, progress: bool
    ) -> Generator[tuple[Move, int], None, None]:
        """Yield every move, with the number of games that it wins."""
        _check_number("jobs", jobs, MOST_JOBS)
        if executor is not None and not isinstance(executor, Executor):
            raise InputError(f"executor is a concurrent.futures.Executor, not {executor!r}.")
        if executor and jobs:
            raise InputError("Give jobs or an executor, not both.")
        jobs = 1 if executor else jobs or self._jobs_that_pay()
        with ExitStack() as stack:
            if executor:
                batches = played_by(executor, self._trial, cancels=True)
            elif jobs > 1:
                pool = stack.enter_context(process_pool(jobs))
                batches = played_by(pool, self._trial, cancels=False)
            else:
                batches = played_here(self._trial)
            stack.enter_context(closing(batches))
            bar = progress_bar(progress, desc=self.name, total=self.count, unit=" games")
            move_to, done = stack.enter_context(bar), 0
            for moves in batches:
                wins = [self._copies.get(guess, 1) if won else 0 for _, guess, won in moves]
                move_to(done := done + sum(wins))
                yield from zip(moves, wins, strict=True)

    def _jobs_that_pay(self) -> int:
        """A caller's function stays here, as it may print, count or draw random numbers."""
        work = self._trial.secrets.bit_count() * self._trial.game.board.size
        return usable_cores() if self.name != CUSTOM and work >= _WORTH_A_POOL else 1


def drawn_ranks(board: Board, count: int) -> list[int]:
    """Return the ranks of so many seeded random secrets. One may come more than once."""
    ranks, dice = members(space_for(board).fitting([])), Dice(board.size)
    return [ranks[dice.below(len(ranks))] for _ in range(count)]


def _check_number(name: str, number: object, most: int) -> None:
    if number is not None and not (type(number) is int and 1 <= number <= most):
        raise InputError(f"{name} is a whole number from 1 to {most:,}, not {number!r}.")
