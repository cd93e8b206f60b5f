"""Grade guesses: by their exact cost on the classic board, and by an estimate on the others."""

from collections.abc import Iterator
from typing import Literal, TypeAlias, TypedDict

from brython_app.rules.board import CLASSIC, Board, Code
from brython_app.rules.numbers import rounded
from brython_app.rules.score import Row, score
from brython_app.solver.analysis.estimates import Split
from brython_app.solver.analysis.reasons import Critic, Reason
from brython_app.solver.bits.progress import Progress, no_progress
from brython_app.solver.bits.sets import Bits
from brython_app.solver.greedy import Choice
from brython_app.solver.perfect import perfect_on
from brython_app.solver.player import Player
from brython_app.solver.strategies import EXPECTED, OPTIMAL

Grade: TypeAlias = Literal["best", "good", "fair", "mistake"]

GOOD_COST, FAIR_COST = 10, 25
"""The most that a good guess and a fair one may cost, in hundredths of a try."""

GOOD_SKILL, FAIR_SKILL = 85, 60
"""The least skill mark of a good guess and of a fair one, where costs are not known."""

OPENING = "1123"
"""Perfect play's first guess on the classic board. Each review needs it, and it is slow to find."""

_MOST_LISTED = 12


class Rating(TypedDict):
    """What can be said of a guess before its pins are known."""

    guess: Code
    before: int  # How many codes fit.
    fits: bool  # Whether the guess is one of them.
    flaw: Reason | None  # Why it is not, if it is not.
    reason: Reason | None  # Why `best` is better, if it is.
    grade: Grade
    best: Code  # The guess itself, if none is better.
    left: int  # Divided by `before`, the codes that it leaves on average. A win leaves none.
    best_left: int
    sampled: bool  # Whether `best` was found on a sample.
    excess: int | None  # Its total less the least total. Divided by `before`, this is its cost.
    skill: int | None  # Estimates have this mark, from 0 to 100, in place of `excess`.


class GradedRow(Rating, TypedDict):
    """A guess of a finished game."""

    kind: Literal["row"]
    index: int
    after: int
    codes: list[Code] | None  # Those that fit before it, or None if they are many.
    estimated_luck: float  # In tries. `cost_and_luck.py` has the classic board's exact luck.


class Judge:
    """The one strategy behind hints, grades and the solver's game, so that they always agree.

    It plays perfectly on the classic board. Elsewhere it leaves the fewest codes on average. Like
    a person, it may repeat a color even if the code may not.
    """

    def __init__(self, board: Board) -> None:
        self.is_exact = board == CLASSIC
        strategy = OPTIMAL if self.is_exact else EXPECTED
        self._player = Player(Board(board.pegs, board.colors), strategy)
        self._space = self._player.space
        self._secrets = self._space.codes
        if not board.repeats:
            for levels in self._space.at_least:
                self._secrets ^= self._secrets & levels[1]

    def hint(self, rows: list[Row], progress: Progress = no_progress) -> Code:
        """Return the best guess after some rows."""
        return self._choice(rows, self._fitting(rows), progress).guess

    def game(self, code: Code, progress: Progress = no_progress) -> list[Code]:
        """Return the guesses with which hints alone crack a code."""
        rows: list[Row] = []
        fitting = self._secrets
        while not rows or rows[-1][0] != code:
            guess = self._choice(rows, fitting, progress).guess
            rows.append((guess, score(code, guess)))
            fitting = self._space.scoring(rows[-1], fitting)
        return [guess for guess, _ in rows]

    def rating(self, rows: list[Row], guess: Code, progress: Progress = no_progress) -> Rating:
        """Return how good a guess is after some rows."""
        fitting = self._fitting(rows)
        return self._rating(rows, fitting, Split(self._space, guess, fitting), progress)

    def edge(self, rows: list[Row], strong: Code, weak: Code) -> Reason:
        """Return why one guess is better than another after some rows."""
        space, fitting = self._space, self._fitting(rows)
        splits = [Split(space, guess, fitting) for guess in (weak, strong)]
        return Critic(space, rows).reason(*splits)

    def graded_rows(
        self, code: Code, guesses: list[Code], progress: Progress = no_progress
    ) -> Iterator[GradedRow]:
        """Yield each guess of a game, graded."""
        rows: list[Row] = []
        fitting = self._secrets
        for guess in guesses:
            given, split = score(code, guess), Split(self._space, guess, fitting)
            after = self._space.scoring((guess, given), fitting)
            yield {
                **self._rating(rows, fitting, split, progress),
                "kind": "row",
                "index": len(rows),
                "after": after.bit_count(),
                "codes": self._space.listed(fitting) if split.count <= _MOST_LISTED else None,
                "estimated_luck": 0 if self.is_exact else split.luck(given),
            }
            rows.append((guess, given))
            fitting = after

    def _rating(self, rows: list[Row], fitting: Bits, split: Split, progress: Progress) -> Rating:
        best, sampled, excess, skill = split, False, None, None
        if self.is_exact:
            perfect, played = perfect_on(CLASSIC), [row[0] for row in rows]
            total = perfect.total_after(fitting, split.guess, played, progress)
            excess = total - perfect.total(fitting, played, progress)
            grade = _grade_of_cost(excess, split.count)
            if excess:
                best = Split(self._space, self._choice(rows, fitting, progress).guess, fitting)
        else:
            choice = self._choice(rows, fitting, progress)
            theirs, sampled = Split(self._space, choice.guess, fitting), choice.sample is not None
            skill = split.skill(theirs)
            grade = _grade_of_skill(skill)
            if theirs.left < split.left:  # A sampled search can do worse than the player.
                best = theirs
        critic = Critic(self._space, rows)
        return {
            "guess": split.guess,
            "before": split.count,
            "fits": split.fits,
            "flaw": critic.flaw(split),
            "reason": None if best is split else critic.reason(split, best),
            "grade": grade,
            "best": best.guess,
            "left": split.left,
            "best_left": best.left,
            "sampled": sampled,
            "excess": excess,
            "skill": skill,
        }

    def _choice(self, rows: list[Row], fitting: Bits, progress: Progress) -> Choice:
        if self.is_exact and not rows:
            return Choice(OPENING)
        return self._player.choose(rows, fitting, progress)

    def _fitting(self, rows: list[Row]) -> Bits:
        return self._space.fitting(rows) & self._secrets


def _grade_of_cost(excess: int, count: int) -> Grade:
    if not excess:
        return "best"
    cost = rounded(100 * excess, count)
    return "good" if cost <= GOOD_COST else "fair" if cost <= FAIR_COST else "mistake"


def _grade_of_skill(skill: int) -> Grade:
    if skill == 100:
        return "best"
    if skill >= GOOD_SKILL:
        return "good"
    return "fair" if skill >= FAIR_SKILL else "mistake"
