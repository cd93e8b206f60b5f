"""`audit`: have the solver play many codes, and count its guesses."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from tqdm import tqdm

from brython_app.notation.rows import row_text
from brython_app.rules.board import CLASSIC, Board, Code
from brython_app.rules.chance import Dice
from brython_app.rules.errors import InputError
from brython_app.rules.score import Row, Score, score
from brython_app.solver.bits.space import Bits
from brython_app.solver.player import Player
from brython_app.solver.strategies import StrategyError
from enigma_site.library.arguments import Game, Strategy, guess_of, player_of, variant_of

MOST_GAMES = 10_000_000


@dataclass(frozen=True)
class AuditResult:
    """`distribution[k]` is the number of games that took k + 1 guesses."""

    strategy: str
    games: int
    total: int
    worst: int
    distribution: tuple[int, ...]

    @property
    def average(self) -> float:
        return self.total / self.games


def audit(
    board: Game = CLASSIC,
    strategy: Strategy = None,
    *,
    first: Code | None = None,
    games: int | None = None,
    progress: bool = False,
) -> AuditResult:
    """Return how many guesses a strategy takes on every code, or on `games` seeded random ones.

    `first` forces the opening. `progress` shows a bar on stderr.
    """
    game = variant_of(board)
    first = None if first is None else guess_of(first, game)
    if games is not None and not (type(games) is int and 1 <= games <= MOST_GAMES):
        raise InputError(f"games is a whole number from 1 to {MOST_GAMES:,}, not {games!r}.")
    player, codes = player_of(game.board, strategy), secrets(game.board, games)
    lengths: Counter[int] = Counter()
    with tqdm(total=len(codes), unit=" games", leave=False, disable=not progress) as bar:
        for length, count in _wins(player, codes, first):
            lengths[length] += count
            bar.update(count)
    total, worst = sum(length * count for length, count in lengths.items()), max(lengths)
    distribution = tuple(lengths[length] for length in range(1, worst + 1))
    return AuditResult(player.strategy, len(codes), total, worst, distribution)


def secrets(board: Board, games: int | None = None) -> list[Code]:
    """Return every code of a board, or so many seeded random ones."""
    dice = Dice(board.size)
    ranks = range(board.size) if games is None else [dice.below(board.size) for _ in range(games)]
    return [board.code_at(rank) for rank in ranks]


def _wins(player: Player, codes: list[Code], first: Code | None) -> Iterator[tuple[int, int]]:
    """Yield the number of guesses for each win, and how many of the games end with it.

    All the codes are played together, so that each position is searched once.
    """
    positions: list[tuple[list[Row], Bits, list[Code]]] = [([], player.space.codes, codes)]
    while positions:
        rows, fitting, waiting = positions.pop()
        is_forced = first is not None and not rows
        guess = first if first and is_forced else player.choose(rows, fitting)[0].guess
        groups: dict[Score, list[Code]] = {}
        for code in waiting:
            groups.setdefault(score(code, guess), []).append(code)
        for given, group in groups.items():
            left = player.space.scoring((guess, given), fitting)
            if group[0] == guess:
                yield len(rows) + 1, len(group)
            elif left == fitting and not is_forced:
                where = "after " + " ".join(map(row_text, rows)) if rows else "at the start"
                raise StrategyError(
                    f"The strategy never ends: {where} it plays {guess}, which learns nothing."
                )
            else:
                positions.append(([*rows, (guess, given)], left, group))
