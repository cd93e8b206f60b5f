"""Rows as people type them: `1122:1,0`, `RRYY 1b 0w`, `2) red, red, yellow, yellow: one black`.

`tokens` cuts each line into words, and `grammar` reads them. This module checks what they find.
"""

from brython_app.notation.grammar import Grammar
from brython_app.notation.tokens import Token, tokens_of
from brython_app.rules.board import Board, Code
from brython_app.rules.errors import InputError, quoted
from brython_app.rules.palette import NAMES
from brython_app.rules.score import Row, Score, possible_scores
from brython_app.rules.variants import Variant, variant_on
from brython_app.solver.analysis.diagnosis import Setup, setups
from brython_app.solver.bits.space import Space

MAX_ROWS = 40
MAX_TEXT = 10_000


class RowError(InputError):
    """Text is not a row, or no code could give the row its score."""


class ScoreError(RowError):
    """No code could give a row its score. Under each of `setups`, a code fits all the `rows`."""

    rows: list[Row]
    setups: list[Setup]


def row_text(row: Row) -> str:
    """Return a row as `1122:1,0`."""
    guess, (black, white) = row
    return f"{guess}:{black},{white}"


def setup_words(setup: Setup, variant: Variant) -> str:
    """Return the end of a sentence that begins "The rows would fit"."""
    if setup["name"] == "repeats":
        return "with repeats on"
    if setup["name"] == "more-colors":
        return f"with {setup['colors']} colors"
    if setup["name"] == "swapped":
        return f"with {variant.sides[0]} and {variant.sides[1]} swapped"
    if variant.has_digits:
        rule = "counts every digit that is anywhere in the code"
    else:
        rule = "gives a white for every peg whose color is anywhere in the code"
    return f"a game that {rule}, which is not the solver’s rule"


def check_length(text: str) -> None:
    """Raise RowError for more text than any game needs."""
    if len(text) > MAX_TEXT:
        raise RowError("That is more than 10 kB of text.")


def check_count(rows: int) -> None:
    """Raise RowError for more rows than any game needs."""
    if rows > MAX_ROWS:
        raise RowError(f"The solver takes {MAX_ROWS} rows at most, not {rows}.")


def check_score(board: Board, guess: Code, given: Score, variant: Variant | None = None) -> None:
    """Raise ScoreError if no code could give a guess this score."""
    check_scores(variant or variant_on(board), [(guess, given)], [""])


def check_scores(variant: Variant, rows: list[Row], places: list[str]) -> None:
    """Raise ScoreError for the first impossible score. Its message begins with that row's place."""
    board = variant.board
    for (guess, given), place in zip(rows, places, strict=True):
        if given not in possible_scores(board, guess):
            has_room = all([min(pins) >= 0 and sum(pins) <= board.pegs for _, pins in rows])
            found = setups(Space(board), rows) if has_room else []
            words = variant.score_words(given).replace(", ", " and ")
            message = f"{place}No code could give {guess} {words}."
            if found:
                ways = ", or ".join([setup_words(setup, variant) for setup in found])
                message += f" {'The rows' if len(rows) > 1 else 'It'} would fit {ways}."
            error = ScoreError(message)
            error.rows, error.setups = rows, found
            raise error


def parse_rows(
    text: str, board: Board, names: tuple[str, ...] = NAMES, variant: Variant | None = None
) -> list[Row]:
    """Return the rows in `text`, or raise RowError naming the line.

    `names` are the colors', and one may be "blank". `variant` is the named game on this board.
    """
    check_length(text)
    variant = variant or variant_on(board)
    grammar = Grammar(variant, names)
    found: list[tuple[Row, str]] = []
    skipped = ""  # Why the first line that was taken for a title is not a row.
    for number, line in enumerate(text.splitlines(), 1):
        tokens = tokens_of(line, grammar.initials)
        is_fence = line.lstrip().startswith("```") and len(tokens) < 3 and line.count("`") == 3
        if not tokens or is_fence or grammar.take_header(tokens):
            continue
        if not found and grammar.take_title(tokens):
            skipped = skipped or _place(number, line) + grammar.fault(tokens, 0)
        else:
            found += _rows_on_line(grammar, tokens, number, line, MAX_ROWS - len(found))
    if skipped and not found:
        raise RowError(skipped)
    rows = [row for row, _ in found]
    check_scores(variant, rows, [place for _, place in found])
    return rows


def parse_guess(
    text: str, board: Board, names: tuple[str, ...] = NAMES, variant: Variant | None = None
) -> Code:
    """Return the guess in `text`, or raise InputError. A guess may always repeat a color."""
    check_length(text)
    grammar = Grammar(variant or variant_on(board), names)
    return grammar.guess(tokens_of(text, grammar.initials))


def parse_code(
    text: str, board: Board, names: tuple[str, ...] = NAMES, variant: Variant | None = None
) -> Code:
    """Return the secret code in `text`, or raise InputError."""
    code = parse_guess(text, board, names, variant)
    board.check_code(code)
    return code


def _rows_on_line(
    grammar: Grammar, tokens: list[Token], number: int, line: str, room: int
) -> list[tuple[Row, str]]:
    """Return each row on a line, with the words that name its place in a message."""
    found: list[tuple[Row, str]] = []
    is_numbered = grammar.take_number(tokens, 0)
    start = 0
    while start < len(tokens):
        if len(found) == room:
            raise RowError(f"The solver takes {MAX_ROWS} rows at most, and this has more.")
        begin = tokens[start].start if start else 0
        try:
            if start and is_numbered and not grammar.take_number(tokens, start):
                raise InputError("Number every row on a line, or none.")
            guess_start = start + 1 if is_numbered else start
            read = grammar.row(tokens, guess_start)
            if read is None or grammar.is_scrap(tokens, read[1]):
                raise InputError(grammar.fault(tokens, guess_start))
        except InputError as error:
            raise RowError(_place(number, line[begin:]) + str(error)) from error
        row, start = read
        end = tokens[start].start if start < len(tokens) else len(line)
        found.append((row, _place(number, line[begin:end])))
    return found


def _place(number: int, text: str) -> str:
    return f"Line {number}, {quoted(text.strip(' ;,'))}: "
