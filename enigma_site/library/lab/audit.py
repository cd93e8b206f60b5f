"""`audit`: count a strategy's guesses on many codes. `compare` and `plan` play the same way."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Executor
from contextlib import closing, suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import TypeVar, Unpack

from brython_app.rules.board import CLASSIC, Board, Code
from brython_app.rules.chance import Dice
from brython_app.rules.numbers import counted
from brython_app.rules.variants import Variant
from brython_app.solver.bits.sets import members
from brython_app.solver.bits.space import space_of
from brython_app.solver.strategies import OPTIMAL, StrategyError, check_size
from enigma_site.library.arguments import Game, RuleKeywords, check_number, guess_of, variant_of
from enigma_site.library.display import Cells, MoveTo, html_table, progress_bar
from enigma_site.library.lab.callers_player import CallersPlayer, Guesser, Move
from enigma_site.library.lab.trial import CannotShareError, Trial, played_by, played_here
from enigma_site.library.optimal.play import MOST_WITHIN, whole_sheet
from enigma_site.library.players import CUSTOM, LibraryPlayer, Strategy
from enigma_site.library.pool import Workers, pool_of

MOST_GAMES = 10_000_000
ONLY_OPTIMAL = "Only the strategy optimal can be kept within a number of guesses."

_WORTH_A_POOL = 50_000_000  # Secrets times guesses. With fewer, starting it takes what it saves.

_T = TypeVar("_T")


@dataclass(frozen=True)
class AuditResult:
    """`distribution[k]` is the number of games that took k + 1 guesses.

    With `sampled`, some guess was the best of a sample, so the strategy's rule may choose another.
    """

    strategy: str
    games: int
    total: int
    worst: int
    distribution: tuple[int, ...]
    sampled: bool = False

    @property
    def average(self) -> float:
        return self.total / self.games

    def __repr__(self) -> str:
        shown = ", ".join(f"{name}={one!r}" for name, one in vars(self).items() if one is not False)
        return f"AuditResult({shown})"

    def _repr_html_(self) -> str:
        return html_table(table_of([self]), " ".join(notes_on([self])))


def audit(
    board: Game = CLASSIC,
    strategy: Strategy = None,
    *,
    player: Guesser | None = None,
    first: Code | None = None,
    within: int | None = None,
    games: int | None = None,
    jobs: int | None = None,
    executor: Executor | None = None,
    progress: bool = False,
    **rules: Unpack[RuleKeywords],
) -> AuditResult:
    """Return how many guesses a strategy takes on every code, or on `games` seeded random ones.

    `player` is a function of the rows and the fitting codes, in place of a strategy. `first` forces
    the opening. `within` asks for optimal play that never takes more guesses than that. `jobs`
    processes do the work, or else `executor`. `progress` shows a bar on stderr.
    """
    chosen = Games(variant_of(board, rules), strategy, player, first, games, within)
    return chosen.played(partial(result_of, chosen.name), Workers(jobs, executor), progress)


def result_of(name: str, moves: Iterable[Move]) -> AuditResult:
    """Return the figures of the games that some moves make up."""
    lengths: Counter[int] = Counter()
    sampled = False
    for scores, _, wins, is_sampled in moves:
        sampled |= is_sampled
        lengths[len(scores) + 1] += wins
    total, worst = sum(length * count for length, count in lengths.items()), max(lengths)
    distribution = tuple(lengths[length] for length in range(1, worst + 1))
    return AuditResult(name, lengths.total(), total, worst, distribution, sampled)


def notes_on(results: Iterable[AuditResult]) -> list[str]:
    """Return a sentence for each strategy that sampled."""
    return [
        f"Where there was too much to weigh, {one.strategy} chose its guess on a sample."
        for one in results
        if one.sampled
    ]


def table_of(results: Sequence[AuditResult]) -> Cells:
    """Return a line for each result. A numbered column counts the games of so many guesses."""
    longest = max(one.worst for one in results)
    table: Cells = [["strategy", "total", "average", "worst", *range(1, longest + 1)]]
    for one in results:
        counts = [*one.distribution, *[0] * (longest - one.worst)]
        table.append([one.strategy, one.total, one.average, one.worst, *counts])
    return table


class Games:
    """One strategy's games. Making it checks the arguments, and plays nothing yet."""

    def __init__(
        self,
        game: Variant,
        strategy: Strategy,
        player: Guesser | None,
        first: Code | None,
        count: int | None,
        within: int | None,
    ) -> None:
        first = None if first is None else guess_of(first, game)
        check_number("games", count, MOST_GAMES)
        check_number("within", within, MOST_WITHIN)
        if within and (player is not None or strategy not in (None, OPTIMAL)):
            raise StrategyError(ONLY_OPTIMAL)
        strategy, self._within = OPTIMAL if within else strategy, within
        if strategy == OPTIMAL:
            check_size(game.board)
        if player is not None and strategy is not None:
            raise StrategyError("Give a strategy or a player, not both.")
        if player is not None and not callable(player):
            raise StrategyError(f"A player is a function of (rows, fitting), not {player!r}.")
        self.name = CUSTOM if player else LibraryPlayer(game.board, strategy).strategy
        secrets, self._copies = space_of(game.board).fitting([]), Counter[Code]()
        self._drawn = drawn_ranks(game.board, count) if count else []
        if count:
            ranks = Counter(self._drawn)
            secrets = sum(1 << rank for rank in ranks)
            self._copies.update({game.board.code_at(rank): n for rank, n in ranks.items()})
        self.count = count or secrets.bit_count()
        self.title = f"{game.board.name}, {counted(self.count, 'game')}"
        self.title += f", opening with {first}" if first else ""
        self._trial = Trial(game, strategy, player, first, secrets)

    def played(
        self,
        gather: Callable[[Iterable[Move]], _T],
        workers: Workers,
        progress: bool,
        as_tree: bool = False,
    ) -> _T:
        """Play, and return what `gather` makes of all the moves. They may be too many to keep.

        With `as_tree`, each position has one move, even for a player that draws random numbers.
        """
        trial, board = self._trial, self._trial.game.board
        if self.name == OPTIMAL and (board != CLASSIC or self._within):  # The book has the rest.
            sheet = whole_sheet(board, trial.first, self._within, workers, progress)
            trial, workers = replace(trial, sheet=sheet), Workers(1, None)
        # A caller's function stays here unless told otherwise, as it may print or count.
        pays = self.name != CUSTOM and trial.secrets.bit_count() * board.size >= _WORTH_A_POOL
        with progress_bar(progress, desc=self.name, total=self.count, unit=" games") as move_to:
            with suppress(CannotShareError), pool_of(workers, pays) as pool:
                if pool or not trial.player:
                    with closing(played_by(pool, trial) if pool else played_here(trial)) as batches:
                        return gather(self._counted(batches, move_to))
            assert trial.player  # Only a caller's player has its games played one by one.
            secrets = [board.code_at(rank) for rank in self._drawn or members(trial.secrets)]
            player = CallersPlayer(trial.game, trial.player)
            return gather(player.games(secrets, trial.first, as_tree, move_to))

    def _counted(self, batches: Iterable[list[Move]], move_to: MoveTo) -> Iterator[Move]:
        """Yield the moves, and move the bar. A secret that was drawn twice is won twice."""
        done = 0
        for moves in batches:
            for scores, guess, wins, is_sampled in moves:
                wins *= self._copies.get(guess, 1)
                done += wins
                yield scores, guess, wins, is_sampled
            move_to(done)


def drawn_ranks(board: Board, count: int) -> list[int]:
    """Return the ranks of so many seeded random secrets. One may come more than once."""
    ranks, dice = members(space_of(board).fitting([])), Dice(board.size)
    return [ranks[dice.below(len(ranks))] for _ in range(count)]
