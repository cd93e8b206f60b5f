"""The solver as a library. The examples in docs/library.md run in test_docs.py."""

import dataclasses
import math
import random
import subprocess
import sys
from collections import Counter
from itertools import repeat

import pytest

from enigma_site import api
from enigma_site.api import Board, audit, review, solve
from enigma_site.library import players
from tests.support import oracle
from tests.support.sites import ROOT

ROWS = ["1122:1,1", "1344:0,2"]
METRICS = {
    **oracle.COSTS,
    "entropy": lambda sizes: sum(n * math.log2(n) for n in sizes),
    "a pair": lambda sizes: (-len(sizes), max(sizes)),
    "two groups": lambda sizes: abs(len(sizes) - 2),
    "worst": lambda sizes: (len(sizes) == 1, -max(sizes)),
    "scrambled": lambda sizes: (len(sizes) == 1, sum(n**3 + 5 for n in sizes) % 7),
}


@pytest.mark.parametrize(
    "rows",
    [
        "1122:1,1\n1344:0,2",
        ["Guess White Black\n", "RRYY 1 1\n", "RGBB 2 0\n"],
        [("1122", (1, 1)), ("RGBB", 0, 2)],
        iter([["1122", [1, 1]], "1344 WW"]),
    ],
)
def test_rows_may_be_text_or_tuples(rows):
    assert solve(rows) == solve(ROWS)


def test_a_header_does_not_turn_a_tuple_around():
    found = solve(["Guess White Black", "1122 0 1", ("1344", 0, 2), "3526"])
    assert found.rows == (("1122", (1, 0)), ("1344", (0, 2)))
    assert [line[:2] for line in found.passed_over] == [(1, "Guess White Black"), (4, "3526")]


def test_results_are_frozen_values():
    for result in (solve(ROWS, rate="3511"), review("1135", "1122 1135"), audit(games=5)):
        assert {result: 1}[dataclasses.replace(result)]
        with pytest.raises(dataclasses.FrozenInstanceError):
            result.strategy = "other"


@pytest.mark.parametrize(
    ("call", "error", "cause"),
    [
        (lambda: solve(["1122:1,0", "112:1,0"]), api.RowError, "Line 2.*3 pegs"),
        (lambda: solve([("1122", 3, 1)]), api.ScoreError, "No code could give"),
        (lambda: solve([("1122", -1, 0)]), api.ScoreError, "No code could give"),
        (lambda: solve(["1344 0,1", ("1122", 1, 0), ("1111", 0, 2)]), api.ScoreError, "Line 3"),
        (lambda: solve("1122:1,3"), api.ScoreError, "a white for every peg whose color is any"),
        (lambda: solve("1111:0,2 1234:1,1"), api.ScoreError, "with black and white swapped"),
        (lambda: solve("1234:0,0", Board(4, 6, False)), api.ScoreError, "repeats on.*8 colors"),
        (lambda: solve(repeat(("1122", 1, 0))), api.RowError, "40 rows at most"),
        (lambda: solve(repeat("1122:1,0")), api.RowError, "10 kB"),
        (lambda: review("1135", repeat("1122")), api.RowError, "40 rows at most"),
        (lambda: solve([("1122", 1.0, 0)]), api.RowError, "A row is like"),
        (lambda: solve([(1122, 1, 0)]), api.RowError, "A row is like"),
        (lambda: solve([("1127", 1, 0)]), api.CodeError, "not a color"),
        (lambda: solve(None), api.RowError, "text or a list"),
        (lambda: solve(rate=""), api.CodeError, "0 pegs"),
        (lambda: solve(rate=3511), api.CodeError, "is text"),
        (lambda: solve(board="chess"), api.VariantError, "no game"),
        (lambda: solve(board=(4, 6)), api.BoardError, "a Board or"),
        (lambda: solve(strategy="best"), api.StrategyError, "knuth, expected"),
        (lambda: solve(strategy=lambda sizes: math.nan), api.StrategyError, "gives nan"),
        (lambda: solve(strategy=lambda sizes: None), api.StrategyError, "gives None"),
        (lambda: solve(board="super", strategy="optimal"), api.StrategyError, "at most 5,040"),
        (lambda: audit(first="11223"), api.CodeError, "5 pegs"),
        (lambda: audit(games=0), api.InputError, "from 1 to"),
        (lambda: audit(strategy=len), api.StrategyError, "never ends.*learns nothing"),
        (lambda: review("1135", "1122 11x5"), api.CodeError, "Guess 2, “11x5”: “x” is not"),
        (lambda: review("1135", []), api.RowError, "at least one"),
        (lambda: review("1135", "1135 1122"), api.RowError, "Guess 1 is the code"),
        (lambda: review("1135", ["1122"], "bulls"), api.CodeError, "repeats"),
    ],
)
def test_bad_input_raises_a_typed_error(call, error, cause):
    with pytest.raises(error, match=cause):
        call()


def plainly_best(board, codes, metric):
    def merit(guess):
        sizes = sorted(oracle.groups(guess, codes).values(), reverse=True)
        return metric(tuple(sizes)), guess not in codes

    return min(oracle.codes_of(board), key=merit)


@pytest.mark.parametrize("name", METRICS)
@pytest.mark.parametrize("board", [Board(3, 5), Board(4, 5, False)], ids=repr)
def test_any_function_of_the_sizes_gets_its_true_best_guess(board, name, monkeypatch):
    monkeypatch.setattr(players, "_BLOCK", 50)
    dice = random.Random(name)
    for count in (0, 1, 1, 1, 2, 2, 2, 3, 3, 4):
        secret, *guesses = dice.choices(oracle.codes_of(board), k=count + 1)
        rows = [(guess, oracle.score(secret, guess)) for guess in guesses]
        best = plainly_best(board, oracle.fitting(board, rows), METRICS[name])
        assert solve(rows, board, METRICS[name]).guess == best, rows


@pytest.mark.parametrize(
    ("name", "first"), [("worst", None), ("scrambled", "111"), ("entropy", "112")]
)
def test_an_audit_plays_the_games_that_the_function_would(name, first):
    board, lengths = Board(3, 4), Counter()

    def play(codes, guess, tries):
        guess = guess or plainly_best(board, codes, METRICS[name])
        lengths[tries] += guess in codes
        for given in oracle.groups(guess, codes).keys() - {(3, 0)}:
            play([code for code in codes if oracle.score(code, guess) == given], None, tries + 1)

    play(oracle.codes_of(board), first, 1)
    found = audit(board, METRICS[name], first=first).distribution
    assert found == tuple(lengths[tries] for tries in sorted(lengths))


def test_a_forced_opening_may_repeat_a_color_or_learn_nothing():
    board = Board(4, 4, False)
    assert audit(board, "optimal", first="1111").total == audit(board, "optimal").total + 24


def test_a_review_adds_up_when_won_and_when_lost():
    won = review("1135", ["1122", "3344", "1536", "1135"])
    assert [round(row.cost, 3) for row in won.rows] == [0.059, 0.211, 0.071, 0]
    assert [round(row.luck, 3) for row in won.rows] == [0.093, -0.054, -0.024, 0.667]
    for game in (won, review("1135", "1122 3344")):
        assert game.tries + game.to_go == pytest.approx(game.par + game.cost - game.luck)


def test_importing_it_loads_neither_pelican_nor_the_compiler():
    script = "import sys, enigma_site.api; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True).split()
    assert "brython_app.solver.player" in loaded
    heavy = ("pelican", "quickjs", "enigma_site.brython", "jinja2")
    assert [name for name in loaded if name.startswith(heavy)] == []
