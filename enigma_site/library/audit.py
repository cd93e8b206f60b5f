"""Have the solver play many codes, and count its guesses."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass

from brython_app.notation.rows import row_text
from brython_app.rules.board import Board, Code
from brython_app.rules.chance import Dice
from brython_app.rules.score import Row, Score, score
from brython_app.solver.bits.space import Bits
from brython_app.solver.player import Player
from brython_app.solver.strategies import StrategyError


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
    player: Player,
    codes: list[Code],
    on_cracked: Callable[[int], object] = lambda games: None,
    first: Code | None = None,
) -> Audit:
    """Play all the codes together, so that each position is searched once.

    `first` forces the opening. A strategy whose games would never end raises StrategyError.
    """
    lengths: Counter[int] = Counter()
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
                lengths[len(rows) + 1] += len(group)
                on_cracked(len(group))
            elif left == fitting and not is_forced:
                where = "after " + " ".join(map(row_text, rows)) if rows else "at the start"
                raise StrategyError(
                    f"The strategy never ends: {where} it plays {guess}, which learns nothing."
                )
            else:
                positions.append(([*rows, (guess, given)], left, group))
    return Audit([lengths[length] for length in range(1, max(lengths) + 1)])
