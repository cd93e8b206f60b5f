"""A caller's rows. Text goes through the reader, and tuples are checked as they are."""

from collections.abc import Iterable

from brython_app.notation.reader import check_lines, read_text, rows_in
from brython_app.notation.reading import Line, scored
from brython_app.notation.rows import RowError, ScoreError, check_count, check_length, row_text
from brython_app.rules.board import Code
from brython_app.rules.score import Row
from brython_app.rules.variants import Variant
from brython_app.solver.analysis.diagnosis import SetupName, setups
from brython_app.solver.bits.space import Space
from enigma_site.library.arguments import guess_of

Rows = str | Iterable[str | Row | tuple[Code, int, int]]
"""Text, or rows like "1122:1,0", ("1122", (1, 0)) or ("1122", 1, 0)."""


def lines_of(rows: Rows, game: Variant) -> list[Line]:
    """Return what each line or item was read as, or raise InputError for the first fault."""
    if not isinstance(rows, Iterable):
        raise RowError(f"The rows are text or a list, not {rows!r}.")
    text, lines = "", list[Line]()
    for row in [rows] if isinstance(rows, str) else rows:
        match row:
            case str():
                text += row.rstrip("\r\n")
            case (str(pegs), (int(black), int(white))) | (str(pegs), int(black), int(white)):
                guess, number = guess_of(pegs, game), len(text.splitlines()) + 1
                line = scored(game, row_text((guess, (black, white))), guess, (black, white))
                lines.append({**line, "number": number})
            case _:
                raise RowError(f'A row is like "1122:1,0" or ("1122", (1, 0)), not {row!r}.')
        check_count(len(lines))
        check_length(text)
        text += "\n"  # A tuple leaves a blank line, so that each item keeps its number.
    lines = sorted(lines + read_text(text[:-1], game)["lines"], key=lambda line: line["number"])
    check_count(len(rows_in(lines)))
    try:
        check_lines(lines)
    except ScoreError as error:
        raise ScoreError(" ".join([str(error), *_ways_out(rows_in(lines), game)])) from None
    return lines


def would_fit(setup: SetupName, colors: int | None, game: Variant) -> str:
    """Return the sentence that says under which other set-up the rows would fit."""
    black, white = game.sides
    if setup == "by-slot" and game.has_digits:
        return (
            "The rows would fit a game that counts every digit that is anywhere in the code, "
            "which is not the solver’s rule."
        )
    return {
        "repeats": "The rows would fit with repeats on.",
        "more-colors": f"The rows would fit with {colors} colors.",
        "swapped": f"The rows would fit with {black} and {white} swapped.",
        "by-slot": "The rows would fit a game that gives a white for every peg whose color is "
        "anywhere in the code, which is not the solver’s rule.",
    }[setup]


def _ways_out(rows: list[Row], game: Variant) -> list[str]:
    if any(min(pins) < 0 or sum(pins) > game.board.pegs for _, pins in rows):
        return []
    return [would_fit(one["name"], one["colors"], game) for one in setups(Space(game.board), rows)]
