"""When no code fits: is the game another one than the solver was told, or is a row wrong?"""

from typing import TypedDict

from brython_app.rules.board import Board
from brython_app.rules.errors import BoardError
from brython_app.rules.feedback import as_pair
from brython_app.rules.mixups import Setup, board_after, other_setups, score_after, swapped
from brython_app.rules.score import UNKNOWN, Feedback, Row, Score
from brython_app.solver.bits.sets import in_all_others
from brython_app.solver.bits.space import Space

_MOST_RESCORED = 12  # For one row. Marks by spot could be changed in hundreds of ways.


class Rescoring(TypedDict):
    """Another score for one row, with which a code would fit."""

    row: int  # From 0.
    score: Score
    is_slip: bool  # Whether it is one pin away from the given score, or that score swapped.


def setups(space: Space, rows: list[Row]) -> list[Setup]:
    """Return each single change to the game that would let a code fit rows that fit none."""
    found: list[Setup] = []
    for setup in other_setups(space.board, rows):
        if setup["name"] not in [one["name"] for one in found] and _fits(space, setup, rows):
            found.append(setup)
    return found


def setups_for(board: Board, rows: list[Row]) -> list[Setup]:
    """Return `setups` for rows that were refused. None helps a score with more pins than pegs."""
    counts = [[*given, sum(given)] for _, given in rows if board.feedback.counts]
    return [] if any([max(one) > board.win[0] for one in counts]) else setups(Space(board), rows)


def _fits(space: Space, setup: Setup, rows: list[Row]) -> bool:
    try:
        board = board_after(space.board, setup)
    except BoardError:  # It would have too many codes.
        return False
    if board.size != space.board.size:
        return Space(board).fitting(rows) != 0
    codes = space.codes if setup["name"] == "any-spots" else space.secrets
    for guess, given in rows:
        row = guess, score_after(space.board, given, setup)
        codes = space.scoring(row, codes, board.feedback)
    return codes != 0


def rescorings(space: Space, rows: list[Row]) -> list[Rescoring]:
    """Return the changes of one score that let a code fit, the likeliest first.

    Small mistakes are likelier than large ones. Of two such mistakes, the one that more codes
    agree with is the likelier.
    """
    ranked, feedback = [], space.board.feedback
    for index, others in suspects(space, rows):
        for distance, score, count in others:
            is_traded = len(feedback.counts) == 2 and sum(score) == sum(rows[index][1])
            is_slip = distance <= 1 or (distance == 2 and is_traded)
            order = as_pair(feedback, score)
            ranked.append((not is_slip, max(1, distance), -count, index, order, score))
    return [
        {"row": index, "score": score, "is_slip": not is_far}
        for is_far, _, _, index, _, score in sorted(ranked)
    ]


def suspects(space: Space, rows: list[Row]) -> list[tuple[int, list[tuple[int, Score, int]]]]:
    """Return each row without which codes fit, and the scores that those codes would give it.

    The nearest score is first, and each comes between its distance and its number of codes.
    """
    secrets, feedback = space.secrets, space.board.feedback
    alone = [space.scoring(row, secrets) for row in rows]
    found = []
    for index, others in enumerate(in_all_others(alone, secrets)):
        guess, given = rows[index]
        if others:
            scores = [
                (_distance(feedback, score, given), score, codes.bit_count())
                for score, codes in space.split(guess, others)
            ]
            scores.sort(key=lambda one: (one[0], as_pair(feedback, one[1])))
            found.append((index, scores if feedback.counts else scores[:_MOST_RESCORED]))
    return found


def _distance(feedback: Feedback, score: Score, given: Score) -> int:
    """Return how far two scores are apart. Black and white swapped is the nearest of all."""
    if score == swapped(feedback, given):
        return 0
    gaps = [abs(score[at] - part) for at, part in enumerate(given) if part != UNKNOWN]
    return sum(gaps) if feedback.counts else len(gaps) - gaps.count(0)
