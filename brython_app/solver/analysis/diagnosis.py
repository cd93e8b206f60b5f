"""When no code fits: is the game another one than the solver was told, or is a row wrong?"""

from typing import Literal, TypeAlias, TypedDict

from brython_app.rules.board import COLOR_COUNTS, Board
from brython_app.rules.score import Row, Score
from brython_app.solver.bits.space import Bits, Space, exact_counts

SetupName: TypeAlias = Literal["repeats", "more-colors", "swapped", "by-slot"]


class Setup(TypedDict):
    """Another way of playing, and the board on which it makes every row fit."""

    name: SetupName
    colors: int
    repeats: bool


def setups(space: Space, rows: list[Row]) -> list[Setup]:
    """Return each single change to the game that would let a code fit rows that fit none."""
    board = space.board
    found: list[Setup] = []
    if not board.repeats and Space(Board(board.pegs, board.colors)).fitting(rows):
        found.append({"name": "repeats", "colors": board.colors, "repeats": True})
    colors = _least_colors(board, rows)
    if colors:
        found.append({"name": "more-colors", "colors": colors, "repeats": board.repeats})
    if space.fitting([(guess, (white, black)) for guess, (black, white) in rows]):
        found.append({"name": "swapped", "colors": board.colors, "repeats": board.repeats})
    if _fitting_by_slot(space, rows):
        found.append({"name": "by-slot", "colors": board.colors, "repeats": board.repeats})
    return found


def _least_colors(board: Board, rows: list[Row]) -> int:
    """Return the least number of colors above the board's with which a code fits, or 0."""
    # No row has played a new color, so they all score alike. If colors may repeat, one is enough.
    most = min(board.colors + (1 if board.repeats else board.pegs), COLOR_COUNTS[-1])
    for colors in range(board.colors + 1, most + 1):
        if Space(Board(board.pegs, colors, board.repeats)).fitting(rows):
            return colors
    return 0


def _fitting_by_slot(space: Space, rows: list[Row]) -> Bits:
    """Return the codes that fit if every peg whose color is anywhere in the code earns a pin."""
    codes = space.codes
    for guess, (black, white) in rows:
        colors = space.colors_of(guess)
        has_color = [space.at_least[color][0] for color in colors]
        codes = exact_counts(has_color, space.by_black(colors, codes)[black])[black + white]
    return codes


def suspects(space: Space, rows: list[Row]) -> list[tuple[int, list[Score]]]:
    """Return the index of each row whose removal alone lets a code fit, with scores that would."""
    alone = [space.scoring(row, space.codes) for row in rows]
    after = [space.codes]  # after[k] is the codes that fit the last k rows.
    for codes in alone[::-1]:
        after.append(after[-1] & codes)
    found, before = [], space.codes
    for index, (guess, given) in enumerate(rows):
        others = before & after[len(rows) - 1 - index]
        if others:
            found.append(
                (index, _likeliest_first([s for s, _ in space.split(guess, others)], given))
            )
        before &= alone[index]
    return found


def _likeliest_first(scores: list[Score], given: Score) -> list[Score]:
    """Put the score with black and white swapped first, then the smallest miscounts."""
    black, white = given
    return sorted(
        scores, key=lambda s: 0 if s == (white, black) else abs(s[0] - black) + abs(s[1] - white)
    )
