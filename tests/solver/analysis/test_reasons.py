"""Why a guess was weak, against a plain check of every code."""

import random
from collections import defaultdict

import pytest

from brython_app.rules.board import CLASSIC, Board
from brython_app.solver.analysis.facts import true_of_code
from brython_app.solver.analysis.grading import Judge
from tests.support import oracle
from tests.support.games import forgetful_game, scored


def groups(guess, codes):
    found = defaultdict(list)
    for code in codes:
        if code != guess:
            found[oracle.score(code, guess)].append(code)
    return list(found.values())


def questions(board):
    for spot in range(board.pegs):
        yield ("spot", spot), lambda code, spot=spot: code[spot]
    for color in board.digits:
        yield ("color", color), lambda code, color=color: color in code
        yield ("count", color), lambda code, color=color: code.count(color)


def settled_by(guess, codes, board):
    parts = groups(guess, codes)
    return {name for name, ask in questions(board) if all(len({*map(ask, p)}) == 1 for p in parts)}


def check(reason, weak, strong, rows, board):
    codes, kind = oracle.fitting(board, rows), reason["kind"]
    if kind == "ruled-out" and strong not in codes:
        wasted = {color for claim, color, _ in reason["facts"] if claim == "absent"}
        assert wasted
        assert not wasted & set(strong)
    else:
        assert (kind in ("ruled-out", "repeats")) == (weak not in codes and strong in codes)
    gained = settled_by(strong, codes, board) - settled_by(weak, codes, board)
    sizes = [[len(part) for part in groups(guess, codes)] or [0] for guess in (weak, strong)]
    squares = [sum(size * size for size in one) for one in sizes]
    if kind == "ruled-out":
        played, given = rows[reason["row"]]
        assert given != oracle.score(weak, played) == reason["would"]
        for fact in reason["facts"]:
            assert all(
                true_of_code(code, fact) for code in oracle.fitting(board, [(played, given)])
            )
            assert not true_of_code(weak, fact)
    elif kind == "repeats":
        assert weak not in oracle.codes_of(board)
    elif kind in ("spot", "color", "count"):
        assert (kind, reason["spot" if kind == "spot" else "color"]) in gained
    else:
        assert not gained
        if kind == "harder":
            assert max(sizes[0]) <= max(sizes[1])
            assert squares[0] <= squares[1]
        else:
            assert list(reason["sizes"]) == (squares if kind == "average" else [*map(max, sizes)])
            assert reason["sizes"][0] > reason["sizes"][1]


@pytest.mark.parametrize(
    ("board", "games"), [(CLASSIC, 30), (Board(3, 8), 10), (Board(4, 6, False), 10)], ids=repr
)
def test_every_weak_guess_has_a_reason_that_is_true_and_not_true_of_the_best(board, games):
    dice, kinds = random.Random(7), set()
    for _ in range(games):
        guesses = ["1111"[: board.pegs], *forgetful_game(board, dice)]
        for row in Judge(board).graded_rows(guesses[-1], guesses):
            assert (row["reason"] is None) == (row["grade"] == "best")
            if row["reason"]:
                kinds.add(row["reason"]["kind"])
                rows = scored(guesses[-1], *guesses[: row["index"]])
                check(row["reason"], row["guess"], row["best"], rows, board)
    assert kinds >= {"ruled-out", "spot", "largest"}


def test_a_guess_is_not_faulted_as_ruled_out_above_a_best_guess_that_is_too():
    board, guesses = Board(4, 10, False), ["1234", "5566", "7890", "1123", "9781"]
    for row in Judge(board).graded_rows("9781", guesses):
        if row["reason"]:
            rows = scored("9781", *guesses[: row["index"]])
            check(row["reason"], row["guess"], row["best"], rows, board)


def test_a_flaw_marks_the_pegs_that_it_is_about():
    flaw = Judge(CLASSIC).rating([("2255", (0, 0))], "1526")["flaw"]
    assert (flaw["row"], flaw["pegs"], flaw["row_pegs"]) == (0, [1, 2], [0, 1, 2, 3])
    flaw = Judge(Board(4, 6, False)).rating([], "1213")["flaw"]
    assert (flaw["kind"], flaw["pegs"]) == ("repeats", [0, 2])
