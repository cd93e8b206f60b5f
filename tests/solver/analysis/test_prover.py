"""Proofs and levels, against a plain check of every code."""

import random
from collections import Counter
from itertools import pairwise

import pytest

from brython_app.rules.board import CLASSIC, Board
from brython_app.rules.score import UNKNOWN
from brython_app.solver.analysis.hints import fact_hint
from brython_app.solver.analysis.prover import plan
from brython_app.solver.analysis.prover.steps import deductions, level, proof
from brython_app.solver.bits.space import space_of
from tests.support import kinds, oracle
from tests.support.games import scored
from tests.support.proofs import agreeing, having, riddles, rows_of, secrets

BOARDS = {
    CLASSIC: 50,
    Board(3, 10): 15,
    Board(4, 7, False): 20,
    Board(5, 4): 15,
    Board(5, 5, False): 10,
    Board(2, 3): 5,
    kinds.board_of(3, 5, known=[(2, "3")], never=[(0, "1")]): 8,
    **{kinds.board_of(4, 4, **rules): 12 for rules in kinds.KINDS.values()},
}
CLAIMS = {
    "all": lambda code, guess: sum(oracle.score(code, guess)),
    "black": lambda code, guess: oracle.score(code, guess)[0],
    "white": lambda code, guess: oracle.score(code, guess)[1],
}


def fitting(board, codes, rows):
    return codes.intersection(*(agreeing(board, row) for row in rows))


def on_the_board(board, known):
    """Return the codes that a reader cannot rule out by looking at the notes."""
    facts = []
    for spot, (colors, placed) in enumerate(zip(known["spots"], known["placed"], strict=True)):
        facts += [("not-in-spot", color, spot) for color in board.digits if color not in colors]
        facts += [] if placed == "." else [("in-spot", placed, spot)]
    for color, least, most in zip(board.digits, known["least"], known["most"], strict=True):
        facts += [("at-least", color, least), ("at-most", color, most)]
    assert len(known["spots"]) == board.pegs
    return having(board, secrets(board), facts)


def checked(board, rows, codes, deduction):
    """Check a deduction and its grounds. Return the codes that it leaves."""
    cited = [rows[index] for index in deduction["rows"]]
    assert having(board, codes, deduction["out"]) == codes
    assert having(board, codes, deduction["sure"]) == codes
    if deduction["kind"] in ("taken", "most", "needed", "least", "in-place"):
        count = CLAIMS.get(deduction["measure"])
        for row in cited if count else []:
            assert {count(code, row[0]) for code in agreeing(board, row)} == {deduction["count"]}
    left = having(board, codes, deduction["facts"]) if deduction["facts"] else set()
    assert fitting(board, codes, cited) <= left
    return left


def check_cases(board, rows, codes, step):
    standing, covered = set(), set()
    for case in step["cases"]:
        left = having(board, codes, case["given"] + case["denied"])
        covered |= left
        for deduction in case["links"] + [case["clash"]] * bool(case["clash"]):
            left = checked(board, rows, left, deduction)
        standing |= left
    proved = having(board, codes, step["why"]["facts"])
    assert standing <= proved
    if step["why"]["kind"] == "suppose":
        assert covered == codes - proved
    else:
        assert fitting(board, codes, [rows[index] for index in step["why"]["rows"]]) <= covered
    return proved


def check(board, rows, found):
    """Each step must follow from the rows that it cites and the notes as they are drawn."""
    codes = secrets(board)
    assert on_the_board(board, found["start"]) == codes
    for step in found["steps"]:
        after = having(board, codes, step["facts"])
        assert step["facts"]
        assert fitting(board, codes, [rows[index] for index in step["rows"]]) <= after
        if step["cases"]:
            codes = check_cases(board, rows, codes, step)
        for deduction in step["then"] if step["cases"] else deductions(step):
            codes = checked(board, rows, codes, deduction)
        assert codes == after == on_the_board(board, step["known"])
    left = fitting(board, secrets(board), rows)
    assert (found["remaining"], set(found["codes"])) == (
        len(left),
        left if len(left) < 7 else set(),
    )
    return codes


@pytest.mark.parametrize("board", BOARDS, ids=repr)
def test_each_step_follows_and_a_pinned_code_is_reached(board):
    for code, rows in riddles(board, BOARDS[board]):
        found = proof(space_of(board), rows)
        assert check(board, rows, found) == {code}
        assert found["steps"][-1]["known"]["placed"] == code
        check(board, rows[1:], proof(space_of(board), rows[1:]))


def test_the_last_resort_is_sound_too(monkeypatch):
    monkeypatch.setattr(plan, "_MOST_ROUNDS", 0)
    proofs = [(rows, proof(space_of(CLASSIC), rows)) for _, rows in riddles(CLASSIC, 20)]
    assert any(step["why"]["kind"] == "search" for _, one in proofs for step in one["steps"])
    assert all(len(check(CLASSIC, rows, found)) == 1 for rows, found in proofs)


