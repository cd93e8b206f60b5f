"""The ways in which a game is often other than the solver was told, and what each one changes."""

from typing import Literal, TypeAlias, TypedDict

from brython_app.rules.board import ANY_COLORS, COLOR_COUNTS, Board
from brython_app.rules.custom_board import resized, with_rules
from brython_app.rules.feedback import MarksBySpot, RightSpots, tells_elsewhere
from brython_app.rules.score import ELSEWHERE, RIGHT, UNKNOWN, Feedback, Row, Score

SetupName: TypeAlias = Literal[
    "repeats", "more-colors", "swapped", "by-slot", "once-each", "exact", "counts", "any-spots"
]


class Setup(TypedDict):
    """Another way of playing, and the size of board that goes with it."""

    name: SetupName
    colors: int
    repeats: bool


def other_setups(board: Board, rows: list[Row]) -> list[Setup]:
    """Return each single change to a game that might explain rows that fit no code."""
    rules, kind = board.rules, board.feedback
    # No row has played a new color, so they all score alike. If colors may repeat, one is enough.
    most = COLOR_COUNTS[-1] if board.colors <= COLOR_COUNTS[-1] else ANY_COLORS[-1]
    most = min(most, board.colors + (1 if board.repeats else board.pegs))
    more = [] if rules["symbols"] or board.words else list(range(board.colors + 1, most + 1))
    found: list[Setup] = []
    if not board.repeats:
        found.append({"name": "repeats", "colors": board.colors, "repeats": True})
    for colors in more:
        found.append({"name": "more-colors", "colors": colors, "repeats": board.repeats})
    others: list[tuple[SetupName, bool]] = [
        ("swapped", len(board.win) > 1),
        ("by-slot", tells_elsewhere(kind) and not kind.anywhere),
        ("once-each", kind.anywhere),
        ("exact", kind.name == Feedback.name and _has_only_blacks(rows)),
        ("counts", kind.name == MarksBySpot.name),
        ("any-spots", bool(rules["known"] or rules["never"])),
    ]
    for name, applies in others:
        if applies:
            found.append({"name": name, "colors": board.colors, "repeats": board.repeats})
    return found


def _has_only_blacks(rows: list[Row]) -> bool:
    blacks, whites = [[given[part] for _, given in rows] or [0] for part in (0, 1)]
    return max(blacks) > 0 and UNKNOWN not in blacks and max(whites) <= 0


def board_after(board: Board, setup: Setup) -> Board:
    """Return a board with one change made."""
    name, rules = setup["name"], board.rules
    if name in ("repeats", "more-colors"):
        return resized(board, board.pegs, setup["colors"], setup["repeats"])
    if name in ("by-slot", "once-each"):
        return with_rules(board, {**rules, "anywhere": name == "by-slot"})
    if name == "exact":
        return with_rules(board, {**rules, "feedback": RightSpots.name, "anywhere": False})
    if name == "counts":
        return with_rules(board, {**rules, "feedback": Feedback.name})
    return with_rules(board, {**rules, "known": [], "never": []}) if name == "any-spots" else board


def score_after(board: Board, given: Score, setup: Setup) -> Score:
    """Return what a score on a board stands for once one change is made."""
    if setup["name"] == "swapped":
        return swapped(board.feedback, given)
    if setup["name"] == "counts":
        return Feedback(board.pegs).score_of(board.feedback.text(given))
    return given[:1] if setup["name"] == "exact" else given


def swapped(feedback: Feedback, given: Score) -> Score:
    """Return a score with right and misplaced pegs the other way around."""
    if feedback.counts:
        return given[::-1]
    other = {RIGHT: ELSEWHERE, ELSEWHERE: RIGHT}
    return feedback.score_of("".join([other.get(mark, mark) for mark in feedback.text(given)]))
