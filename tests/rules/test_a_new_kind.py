"""A kind of feedback is one class: this file defines a new one, and touches nothing else."""

import ast
from collections import Counter
from functools import cache
from itertools import product

import pytest

from brython_app.rules import feedback
from brython_app.rules.score import ELSEWHERE, RIGHT, Feedback
from brython_app.web.solver.display import keypad, offers
from brython_app.web.solver.display.tray import tray_rows
from brython_app.web.solver.moves import entering, scoring
from enigma_site.api import Board, audit, score, solve
from tests.support.sites import ROOT
from tests.support.solver_page import Tab


class Total(feedback.RightSpots):
    """Only how many pegs earn a pin of either kind. A win is one more than the most."""

    name, counts = "total", [RIGHT + ELSEWHERE]

    def words(self, given, game):
        return [f"{given[0]} in the code"]

    def prompt(self, row):
        return f"Tap how many pegs of row {row} are in the code."


@pytest.fixture(autouse=True)
def _offered(monkeypatch):
    monkeypatch.setitem(feedback.KINDS, Total.name, Total)


@cache
def total(code, guess):
    return len(code) + 1 if code == guess else (Counter(code) & Counter(guess)).total()


def fitting(given, digits="123456", pegs=4):
    codes = ["".join(code) for code in product(digits, repeat=pegs)]
    return [code for code in codes if all(total(code, one) == told for one, told in given)]


def knuth(codes, guesses):
    def cost(guess):
        return max(Counter(total(code, guess) for code in codes).values()), guess not in codes

    return min(guesses, key=cost)


def test_it_is_scored_and_solved():
    given = [("1122", 2), ("1345", 3), ("3152", 4)]
    assert [score("2135", guess, feedback="total") for guess, _ in given] == [2, 3, 4]
    found, codes = solve(given, feedback="total"), fitting(given)
    assert (list(found.codes), found.guess) == (codes, knuth(codes, fitting([])))


def test_its_wrong_row_is_found():
    given = [("1111", 3), ("2222", 2), ("2345", 1), ("1112", 4)]
    found = solve(given, feedback="total")
    blamed = [row + 1 for row in range(4) if fitting(given[:row] + given[row + 1 :])]
    assert (found.remaining, list(found.suspects), found.likely_scores) == (0, blamed, ((1,),))


def test_its_audit_is_that_of_each_game_played_plainly():
    every, guesses = fitting([], "1234", 3), 0
    for code in every:
        codes, guess = every, ""
        while guess != code:
            guess, guesses = knuth(codes, every), guesses + 1
            codes = [one for one in codes if total(one, guess) == total(code, guess)]
    assert audit(Board(3, 4), "knuth", feedback="total", jobs=1).total == guesses


@pytest.mark.parametrize("text", ["1122:2 1345:3", "Guess 1: 1122 2\nGuess 2: 1345 3"])
def test_its_rows_are_read(text):
    assert solve(text, feedback="total").rows == (("1122", 2), ("1345", 3))


def test_the_solvers_page_takes_it():
    page = Tab("feedback=total").colors("1122")
    assert page.message == "Tap how many pegs of row 1 are in the code."
    assert [line["counts"] for line in keypad.score_keys(page.state)] == [[0, 1, 2, 3, 4, 5]]
    page.black(2).type("1345 3").reload().answered()
    assert page.card["remaining"] == len(fitting([("1122", 2), ("1345", 3)]))
    assert tray_rows(page.state)[1]["count_words"] == ["3 in the code"]
    page.type("6666 2")
    assert page.card["remaining"] == 0
    offer = offers.likeliest_cause(page.state)["offers"][0]
    row, *given = map(int, offer["argument"].split())
    assert page.do(scoring.rescore, row, tuple(given)).card["remaining"] > 0
    assert page.do(entering.erase).rows.endswith(";6666")


MAY_NAME_A_KIND = (
    "brython_app/rules/",
    "brython_app/notation/link",
    "enigma_site/commands/options",
)


def names_of_kinds(tree):
    """Yield each place where some code knows a kind by its name or its class."""
    kinds = [Feedback, *feedback.KINDS.values()]
    names, classes = {one.name for one in kinds}, {one.__name__ for one in kinds[2:]}
    for node in ast.walk(tree):
        if isinstance(node, ast.Compare):
            parts = [one.value for one in ast.walk(node) if isinstance(one, ast.Constant)]
            yield from (one for one in parts if one in names and "feedback" in ast.unparse(node))
        elif isinstance(node, ast.alias) and node.name in classes | {one.upper() for one in names}:
            yield node.name
        elif getattr(node, "attr", "") == "name" and ast.unparse(node).endswith("feedback.name"):
            yield "feedback.name"


def test_only_the_rules_links_and_flags_know_a_kind_by_name():
    asking = 'from x import RightSpots\nboard.rules["feedback"] == "slots"\nboard.feedback.name'
    assert len(list(names_of_kinds(ast.parse(asking)))) == 3
    files = [*ROOT.glob("brython_app/**/*.py"), *ROOT.glob("enigma_site/**/*.py")]
    found = {
        (name, kind)
        for file in files
        if not (name := file.relative_to(ROOT).as_posix()).startswith(MAY_NAME_A_KIND)
        for kind in names_of_kinds(ast.parse(file.read_text(encoding="utf-8")))
    }
    assert found == set()