def test_a_count_that_is_left_out_is_not_argued_from():
    board = Board(3, 5)
    rows = [("123", (2, UNKNOWN)), ("145", (0, UNKNOWN)), ("231", (UNKNOWN, 2)), ("444", (0, 0))]
    found = proof(space_of(board), rows)
    assert found["codes"] == ["323", "523"]
    assert found["steps"][-1]["known"]["placed"] == ".23"


@pytest.mark.parametrize("rows", [[], [("1111", (1, 0)), ("1111", (2, 0))]])
def test_no_rows_and_rows_that_fit_no_code_prove_nothing(rows):
    assert proof(space_of(CLASSIC), rows)["steps"] == []
    assert level(space_of(CLASSIC), rows) is None


def test_each_row_strikes_out_the_words_that_do_not_fit_it():
    board = kinds.board_of(words=kinds.TERMINAL, feedback="exact")
    rows = [("TIRES", (2,)), ("FIRED", (2,))]
    found = proof(space_of(board), rows)
    lists = [found["start"]["words"], *(step["known"]["words"] for step in found["steps"])]
    for step, (before, after) in zip(found["steps"], pairwise(lists), strict=True):
        assert set(after) == set(before) & agreeing(board, rows[step["rows"][0]])
        assert step["why"]["count"] == len(before) - len(after) > 0
    assert lists[-1] == ["TRIED"]


@pytest.mark.parametrize("board", [CLASSIC, Board(3, 10, False)], ids=repr)
def test_a_level_holds_in_any_order_and_colors_and_its_proof_uses_nothing_above_it(board):
    space, dice, seen = space_of(board), random.Random(3), Counter()
    for code, rows in riddles(board, 25):
        grade = level(space, rows)
        seen[grade] += 1
        names = dict(zip(board.digits, dice.sample(board.digits, board.colors), strict=True))
        spots = dice.sample(range(board.pegs), board.pegs)
        others = [("".join(names[guess[at]] for at in spots), given) for guess, given in rows]
        assert level(space, dice.sample(others, len(others))) == grade
        for rank, up_to in enumerate(plan.LEVELS):
            found = proof(space, rows, up_to=up_to)
            steps = found["steps"]
            is_solved = bool(steps) and steps[-1]["known"]["placed"] == code
            assert is_solved == (grade in plan.LEVELS[: rank + 1])
            trials = [step for step in steps if step["cases"]]
            assert len(trials) <= (2 if up_to == "hard" else 0)
            assert all(step["why"]["kind"] == "suppose" for step in trials)
            assert all(len(step["cases"][0]["links"]) <= 2 for step in trials)
            # Rows that each scored nothing are told together, but each stands alone.
            compared = [
                len(why["rows"])
                for why in (step["why"] for step in steps)
                if why["count"] or why["measure"] == "rest" or why["kind"] != "taken"
            ]
            assert max(compared, default=0) <= (1 if up_to == "easy" else 2)
    assert all(seen[grade] for grade in plan.LEVELS)


def test_the_famous_lock_takes_about_five_steps():
    rows = scored("042", "682", "614", "206", "738", "780")
    assert len(proof(space_of(Board(3, 10)), rows)["steps"]) <= 5
    assert level(space_of(Board(3, 10)), rows) == "easy"


def test_the_digits_come_first_and_then_their_spots():
    rows = rows_of("8951:0,2 2169:1,1 3694:1,1 4721:1,1 1237:0,3")
    steps = proof(space_of(Board(4, 10)), rows)["steps"]
    is_of_spots = [any("spot" in fact[0] for fact in step["facts"]) for step in steps]
    assert is_of_spots == sorted(is_of_spots)
    assert len(steps) <= 8
    assert not any(fact[0] == "at-most" for step in steps for fact in step["facts"])


@pytest.mark.parametrize("board", [CLASSIC, Board(4, 7, False)], ids=repr)
def test_a_hint_is_new_and_follows_from_its_rows_alone(board):
    games = [rows for _, rows in riddles(board, 20)]
    if board == CLASSIC:
        games.append(scored("1422", "1122", "1112"))
    for rows in games:
        told, everything = [], secrets(board)
        for count in range(1, len(rows) + 1):
            hint = fact_hint(space_of(board), rows[:count], list(range(count)))
            left = fitting(board, everything, rows[:count])
            color, spot, having_it = hint["likeliest"]
            assert having_it == len(having(board, left, [("in-spot", color, spot)]))
            cited = fitting(board, everything, [rows[index] for index in hint["rows"]])
            assert cited == having(board, cited, hint["facts"])
            assert not set(hint["facts"]) & set(told)
            told += hint["facts"]


@pytest.mark.parametrize("guess", ["1111", "1112", "1122", "1123", "1234"])
def test_any_first_try_on_the_classic_board_gives_a_hint(guess):
    for given in oracle.groups(guess, oracle.codes_of(CLASSIC)):
        hint = fact_hint(space_of(CLASSIC), [(guess, given)], [])
        assert hint["facts"] or 0 < hint["likeliest"][2] < hint["remaining"], given
