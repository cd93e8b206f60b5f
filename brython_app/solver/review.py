"""A finished game, judged guess by guess."""

from collections.abc import Iterator

from brython_app.rules.board import Board, Code
from brython_app.rules.numbers import rounded
from brython_app.rules.score import Row, Score, score
from brython_app.solver.advice import Report
from brython_app.solver.kernel import Progress
from brython_app.solver.player import Player
from brython_app.solver.search import no_progress
from brython_app.solver.space import Bits, Space
from brython_app.solver.strategies import EXPECTED, default_strategy

_FEW = 12


class Split:
    """How a guess divides the codes that fit. `left` / `count` is what it leaves on average."""

    def __init__(self, space: Space, guess: Code, fitting: Bits) -> None:
        win = (space.board.pegs, 0)
        sizes = [(given, group.bit_count()) for given, group in space.split(guess, fitting)]
        self.count = sum([size for _, size in sizes])
        # A win counts as leaving no code at all, so that it beats leaving one.
        self._groups = [(given, size, 0 if given == win else size) for given, size in sizes]
        self.left = sum([size * left for _, size, left in self._groups])

    def skill(self, best: "Split") -> int:
        """Return what the best guess leaves, as a percentage of what this one does."""
        return 100 if self.left <= best.left else min(99, rounded(100 * best.left, self.left))

    def luck(self, given: Score) -> int:
        """Return the percentage of codes that would have left more than `given`, ties as half."""
        got = max([left for one, _, left in self._groups if one == given])
        worse = sum([size for _, size, left in self._groups if left > got])
        same = sum([size for _, size, left in self._groups if left == got])
        return rounded(100 * (2 * worse + same), 2 * self.count)


def review(
    board: Board, code: Code, guesses: list[Code], progress: Progress = no_progress
) -> Iterator[Report]:
    """Yield a "row" for each guess, and then a "summary"."""
    judge = Player(board, EXPECTED)
    space, fitting = judge.space, judge.space.codes
    rows: list[Row] = []
    known_after = None
    for guess in guesses:
        given = score(code, guess)
        choice = judge.choose(rows, fitting, progress)[0]
        mine, best = Split(space, guess, fitting), Split(space, choice.guess, fitting)
        # A sampled search can miss the player's guess, and no-repeats boards never suggest some.
        best_guess, best = (guess, mine) if mine.left <= best.left else (choice.guess, best)
        after = space.scoring((guess, given), fitting)
        remaining = after.bit_count()
        yield {
            "kind": "row",
            "index": len(rows),
            "before": mine.count,
            "after": remaining,
            "codes_before": space.listed(fitting) if mine.count <= _FEW else None,
            "codes_after": space.listed(after) if remaining <= _FEW else None,
            "verdict": verdict(board, guess, rows),
            "left": mine.left,
            "best": best_guess,
            "best_left": best.left,
            "sampled": choice.sample is not None,
            "skill": mine.skill(best),
            "luck": mine.luck(given),
        }
        rows.append((guess, given))
        fitting = after
        if remaining == 1 and known_after is None:
            known_after = len(rows)
    solver = Player(board, default_strategy(board)).game(code, progress)
    yield {"kind": "summary", "known_after": known_after, "solver": [guess for guess, _ in solver]}


def verdict(board: Board, guess: Code, earlier: list[Row]) -> str:
    """Return a sentence on whether a guess could have been the code."""
    for number, (played, given) in enumerate(earlier, 1):
        would = score(guess, played)
        if would != given:
            return (
                f"Row {number} had ruled this out. If this were the code, that row would have "
                f"scored {would[0]} solid and {would[1]} open, not {given[0]} and {given[1]}."
            )
    if not board.repeats and len(set(guess)) < board.pegs:
        return "This could not be the code: it repeats a color, and the code does not."
    return "This could have been the code."
