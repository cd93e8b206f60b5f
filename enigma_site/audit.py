"""Have the solver play many codes, and count its guesses."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass

from brython_app.rules.board import Board, Code
from brython_app.rules.chance import Dice
from brython_app.rules.score import Row, Score, score
from brython_app.solver.player import Player
from brython_app.solver.space import Bits


@dataclass(frozen=True)
class Audit:
    """`distribution[k]` is the number of games that took k + 1 guesses."""

    distribution: list[int]

    @property
    def games(self) -> int:
        return sum(self.distribution)

    @property
    def total(self) -> int:
        return sum(guesses * games for guesses, games in enumerate(self.distribution, 1))

    @property
    def worst(self) -> int:
        return len(self.distribution)

    @property
    def average(self) -> float:
        return self.total / self.games


def secrets(board: Board, games: int | None = None) -> list[Code]:
    """Return every code of a board, or so many seeded random ones."""
    dice = Dice(board.size)
    ranks = range(board.size) if games is None else [dice.below(board.size) for _ in range(games)]
    return [board.code_at(rank) for rank in ranks]


def audit(
    player: Player, codes: list[Code], on_cracked: Callable[[int], object] = lambda games: None
) -> Audit:
    """Play all the codes together, so that each position is searched once."""
    lengths: Counter[int] = Counter()

    def play(rows: list[Row], fitting: Bits, waiting: list[Code]) -> None:
        guess = player.choose(rows, fitting)[0].guess
        groups: dict[Score, list[Code]] = {}
        for code in waiting:
            groups.setdefault(score(code, guess), []).append(code)
        for given, group in groups.items():
            if group[0] == guess:
                lengths[len(rows) + 1] += len(group)
                on_cracked(len(group))
            else:
                play([*rows, (guess, given)], player.space.scoring((guess, given), fitting), group)

    play([], player.space.codes, codes)
    return Audit([lengths[length] for length in range(1, max(lengths) + 1)])
