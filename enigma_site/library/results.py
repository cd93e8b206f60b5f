"""What `enigma_site.api` returns. docs/library.md describes each field."""

from dataclasses import dataclass, field

from brython_app.rules.board import Code
from brython_app.rules.score import Row, Score
from brython_app.solver.analysis.diagnosis import SetupName
from brython_app.solver.analysis.grading import Grade


@dataclass(frozen=True)
class RatedGuess:
    """How many codes a guess would leave, and the total of perfect play that begins with it."""

    guess: Code
    largest: int
    average: float
    total: int | None
    could_win: bool


@dataclass(frozen=True)
class SolveResult:
    """What fits some rows and what to play next, or else what could be wrong."""

    remaining: int
    guess: Code | None
    strategy: str
    rows: tuple[Row, ...]
    codes: tuple[Code, ...] | None
    sample: tuple[int, int] | None = None
    total: int | None = None
    rated: RatedGuess | None = None
    suspects: tuple[int, ...] = ()
    likely_scores: tuple[tuple[Score, ...], ...] = ()
    setups: tuple[SetupName, ...] = ()
    least_colors: int | None = None

    @property
    def sampled(self) -> bool:
        return self.sample is not None

    def __repr__(self) -> str:
        names = ["remaining", "guess", "strategy"] if self.remaining else ["remaining"]
        extras = ("sampled", "total", "rated", "suspects", "setups")
        names += [name for name in extras if getattr(self, name)]
        return f"SolveResult({', '.join(f'{name}={getattr(self, name)!r}' for name in names)})"


@dataclass(frozen=True)
class ReviewedRow:
    """One guess of a game. It has a cost and luck on the classic board, and elsewhere a skill."""

    guess: Code
    score: Score
    before: int
    after: int
    grade: Grade
    best: Code
    could_win: bool = field(repr=False)
    cost: float | None = field(repr=False)
    luck: float | None = field(repr=False)
    skill: int | None = field(repr=False)
    sampled: bool = field(repr=False)


@dataclass(frozen=True)
class ReviewResult:
    """A game in tries: tries + to_go = par + cost - luck. Those four are for the classic board."""

    tries: int
    won: bool
    par: float | None
    cost: float | None
    luck: float | None
    to_go: float | None
    rows: tuple[ReviewedRow, ...]

    def __repr__(self) -> str:
        figures = {name: getattr(self, name) for name in ("par", "cost", "luck")}
        shown = "".join(f", {name}={one:.3f}" for name, one in figures.items() if one is not None)
        return f"ReviewResult(tries={self.tries}, won={self.won}{shown})"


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
