"""A caller's rows. Text goes through the reader, and tuples are checked as they are."""

from collections.abc import Iterable

from brython_app.notation.lines import Line, line_of, scored
from brython_app.notation.reader import Reading, check_lines, read_text, rows_in
from brython_app.notation.rows import RowError, ScoreError, check_count, check_length
from brython_app.notation.scores import Noted, Scoring
from brython_app.rules.board import Code
from brython_app.rules.custom_board import with_rules
from brython_app.rules.feedback import FOR_WORDS
from brython_app.rules.mixups import SetupName
from brython_app.rules.score import UNKNOWN, Row
from brython_app.rules.variants import Variant
from brython_app.solver.analysis.diagnosis import setups_for
from enigma_site.library.arguments import guess_of
from enigma_site.library.score import PublicRow, PublicScore, written, written_row

Rows = str | Iterable[str | PublicRow | tuple[Code, int | None, int | None]]
"""Text, or rows like "1122:1,0", ("1122", (1, 0)) or ("1122", 1, 0). See also `PublicScore`."""


def read_rows(rows: Rows, game: Variant, may_be_likeness: bool = False) -> Reading:
    """Return what each line or item was read as, or raise InputError for the first fault.

    With `may_be_likeness`, rows that the game refuses are tried with a terminal's feedback.
    """
    text, tuples = _sorted_out(rows)
    reading = _reading(text, tuples, game)
    if may_be_likeness and _refusals(reading):
        board = with_rules(
            game.board, {**game.board.rules, "feedback": FOR_WORDS, "anywhere": False}
        )
        reading = min(reading, _reading(text, tuples, game.on(board)), key=_refusals)
    read = rows_in(reading["lines"])
    check_count(len(read))
    try:
        check_lines(reading["lines"])
    except ScoreError as error:
        raise ScoreError(" ".join([str(error), *_ways_out(read, reading["variant"])])) from None
    return reading


def would_fit(setup: SetupName, colors: int | None, game: Variant) -> str:
    """Return the sentence that says under which other set-up the rows would fit."""
    black, white = game.sides
    anywhere = "gives a white for every peg whose color is anywhere in the code"
    if game.has_digits and not game.has_symbols:
        anywhere = "counts every digit that is anywhere in the code"
    return {
        "repeats": "The rows would fit with repeats on.",
        "more-colors": f"The rows would fit with {colors} colors.",
        "swapped": f"The rows would fit with {black} and {white} swapped.",
        "by-slot": f"The rows would fit a game that {anywhere}: --anywhere",
        "once-each": "The rows would fit if each peg of the code counted once: drop --anywhere",
        "exact": "The rows would fit a game that tells only the right spots: --feedback exact",
        "counts": "The rows would fit if the marks were pins, in no order: --feedback pins",
        "any-spots": "The rows would fit without --known and --never.",
    }[setup]


def _sorted_out(rows: Rows) -> tuple[str, dict[int, PublicRow]]:
    """Return the text among the rows, and the tuples by their line, which is blank in the text."""
    if not isinstance(rows, Iterable):
        raise RowError(f"The rows are text or a list, not {rows!r}.")
    text, tuples = "", dict[int, PublicRow]()
    for row in [rows] if isinstance(rows, str) else rows:
        number = len(text.splitlines()) + 1
        match row:
            case str():
                text += row.rstrip("\r\n")
            case (str(pegs), str() | int() as score):
                tuples[number] = pegs, score
            case (str(pegs), (int() | None as black, int() | None as white)) | (
                str(pegs),
                int() | None as black,
                int() | None as white,
            ):
                tuples[number] = pegs, (black, white)
            case _:
                raise RowError(f'A row is like "1122:1,0" or ("1122", (1, 0)), not {row!r}.')
        check_count(len(tuples))
        check_length(text)
        text += "\n"
    return text[:-1], tuples


def _reading(text: str, tuples: dict[int, PublicRow], game: Variant) -> Reading:
    reading = read_text(text, game)
    lines = reading["lines"]
    for number, row in tuples.items():
        lines.append({**_line(row, reading["variant"]), "number": number})
    lines.sort(key=lambda line: line["number"])
    return reading


def _line(row: PublicRow, game: Variant) -> Line:
    text, guess = written_row(row), guess_of(row[0], game)
    counts = row[1] if isinstance(row[1], tuple) else (row[1],)
    if any(isinstance(count, int) and count < 0 for count in counts):
        raise ScoreError(f"No code could give {guess} the score {written(row[1])}.")
    try:
        return scored(game, text, guess, _score(row[1], Scoring(game)))
    except RowError as error:
        return line_of("refused", text, str(error))


def _score(given: PublicScore, scoring: Scoring) -> Noted:
    if isinstance(given, str):
        if noted := scoring.in_text(given):
            return noted
        raise RowError(scoring.advice())
    counts = given if isinstance(given, tuple) else (given,)
    if len(counts) != len(scoring.counts) or counts == (None, None):
        raise RowError(scoring.advice())
    return tuple(UNKNOWN if count is None else count for count in counts), ""


def _refusals(reading: Reading) -> int:
    return sum(line["kind"] == "refused" for line in reading["lines"])


def _ways_out(rows: list[Row], game: Variant) -> list[str]:
    return [would_fit(one["name"], one["colors"], game) for one in setups_for(game.board, rows)]
