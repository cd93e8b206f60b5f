"""The solver as a library: `solve`, `review` and `audit`. docs/library.md is its manual.

    >>> solve(["1122:1,1", "1344:0,2"])
    SolveResult(remaining=37, guess='3511', strategy='knuth')

Bad input raises a subclass of InputError, whose message is fit to show a person.
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace

from tqdm import tqdm

from brython_app.notation.rows import RowError, ScoreError, check_count, parse_guess, parse_rows
from brython_app.rules.board import CLASSIC, Board, Code
from brython_app.rules.errors import BoardError, CodeError, InputError, quoted
from brython_app.rules.numbers import rounded
from brython_app.rules.score import Row, score
from brython_app.rules.variants import Variant, VariantError, variant_named, variant_on
from brython_app.solver.analysis.advice import Advisor
from brython_app.solver.analysis.cost_and_luck import worth
from brython_app.solver.analysis.grading import graded_rows
from brython_app.solver.bits.progress import Progress
from brython_app.solver.player import Player
from brython_app.solver.strategies import (
    NAMES,
    OPTIMAL,
    StrategyError,
    check_size,
    default_strategy,
)
from enigma_site.library import audit as auditing
from enigma_site.library import optimal
from enigma_site.library.own_strategy import Metric, OwnPlayer
from enigma_site.library.results import (
    AuditResult,
    RatedGuess,
    ReviewedRow,
    ReviewResult,
    SolveResult,
)

__all__ = [
    "AuditResult",
    "Board",
    "BoardError",
    "CodeError",
    "InputError",
    "RatedGuess",
    "ReviewResult",
    "ReviewedRow",
    "RowError",
    "ScoreError",
    "SolveResult",
    "StrategyError",
    "VariantError",
    "audit",
    "review",
    "solve",
]

MOST_GAMES = 10_000_000

Game = Board | Variant | str
"""A board, or a game by name: "classic", "super", "bulls" or "padlock"."""

Strategy = str | Metric | None
"""A strategy's name, a function of the group sizes, or None for the board's default."""

Rows = str | Iterable[str | Row | tuple[Code, int, int]]
"""Text, or rows like "1122:1,0", ("1122", (1, 0)) or ("1122", 1, 0)."""


def solve(
    rows: Rows = (),
    board: Game = CLASSIC,
    strategy: Strategy = None,
    *,
    rate: Code | None = None,
    exact: bool = False,
    progress: bool = False,
) -> SolveResult:
    """Return what fits the rows, and the next guess.

    `rate` is a guess to be rated. `exact` never samples. `progress` shows a bar on stderr.
    """
    game = variant_of(board)
    read = parse_rows(_as_text(rows, game), game.board, variant=game)
    rate = None if rate is None else _guess(rate, game)
    advisor = Advisor(_player(game.board, strategy, progress), read, exact)
    codes = advisor.count()["codes"]
    listed = None if codes is None else tuple(codes)
    result = SolveResult(advisor.remaining, None, advisor.player.strategy, tuple(read), listed)
    if not advisor.remaining:
        return _diagnosed(result, advisor)
    with _progress_bar(progress) as report:
        suggestion = advisor.suggestion(report)
    return replace(
        result,
        guess=suggestion["guess"],
        sample=suggestion["sample"],
        total=advisor.total() if strategy == OPTIMAL else None,
        rated=_rated(rate, advisor) if rate else None,
    )


def review(code: Code, guesses: str | Iterable[Code], board: Game = CLASSIC) -> ReviewResult:
    """Return how well the guesses went after `code`. As one text, they are parted by spaces."""
    game = variant_of(board)
    code = _guess(code, game)
    game.board.check_code(code)
    played = _guesses(guesses, game)
    check_count(len(played))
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
    first = None if first is None else _guess(first, game)
    if games is not None and not (type(games) is int and 1 <= games <= MOST_GAMES):
        raise InputError(f"games is a whole number from 1 to {MOST_GAMES:,}, not {games!r}.")
    player, codes = _player(game.board, strategy, progress), auditing.secrets(game.board, games)
    with tqdm(total=len(codes), unit=" games", leave=False, disable=not progress) as bar:
        found = auditing.audit(player, codes, bar.update, first)
    distribution = tuple(found.distribution)
    return AuditResult(player.strategy, found.games, found.total, found.worst, distribution)


def variant_of(board: Game) -> Variant:
    """Return the game that a `board` argument stands for."""
    if isinstance(board, Board):
        return variant_on(board)
    if not isinstance(board, Variant | str):
        raise BoardError(f"A board is a Board or a game's name, not {board!r}.")
    return variant_named(board) if isinstance(board, str) else board


def _player(board: Board, strategy: Strategy, progress: bool) -> Player:
    if callable(strategy):
        return OwnPlayer(board, strategy)
    if strategy is not None and strategy not in NAMES:
        raise StrategyError(f"A strategy is {', '.join(NAMES)} or a function, not {strategy!r}.")
    if strategy == OPTIMAL and board != CLASSIC:
        check_size(board)
        return Player(board, OPTIMAL, optimal.solve(board, progress).tree)
    return Player(board, strategy or default_strategy(board))


def _items(given: str | Iterable[object], name: str) -> list[object]:
    if not isinstance(given, Iterable):
        raise RowError(f"The {name} are text or a list, not {given!r}.")
    return list(given.split() if isinstance(given, str) else given)


def _guess(text: object, game: Variant) -> Code:
    if not isinstance(text, str):
        raise CodeError(f'A guess or a code is text, like "1122", not {text!r}.')
    return parse_guess(text, game.board, variant=game)


def _guesses(given: str | Iterable[Code], game: Variant) -> list[Code]:
    guesses = []
    for number, text in enumerate(_items(given, "guesses"), 1):
        try:
            guesses.append(_guess(text, game))
        except CodeError as error:
            raise CodeError(f"Guess {number}, {quoted(str(text))}: {error}") from error
    return guesses


def _as_text(rows: Rows, game: Variant) -> str:
    """Return rows as lines of text, so that one parser checks them in whatever form they came."""
    if isinstance(rows, str):
        return rows
    lines = []
    for row in _items(rows, "rows"):
        match row:
            case str():
                lines.append(row.rstrip("\r\n"))
            case (str(guess), (int(black), int(white))) | (str(guess), int(black), int(white)):
                lines.append(f"{_guess(guess, game)}:{black},{white}")
            case _:
                raise RowError(f'A row is like "1122:1,0" or ("1122", (1, 0)), not {row!r}.')
    return "\n".join(lines)


def _diagnosed(result: SolveResult, advisor: Advisor) -> SolveResult:
    suspects = advisor.suspects()["suspects"]
    colors = {setup["name"]: setup["colors"] for setup in advisor.setups()["setups"]}
    return replace(
        result,
        suspects=tuple(suspect["row"] + 1 for suspect in suspects),
        likely_scores=tuple(tuple(suspect["scores"]) for suspect in suspects),
        setups=tuple(colors),
        least_colors=colors.get("more-colors"),
    )


def _rated(guess: Code, advisor: Advisor) -> RatedGuess:
    rating = advisor.rating(guess)
    average = rounded(10 * rating["squares"], advisor.remaining) / 10
    total = advisor.total(guess) if advisor.space.board == CLASSIC else None
    return RatedGuess(guess, rating["largest"], average, total, rating["could_win"])


@contextmanager
def _progress_bar(is_shown: bool) -> Iterator[Progress]:
    """Yield a function that moves a bar, which only shows once a search has taken a second."""
    layout = "Searching {percentage:3.0f}%|{bar}| {remaining} left"
    with tqdm(total=1, bar_format=layout, delay=1, leave=False, disable=not is_shown) as bar:

        def report(done: int, total: int) -> None:
            bar.update(done / total - bar.n)

        yield report
