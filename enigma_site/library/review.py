"""`review`: how well a game's guesses went after its code."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from brython_app.explain.graded_game import Verdict, telling_rows
from brython_app.explain.reasons import other_pins, weakness
from brython_app.notation.rows import RowError
from brython_app.rules.board import CLASSIC, Code
from brython_app.rules.score import Row, Score, score
from brython_app.rules.variants import Variant
from brython_app.solver.analysis.cost_and_luck import graded_game
from brython_app.solver.analysis.grading import Grade, GradedRow
from enigma_site.library.arguments import Game, guess_of, guesses_of, variant_of
from enigma_site.library.display import html_table
from enigma_site.library.proof import ProofStep, proof_of, terms_of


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
    reason: str | None = field(repr=False)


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
    skill: int
    verdict: str
    proof: tuple[ProofStep, ...]
    conclusion: str

    def __repr__(self) -> str:
        figures = {name: getattr(self, name) for name in ("par", "cost", "luck")}
        shown = "".join(f", {name}={one:.3f}" for name, one in figures.items() if one is not None)
        return f"ReviewResult(tries={self.tries}, won={self.won}{shown})"

    def _repr_html_(self) -> str:
        figures = ["cost", "luck"] if self.par else ["skill"]
        names = ["guess", "score", "before", "after", *figures, "grade", "best", "reason"]
        lines = [[getattr(row, name) for name in names] for row in self.rows]
        return html_table([[*names], *lines], self.verdict)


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
    reports = list(graded_game(game.board, code, played))
    (worth,) = [report for report in reports if report["kind"] == "worth"]
    figures = None if worth["is_estimate"] else worth
    scored = [(guess, score(code, guess)) for guess in played]
    grades = [report for report in reports if report["kind"] == "row"]
    steps, conclusion = proof_of(telling_rows(scored, grades, code), game)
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
            reason=_reason(row, scored, game),
        )
        for index, row in enumerate(grades)
    )
    return ReviewResult(
        tries=len(played),
        won=played[-1] == code,
        par=figures["par"] if figures else None,
        cost=figures["cost"] if figures else None,
        luck=figures["luck"] if figures else None,
        to_go=figures["to_go"] if figures else None,
        rows=rows,
        skill=worth["skill"],
        verdict=Verdict(worth).line,
        proof=steps,
        conclusion=conclusion,
    )


def _reason(row: GradedRow, rows: list[Row], game: Variant) -> str | None:
    reason, terms = row["reason"], terms_of(game)
    if reason is None:
        return None
    words = weakness(reason, terms, row["before"])
    return f"{words} {other_pins(reason, terms, rows)}" if reason["kind"] == "ruled-out" else words
