"""When no code fits: is the game another one than the solver was told, or is a row wrong?"""

from typing import Literal, TypeAlias, TypedDict

from brython_app.rules.board import ANY_COLORS, COLOR_COUNTS, Board
from brython_app.rules.custom_board import resized, rules_of, with_rules
from brython_app.rules.errors import BoardError
from brython_app.rules.feedback import EXACT, PINS, SLOTS, counts_of
from brython_app.rules.score import UNKNOWN, Row, Score
from brython_app.solver.bits.space import Space
from brython_app.solver.custom.marks import scoring
from brython_app.solver.custom.space import new_space

SetupName: TypeAlias = Literal[
    "repeats", "more-colors", "swapped", "by-slot", "once-each", "exact", "counts", "any-spots"
]
"""
| Name        | The rows would fit if                                                   |
|-------------|-------------------------------------------------------------------------|
| repeats     | a color could repeat                                                    |
| more-colors | there were more colors                                                  |
| swapped     | black and white changed places                                          |
| by-slot     | every misplaced peg earned a white when its color is anywhere in a code |
| once-each   | it did not: each peg of the code counted once                           |
| exact       | the game told only the right spots                                      |
| counts      | the marks were pins, in no order                                        |
| any-spots   | no spot were known or barred                                            |
"""

_MOST_RESCORED = 12  # For one row. Marks by slot could be changed in hundreds of ways.


class Setup(TypedDict):
    """Another way of playing, and the size of board on which it makes every row fit."""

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
    found: list[Setup] = []
    for setup in _candidates(space.board, rows):
        if setup["name"] not in [one["name"] for one in found] and _fits(space, setup, rows):
            found.append(setup)
    return found


def setups_for(board: Board, rows: list[Row]) -> list[Setup]:
    """Return `setups` for rows that were refused. None helps a score with more pins than pegs."""
    counts = [counts_of(given) if board.feedback.name == SLOTS else given for _, given in rows]
    if any([max(black, white, black + white) > board.pegs for black, white in counts]):
        return []
    return setups(new_space(board), rows)


def board_after(board: Board, setup: Setup) -> Board:
    """Return a board with one change made."""
    name, rules = setup["name"], rules_of(board)
    if name in ("repeats", "more-colors"):
        return resized(board, board.pegs, setup["colors"], setup["repeats"])
    if name in ("by-slot", "once-each"):
        return with_rules(board, {**rules, "anywhere": name == "by-slot"})
    if name == "exact":
        return with_rules(board, {**rules, "feedback": EXACT, "anywhere": False})
    if name == "counts":
        return with_rules(board, {**rules, "feedback": PINS})
    return with_rules(board, {**rules, "known": [], "never": []}) if name == "any-spots" else board


def score_after(given: Score, setup: Setup) -> Score:
    """Return what a score stands for once one change is made."""
    if setup["name"] == "swapped":
        return given[1], given[0]
    if setup["name"] == "exact":
        return given[0], 0
    return counts_of(given) if setup["name"] == "counts" else given


def _candidates(board: Board, rows: list[Row]) -> list[Setup]:
    rules, kind = rules_of(board), board.feedback.name
    has_blacks, has_whites = [any([given[side] > 0 for _, given in rows]) for side in (0, 1)]
    has_every_black = UNKNOWN not in [given[0] for _, given in rows]
    # No row has played a new color, so they all score alike. If colors may repeat, one is enough.
    most = COLOR_COUNTS[-1] if board.colors <= COLOR_COUNTS[-1] else ANY_COLORS[-1]
    most = min(most, board.colors + (1 if board.repeats else board.pegs))
    more = [] if rules["symbols"] or rules["words"] else list(range(board.colors + 1, most + 1))
    found: list[Setup] = []
    if not board.repeats:
        found.append({"name": "repeats", "colors": board.colors, "repeats": True})
    for colors in more:
        found.append({"name": "more-colors", "colors": colors, "repeats": board.repeats})
    others: list[tuple[SetupName, bool]] = [
        ("swapped", kind != EXACT),
        ("by-slot", kind != EXACT and not rules["anywhere"]),
        ("once-each", rules["anywhere"]),
        ("exact", kind == PINS and has_blacks and has_every_black and not has_whites),
        ("counts", kind == SLOTS),
        ("any-spots", bool(rules["known"] or rules["never"])),
    ]
    for name, applies in others:
        if applies:
            found.append({"name": name, "colors": board.colors, "repeats": board.repeats})
    return found


def _fits(space: Space, setup: Setup, rows: list[Row]) -> bool:
    try:
        board = board_after(space.board, setup)
    except BoardError:  # It would have too many codes.
        return False
    if board.size != space.board.size:
        return new_space(board).fitting(rows) != 0
    codes = space.codes if setup["name"] == "any-spots" else space.fitting([])
    for guess, given in rows:
        codes = scoring(space, board.feedback, (guess, score_after(given, setup)), codes)
    return codes != 0


def suspects(space: Space, rows: list[Row]) -> list[tuple[int, list[Score]]]:
    """Return the index of each row whose removal alone lets a code fit, with scores that would."""
    return [(index, [one[1] for one in others]) for index, others in _other_scores(space, rows)]


def rescorings(space: Space, rows: list[Row]) -> list[Rescoring]:
    """Return the changes of one score that let a code fit, the likeliest first.

    Small mistakes are likelier than large ones. Of two such mistakes, the one that more codes
    agree with is the likelier.
    """
    ranked = []
    for index, others in _other_scores(space, rows):
        for distance, score, count in others:
            is_traded = space.board.feedback.name == PINS and sum(score) == sum(rows[index][1])
            is_slip = distance <= 1 or (distance == 2 and is_traded)
            ranked.append((not is_slip, max(1, distance), -count, index, score))
    return [
        {"row": index, "score": score, "is_slip": not is_far}
        for is_far, _, _, index, score in sorted(ranked)
    ]


def _other_scores(space: Space, rows: list[Row]) -> list[tuple[int, list[tuple[int, Score, int]]]]:
    """Return each row without which codes fit, and the scores that those codes would give it.

    The nearest score is first, and each comes between its distance and its number of codes.
    """
    secrets, is_by_slot = space.fitting([]), space.board.feedback.name == SLOTS
    alone = [space.scoring(row, secrets) for row in rows]
    after = [secrets]  # after[k] is the codes that fit the last k rows.
    for codes in alone[::-1]:
        after.append(after[-1] & codes)
    found, before = [], secrets
    for index, (guess, given) in enumerate(rows):
        others = before & after[len(rows) - 1 - index]
        if others:
            scores = [
                (_distance(score, given, is_by_slot), score, codes.bit_count())
                for score, codes in space.split(guess, others)
            ]
            found.append((index, sorted(scores)[:_MOST_RESCORED] if is_by_slot else sorted(scores)))
        before &= alone[index]
    return found


def _distance(score: Score, given: Score, is_by_slot: bool) -> int:
    """Return how far two scores are apart. Black and white swapped is the nearest of all."""
    black, white = given
    if score == (white, black):
        return 0
    if is_by_slot:
        return (score[0] ^ black | score[1] ^ white).bit_count()
    return sum([abs(score[side] - given[side]) for side in (0, 1) if given[side] != UNKNOWN])
