"""`review`: how well a game's guesses went after its code."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from brython_app.notation.rows import RowError
from brython_app.rules.board import CLASSIC, Code
from brython_app.rules.score import Score, score
from brython_app.solver.analysis.cost_and_luck import worth
from brython_app.solver.analysis.grading import Grade, graded_rows
from enigma_site.library.arguments import Game, guess_of, guesses_of, variant_of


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


def review(code: Code, guesses: str | Iterable[Code], board: Game = CLASSIC) -> ReviewResult:
    """Return how well the guesses went after `code`. As one text, they are parted by spaces."""
    game = variant_of(board)
    code = guess_of(code, game)
    game.board.check_code(code)
    played = guesses_of(guesses, game)
    if not played:
        raise RowError("A review needs at least one guess.")
    if code in played[:-1]:
        raise RowError(f"Guess {played.index(code) + 1} is the code, so none can follow it.")
    figures = worth(code, played) if game.board == CLASSIC else None
    rows = tuple(
        ReviewedRow(
            guess=row["guess"],
            score=score(code, row["guess"]),
            before=row["before"],
            after=row["after"],
            grade=row["grade"],
            best=row["best"],
            could_win=row["fits"],
            cost=figures["costs"][index] if figures else None,
            luck=figures["lucks"][index] if figures else None,
            skill=row["skill"],
            sampled=row["sampled"],
        )
        for index, row in enumerate(graded_rows(game.board, code, played))
    )
    return ReviewResult(
        tries=len(played),
        won=played[-1] == code,
        par=figures["par"] if figures else None,
        cost=figures["cost"] if figures else None,
        luck=figures["luck"] if figures else None,
        to_go=figures["to_go"] if figures else None,
        rows=rows,
    )
