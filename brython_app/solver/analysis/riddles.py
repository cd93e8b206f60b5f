"""What makes some rows a riddle: one code fits them, and none can be spared."""

from typing import Literal, TypedDict

from brython_app.rules.board import Code
from brython_app.rules.score import Row, score
from brython_app.solver.analysis.prover.plan import Level
from brython_app.solver.analysis.prover.steps import level
from brython_app.solver.bits.progress import Progress, no_progress
from brython_app.solver.bits.sets import first_member, in_all_others, preferring, union, without
from brython_app.solver.bits.space import Space

_MOST_LISTED = 12


class Check(TypedDict):
    kind: Literal["check"]
    remaining: int
    spare: list[int]
    level: Level | None
    codes: list[Code]  # The first few that fit.


class LastClue(TypedDict):
    kind: Literal["clue"]
    row: Row
    remaining: int  # With that row. It is 1, unless no one row can leave only the code.


def checked(space: Space, rows: list[Row]) -> Check:
    """Return how some rows do as a riddle."""
    fitting = rest = space.fitting(rows)
    for _ in range(_MOST_LISTED):
        rest &= max(rest - 1, 0)  # This drops the first of them.
    return {
        "kind": "check",
        "remaining": fitting.bit_count(),
        "spare": spare_rows(space, rows),
        "level": level(space, rows),
        "codes": space.listed(without(fitting, rest)),
    }


def last_clue(
    space: Space, rows: list[Row], code: Code, progress: Progress = no_progress
) -> LastClue:
    """Return a row that leaves only `code`, and gives away as few of its spots as can be.

    It tries a guess. If another code would give that the same score, every guess that cannot
    tell the two apart is struck out at once. That needs the usual pins, which stay the same when
    guess and code change places.
    """
    fitting, by_score = space.fitting(rows), dict(space.split(code, space.codes))
    itself = by_score.pop(space.board.win)
    groups = [by_score[given] for given in sorted(by_score)]
    repeating = union([masks[1] for masks in space.at_least])
    guesses, tried = union(groups), []
    while guesses:
        progress(space.width - guesses.bit_count(), space.width)
        plain = preferring(guesses, without(guesses, repeating))
        choice = next(plain & group for group in groups if plain & group)
        guess = space.board.code_at(first_member(choice))
        row = guess, score(code, guess)
        rivals = without(space.scoring(row, fitting), itself)
        tried.append((rivals.bit_count(), row))
        if not rivals:
            break
        rival = space.board.code_at(first_member(rivals))
        alike = [codes & by_score.get(given, 0) for given, codes in space.split(rival, guesses)]
        guesses = without(guesses, union(alike))
    others, row = min(tried)
    return {"kind": "clue", "row": row, "remaining": others + 1}


def spare_rows(space: Space, rows: list[Row]) -> list[int]:
    """Return the rows, from 0, of which any one could go and leave the same codes."""
    fits = [space.scoring(row, space.secrets) for row in rows]
    others = in_all_others(fits, space.secrets)
    return [index for index, codes in enumerate(others) if codes & fits[index] == codes]


def shape_of(rows: list[Row], code: Code) -> str:
    """Return a text that stays the same when a riddle's colors, spots or rows are shuffled.

    It says how each row scores against each other. Now and then two unlike riddles share a shape,
    which only costs the second its place.
    """
    lines = [
        (given, len(set(guess)), sorted([(told, score(guess, other)) for other, told in rows]))
        for guess, given in rows
    ]
    return repr([len(set(code)), sorted(lines)])
