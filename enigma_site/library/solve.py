"""`solve`: what fits some rows, and what to play next."""

from collections.abc import Iterable
from concurrent.futures import Executor
from dataclasses import dataclass, field, replace
from textwrap import shorten
from typing import Unpack

from brython_app.explain.riddle_sheet import verdict
from brython_app.notation.lines import Line
from brython_app.notation.reader import rows_in
from brython_app.rules.board import CLASSIC, Code
from brython_app.rules.mixups import SetupName
from brython_app.rules.numbers import rounded
from brython_app.rules.score import Row
from brython_app.solver.analysis.advice import Advisor
from brython_app.solver.analysis.diagnosis import setups, suspects
from brython_app.solver.analysis.prover.plan import Level
from brython_app.solver.analysis.riddles import checked
from brython_app.solver.bits.space import Space
from brython_app.solver.strategies import OPTIMAL, knows_every_count
from enigma_site.library.arguments import Game, RuleKeywords, guess_of, variant_of
from enigma_site.library.display import Cells, html_table, search_bar
from enigma_site.library.given_rows import Rows, read_rows
from enigma_site.library.optimal.play import best_play
from enigma_site.library.players import LibraryPlayer, Strategy
from enigma_site.library.pool import Workers
from enigma_site.library.proof import ProofStep, proof_of
from enigma_site.library.score import PublicRow, PublicScore, public_rows, public_score

_MOST_SHOWN = 1000  # Characters of codes, in a notebook.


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
    rows: tuple[PublicRow, ...]
    codes: tuple[Code, ...] | None
    sample: tuple[int, int] | None = None
    total: int | None = None
    rated: RatedGuess | None = None
    suspects: tuple[int, ...] = ()
    likely_scores: tuple[tuple[PublicScore, ...], ...] = ()
    setups: tuple[SetupName, ...] = ()
    least_colors: int | None = None
    passed_over: tuple[tuple[int, str, str], ...] = field(default=(), compare=False)
    assumed: tuple[tuple[int, str, str], ...] = field(default=(), compare=False)
    proof: tuple[ProofStep, ...] | None = None
    conclusion: str | None = None
    spare: tuple[int, ...] | None = None
    level: Level | None = None
    verdict: str | None = None

    @property
    def sampled(self) -> bool:
        return self.sample is not None

    def __repr__(self) -> str:
        shown = ", ".join(f"{name}={getattr(self, name)!r}" for name in self._shown())
        return f"SolveResult({shown})"

    def _repr_html_(self) -> str:
        table: Cells = [[*self._shown()], [getattr(self, name) for name in self._shown()]]
        if self.codes:
            table[0].append("codes")
            table[1].append(shorten(" ".join(self.codes), _MOST_SHOWN, placeholder=" …"))
        return html_table(table)

    def _shown(self) -> list[str]:
        names = ["remaining", "guess", "strategy"] if self.remaining else ["remaining"]
        extras = ("sampled", "total", "rated", "suspects", "setups")
        return names + [name for name in extras if getattr(self, name)]


def solve(
    rows: Rows = (),
    board: Game = CLASSIC,
    strategy: Strategy = None,
    *,
    rate: Code | None = None,
    exact: bool = False,
    explain: bool = False,
    all: bool = False,
    jobs: int | None = None,
    executor: Executor | None = None,
    progress: bool = False,
    **rules: Unpack[RuleKeywords],
) -> SolveResult:
    """Return what fits the rows, and the next guess.

    `rate` is a guess to be rated. `exact` never samples. `explain` adds the proof of what
    the rows show. `all` lists the fitting codes, however many. `progress` shows a bar on stderr.
    `jobs` processes share an optimal search, or else `executor`.
    """
    workers = Workers(jobs, executor)
    is_open = rules.get("among") is not None and rules.get("feedback") is None
    reading = read_rows(rows, variant_of(board, rules), is_open)
    game, lines, read = reading["variant"], reading["lines"], rows_in(reading["lines"])
    passed = _notes(one for one in lines if one["kind"] in ("passed", "unscored"))
    assumed = _notes(one for one in lines if one["kind"] in ("row", "rule") and one["why"])
    rate = None if rate is None else guess_of(rate, game)
    advisor = Advisor(LibraryPlayer(game.board, strategy), read, exact)
    codes = advisor.space.listed(advisor.fitting) if all else advisor.count()["codes"]
    listed = None if codes is None else tuple(codes)
    result = SolveResult(
        advisor.remaining,
        None,
        advisor.player.strategy,
        public_rows(read, game.board),
        listed,
        passed_over=passed,
        assumed=assumed,
    )
    if explain:
        steps, conclusion = proof_of(read, game)
        check = checked(advisor.space, read)
        result = replace(
            result,
            proof=steps,
            conclusion=conclusion,
            spare=tuple(row + 1 for row in check["spare"]),
            level=check["level"],
            verdict=verdict(game.board, check) if read and advisor.remaining else None,
        )
    if not advisor.remaining:
        return _diagnosed(result, advisor.space, read)
    result = replace(result, rated=_rated(rate, advisor) if rate else None)
    if strategy == OPTIMAL and game.board != CLASSIC:  # The classic board has its book.
        guess, total = best_play(game.board, read, workers, progress)
        return replace(result, guess=guess, total=total)
    with search_bar(progress, "{remaining} left") as move_to:
        suggestion = advisor.suggestion(lambda done, whole: move_to(done / whole))
    result = replace(result, guess=suggestion["guess"], sample=suggestion["sample"])
    return replace(result, total=advisor.total()) if strategy == OPTIMAL else result


def _notes(lines: Iterable[Line]) -> tuple[tuple[int, str, str], ...]:
    return tuple((line["number"], line["text"], line["why"]) for line in lines)


def _diagnosed(result: SolveResult, space: Space, rows: list[Row]) -> SolveResult:
    found = suspects(space, rows)
    colors = {setup["name"]: setup["colors"] for setup in setups(space, rows)}
    return replace(
        result,
        suspects=tuple(row + 1 for row, _ in found),
        likely_scores=tuple(
            tuple(public_score(one, space.board) for _, one, _ in others) for _, others in found
        ),
        setups=tuple(colors),
        least_colors=colors.get("more-colors"),
    )


def _rated(guess: Code, advisor: Advisor) -> RatedGuess:
    rating = advisor.rating(guess)
    average = rounded(10 * rating["squares"], advisor.remaining) / 10
    is_known = advisor.space.board == CLASSIC and knows_every_count(advisor.rows)
    total = advisor.total(guess) if is_known else None
    return RatedGuess(guess, rating["largest"], average, total, rating["could_win"])
