"""The solver's commands. Each calls `enigma_site.api`, and prints its result as text or JSON."""

import json
import textwrap
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path
from typing import Any

from brython_app.notation.rows import row_text, setup_words
from brython_app.rules.board import CLASSIC, Code
from brython_app.rules.numbers import counted
from brython_app.rules.variants import Variant
from brython_app.solver.strategies import OPTIMAL
from enigma_site import api
from enigma_site.library import optimal
from enigma_site.library.results import RatedGuess, ReviewResult, SolveResult

_TREE_MODULE = '''"""Perfect play on the classic board: {total:,} guesses for all the codes.

Written by `enigma tree`. `brython_app.solver.tree` explains the form.
"""

TREE = (
{lines}
)
'''


def solve(
    board: api.Game,
    strategy: str | None,
    texts: list[str],
    as_json: bool,
    rate: Code | None = None,
    exact: bool = False,
) -> int:
    """Print what fits and the next guess. Return 1 if nothing fits."""
    result = api.solve(texts, board, strategy, rate=rate, exact=exact, progress=True)
    if as_json:
        fields = _fields(result, "remaining codes guess strategy sampled suspects")
        if strategy == OPTIMAL:
            fields["total"] = result.total
        if rate is not None:
            fields["rated"] = result.rated and _fields(result.rated, "guess largest average total")
        if not result.remaining:
            fields["setups"] = result.setups
        _show([json.dumps(fields)])
    else:
        game = api.variant_of(board)
        _show(_advice(result, game) if result.remaining else _diagnosis(result, game))
    return 0 if result.remaining else 1


def _advice(result: SolveResult, game: Variant) -> Iterator[str]:
    yield counted(result.remaining, "code fits", "codes fit") + (":" if result.codes else ".")
    if result.codes:
        # As a color 0 is the tenth, but as a digit it comes first.
        yield textwrap.fill(" ".join(sorted(result.codes) if game.has_digits else result.codes), 80)
    how = ""
    if result.sample:
        guesses, codes = result.sample
        how = f", the best of {guesses:,} guesses"
        how += f" on a sample of {codes:,} codes" if codes < result.remaining else ""
    yield f"Next guess: {result.guess} ({result.strategy}{how})"
    if result.total is not None:
        yield f"Perfect play takes {_total(result.total, result.remaining)}."
    if result.rated:
        yield from _rating(result.rated, result.remaining)


def _rating(rated: RatedGuess, remaining: int) -> Iterator[str]:
    yield (
        f"{rated.guess} {'could' if rated.could_win else 'cannot'} be the code. It leaves "
        f"{counted(rated.largest, 'code')} at most, and {rated.average:,} on average."
    )
    if rated.total is not None:
        yield f"With it next, perfect play takes {_total(rated.total, remaining)}."


def _total(total: int, remaining: int) -> str:
    return f"{counted(total, 'guess', 'guesses')} in all, {total / remaining:.3f} a code"


def _diagnosis(result: SolveResult, game: Variant) -> Iterator[str]:
    yield "No code fits." if result.suspects else "No code fits, and no single row explains it."
    for name in result.setups:
        colors = result.least_colors or game.board.colors
        way = setup_words({"name": name, "colors": colors, "repeats": game.board.repeats}, game)
        yield f"The rows would fit {way}."
    for number, scores in zip(result.suspects, result.likely_scores, strict=True):
        row = row_text(result.rows[number - 1])
        others = " ".join(f"{black},{white}" for black, white in scores)
        yield f"Row {number} ({row}) could be at fault. These would fit: {others}"


def run_review(board: api.Game, code: Code, guesses: list[Code], as_json: bool) -> int:
    """Print a game's grades, and on the classic board what its play and its luck were worth."""
    result = api.review(code, guesses, board)
    _show([json.dumps(asdict(result))] if as_json else _review(result))
    return 0


def _review(result: ReviewResult) -> Iterator[str]:
    tries = counted(result.tries, "try", "tries")
    yield f"Cracked in {tries}." if result.won else f"Not cracked in {tries}."
    if result.par is None:
        yield "Grades on this board are estimates. A skill of 100 is the best."
    else:
        to_go = "" if result.won else f", and {result.to_go:.3f} tries still to go"
        yield f"Par {result.par:.3f}, cost {result.cost:.3f}, luck {result.luck:+.3f}{to_go}."
    marks = "Skill" if result.par is None else " Cost    Luck"
    yield f" #  {'Row':<10}  {'Left':>7}  {marks}  Grade"
    for number, row in enumerate(result.rows, 1):
        marks = f"{row.skill:>5}" if row.cost is None else f"{row.cost:.3f}  {row.luck:+.3f}"
        grade = row.grade + ("" if row.best == row.guess else f" (best: {row.best})")
        played = row_text((row.guess, row.score))
        yield f"{number:>2}  {played:<10}  {row.after:>7,}  {marks}  {grade}"


def run_audit(
    board: api.Game,
    strategy: str | None,
    games: int | None,
    as_json: bool,
    first: Code | None = None,
) -> int:
    """Print how many guesses the solver takes."""
    result = api.audit(board, strategy, first=first, games=games, progress=True)
    if as_json:
        lines = [json.dumps(_fields(result, "games total worst distribution"))]
    else:
        play = f"{api.variant_of(board).board.name}, {result.strategy}"
        play += f" after {first}" if first else ""
        lines = [
            f"{play}: {result.total:,} guesses in {counted(result.games, 'game')}",
            f"{result.average:.3f} a game, and {result.worst} at worst",
            *(f"{guesses:>3}: {count:,}" for guesses, count in enumerate(result.distribution, 1)),
        ]
    _show(lines)
    return 0


def write_tree(path: Path) -> int:
    """Search the classic board afresh, and write its tree as a module."""
    path.touch()  # A path that cannot be written fails now, not after the search.
    total, tree = optimal.solve(CLASSIC, show_progress=True)
    lines = "\n".join(f'    "{line} "' for line in textwrap.wrap(tree, 90))
    path.write_text(_TREE_MODULE.format(total=total, lines=lines), "utf-8", newline="\n")
    _show([f"Wrote {path}: {total:,} guesses for {CLASSIC.size:,} codes."])
    return 0


def _fields(result: object, names: str) -> dict[str, Any]:
    return {name: getattr(result, name) for name in names.split()}


def _show(lines: Iterable[str]) -> None:
    with suppress(BrokenPipeError):  # A reader that has gone, like `head`, changes no exit status.
        print("\n".join(lines))
