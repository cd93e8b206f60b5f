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


class Rescoring(TypedDict):
    """Another score for one row, with which a code would fit."""

    row: int  # From 0.
    score: Score
    is_slip: bool  # Whether it is one pin away from the given score, or that score swapped.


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
    found = []
    for index, groups in _without_each_row(space, rows):
        ranked = sorted([(_distance(score, rows[index][1]), score) for score, _ in groups])
        found.append((index, [score for _, score in ranked]))
    return found


def rescorings(space: Space, rows: list[Row]) -> list[Rescoring]:
    """Return every change of one score that lets a code fit, the likeliest first.

    Small mistakes are likelier than large ones. Of two such mistakes, the one that more codes
    agree with is the likelier.
    """
    ranked = []
    for index, groups in _without_each_row(space, rows):
        given = rows[index][1]
        for score, codes in groups:
            distance = max(1, _distance(score, given))
            is_slip = distance == 1 or (distance == 2 and sum(score) == sum(given))
            ranked.append((not is_slip, distance, -codes.bit_count(), index, score))
    return [
        {"row": index, "score": score, "is_slip": not is_far}
        for is_far, _, _, index, score in sorted(ranked)
    ]


def _without_each_row(space: Space, rows: list[Row]) -> list[tuple[int, list[tuple[Score, Bits]]]]:
    """Return each row without which codes fit, and those codes by the score that they give it."""
    alone = [space.scoring(row, space.codes) for row in rows]
    after = [space.codes]  # after[k] is the codes that fit the last k rows.
    for codes in alone[::-1]:
        after.append(after[-1] & codes)
    found, before = [], space.codes
    for index, (guess, _) in enumerate(rows):
        others = before & after[len(rows) - 1 - index]
        if others:
            found.append((index, list(space.split(guess, others))))
        before &= alone[index]
    return found


def _distance(score: Score, given: Score) -> int:
    """Return how far two scores are apart. Black and white swapped is the nearest of all."""
    black, white = given
    return 0 if score == (white, black) else abs(score[0] - black) + abs(score[1] - white)
