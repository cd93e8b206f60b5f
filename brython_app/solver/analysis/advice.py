"""What the solver can say about a position, as plain data."""

from typing import Literal, TypeAlias, TypedDict

from brython_app.rules.board import Code
from brython_app.rules.feedback import as_pair
from brython_app.rules.score import Row, Score
from brython_app.solver.bits.progress import Progress, no_progress
from brython_app.solver.greedy import Choice
from brython_app.solver.perfect import perfect_on
from brython_app.solver.player import Player

MOST_LISTED = 100

Group: TypeAlias = tuple[Score, int]
"""A score, and how many fitting codes would give it."""


class CountReport(TypedDict):
    kind: Literal["count"]
    remaining: int
    codes: list[Code] | None  # None if they are too many.


class GuessReport(TypedDict):
    kind: Literal["guess"]
    guess: Code
    sample: tuple[int, int] | None  # How many guesses and codes were weighed, if not all.


class ReasonsReport(TypedDict):
    kind: Literal["reasons"]
    groups: list[Group]
    chances: list[list[int]]  # For each spot and color, how many fitting codes have it there.


class RuledOutReport(TypedDict):
    kind: Literal["ruled-out"]
    colors: str  # The digits that are in no fitting code.


class RatingReport(TypedDict):
    """How well a guess would do: the player's own, or the best one that could be the code."""

    kind: Literal["rated", "contender"]
    guess: Code
    could_win: bool
    largest: int
    squares: int  # Divided by the number of fitting codes, this is how many it leaves on average.
    groups: list[Group]


class Advisor:
    """Answers questions about one position, and runs each search only once."""

    def __init__(self, player: Player, rows: list[Row], in_full: bool = False) -> None:
        self.player, self.rows, self.in_full = player, rows, in_full
        self.space = player.space
        self.fitting = self.space.fitting(rows)
        self.remaining = self.fitting.bit_count()
        self._choices: dict[bool, Choice] = {}

    def count(self, most: int = MOST_LISTED) -> CountReport:
        """Return how many codes fit, and which if they are few."""
        codes = self.space.listed(self.fitting) if self.remaining <= most else None
        return {"kind": "count", "remaining": self.remaining, "codes": codes}

    def suggestion(self, progress: Progress = no_progress, must_fit: bool = False) -> GuessReport:
        """Return the best guess, or with `must_fit` the best that could be the code."""
        if must_fit not in self._choices:
            found = self.player.choose(self.rows, self.fitting, progress, self.in_full, must_fit)
            self._choices[must_fit] = found
        best = self._choices[must_fit]
        return {"kind": "guess", "guess": best.guess, "sample": best.sample}

    def reasons(self, guess: Code) -> ReasonsReport:
        """Return how a guess splits the fitting codes, and where their colors are."""
        chances = [[(mask & self.fitting).bit_count() for mask in spot] for spot in self.space.at]
        return {"kind": "reasons", "groups": self._groups(guess), "chances": chances}

    def ruled_out(self) -> RuledOutReport:
        """Return the colors that are in no fitting code."""
        digits, at_least = self.space.board.digits, self.space.at_least
        absent = [digits[c] for c in range(len(digits)) if not at_least[c][0] & self.fitting]
        return {"kind": "ruled-out", "colors": "".join(absent)}

    def could_win(self, guess: Code) -> bool:
        """Return whether a guess is one of the fitting codes."""
        return self.space.scoring((guess, self.space.board.win), self.fitting) != 0

    def rating(self, guess: Code, kind: Literal["rated", "contender"] = "rated") -> RatingReport:
        """Return how many codes a guess would leave."""
        groups = self._groups(guess)
        sizes = [size for _, size in groups]
        return {
            "kind": kind,
            "guess": guess,
            "could_win": self.could_win(guess),
            "largest": max(sizes),
            "squares": sum([size * size for size in sizes]),
            "groups": groups,
        }

    def total(self, guess: Code | None = None, progress: Progress = no_progress) -> int:
        """Return the guesses that perfect play needs for all the fitting codes together.

        If a guess is given, it is played first.
        """
        perfect, played = perfect_on(self.space.board), [one for one, _ in self.rows]
        if guess:
            return perfect.total_after(self.fitting, guess, played, progress)
        return perfect.total(self.fitting, played, progress)

    def _groups(self, guess: Code) -> list[Group]:
        split = self.space.split(guess, self.fitting)
        groups = [(given, codes.bit_count()) for given, codes in split]
        feedback = self.space.board.feedback
        return (
            groups
            if feedback.is_usual
            else sorted(groups, key=lambda one: as_pair(feedback, one[0]))
        )
