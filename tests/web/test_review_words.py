"""What the review and Retry say. These modules of the page need no browser."""

import random
import re
from decimal import Decimal

import pytest

from brython_app.game.moves import MoveError
from brython_app.game.state import Game
from brython_app.rules.board import CLASSIC
from brython_app.rules.palette import NAMES
from brython_app.rules.variants import BULLS
from brython_app.solver.analysis.cost_and_luck import worth
from brython_app.solver.analysis.grading import Judge
from brython_app.solver.bits.progress import no_progress
from brython_app.solver.jobs import reports
from brython_app.web.review import words
from brython_app.web.review.attempt import Attempt
from brython_app.web.review.ledger import Ledger
from brython_app.web.review.study import Study
from enigma_site.builder import figures
from tests.support import oracle

WORKED = ("1122", "3344", "1536", "1135")


def studied(*guesses, code=None, variant=None):
    board = variant.board if variant else CLASSIC
    game = Game(code or guesses[-1], board, variant)
    game.guesses = list(guesses)
    study, size = Study(game), [board.pegs, board.colors, board.repeats]
    request = {"job": "grades", "board": size, "code": game.code, "guesses": game.guesses}
    for report in [*reports(request, no_progress)] * 2:  # As when a new worker starts over.
        study.take(report)
    return study


def test_the_worked_game():
    study = studied(*WORKED)
    assert words.verdict(study) == (
        "4 tries. Your play was worth 4.68 tries (par\u00a04.34). Luck saved 0.68."
    )
    assert words.lesson(study) == "Guess 2 cost the most: 0.21 of a try."
    assert [words.figure(study, row) for row in study.rows] == ["+0.06", "+0.21", "+0.07", ""]
    assert words.closing(study) == "You cracked it while 3 codes still fit."
    shown = figures.worked_game(*WORKED)
    assert [shown[name] for name in ("par", "cost", "worth", "luck")] == [
        *("4.34", "0.34", "4.68", "0.68")
    ]
    assert figures.opening_cost("1122") == shown["rows"][0]["cost"] == "0.06"


def test_the_figures_shown_add_up_and_stay_near_the_exact_ones():
    dice = random.Random(5)
    for misses in [0, 1, 2, 3, 4, 5, 6, 7, 8, 8]:
        code, *guesses = dice.sample(oracle.codes_of(CLASSIC), misses + 1)
        exact = worth(code, [*guesses, code][:8])
        ledger = Ledger(exact)
        *terms, total = [
            Decimal(re.sub("[ =]", "", text).replace("\N{MINUS SIGN}", "-"))
            for _, text in words.sum_of(ledger)
        ]
        assert sum(terms) == total
        assert (sum(ledger.costs), sum(ledger.lucks)) == (ledger.cost, ledger.luck)
        for shown, true in zip(
            ledger.costs + ledger.lucks, exact["costs"] + exact["lucks"], strict=True
        ):
            assert abs(shown - 100 * true) < 1.5
            assert true != 0 or shown == 0


def test_the_two_pairs_opening_is_never_called_a_mistake():
    study = studied("1122")
    assert study.rows[0]["grade"] == "good"
    assert words.lesson(study).startswith("No mistakes.")


def test_a_clue_is_cited_only_when_ignoring_it_cost_something():
    probe, careless = studied("1123", "1245", "1124"), studied(*WORKED)
    assert "good probe" in words.reasoning(probe.game, probe.rows[1])
    assert "Row" not in words.reasoning(probe.game, probe.rows[1])
    assert words.reasoning(careless.game, careless.rows[1]).startswith("Row 1 had ruled it out.")


def test_the_moment_when_the_code_could_be_known_is_marked_once():
    study = studied("1122", "1344", "3526", "1462", "1111", "3632")
    marked = [row["index"] for row in study.rows if words.is_turning_point(study.game, row)]
    assert (marked, words.closing(study)) == ([3], "")
    assert "a whole try" in words.marks(study, study.rows[4])


def test_a_loss():
    study = studied("1111", "1112", "1121", "1211", "2111", "1122", "1212", "2222", code="3456")
    assert words.verdict(study).startswith("8 tries, with 3.54 more needed")
    assert words.closing(study) == "256 codes still fit when the tries ran out."


def test_the_shared_text_names_no_peg():
    study = studied(*WORKED)
    text = words.share_text(study, "Heading", "example.org")
    assert text.splitlines()[2:] == [
        *("1. Good +0.06, 114 left", "2. Fair +0.21, 28 left", "3. Good +0.07, 3 left"),
        *("4. Best, cracked", "example.org"),
    ]
    assert not [word for word in (*WORKED, *NAMES) if word in text.lower()]


def test_a_game_of_digits_is_reviewed_in_its_own_words():
    study = studied("1234", "1233", "1243", "5678", variant=BULLS)
    assert "Skill about" in words.verdict(study)
    assert "bulls" in words.reasoning(study.game, study.rows[2])
    assert "never repeats a digit" in words.reasoning(
        *first_of(studied("1111", "5678", variant=BULLS))
    )


def first_of(study):
    return study.game, study.rows[0]


@pytest.mark.parametrize(
    ("guess", "said"),
    [
        ("3344", "the guess you played"),
        ("1122", "a whole try, more than before. Row 1 rules it out."),
        ("1135", "you couldn’t know that yet"),
    ],
)
def test_what_retry_says(guess, said):
    study = studied(*WORKED)
    assert said in words.attempt(study, 1, Judge(CLASSIC).rating(study.game.rows()[:1], guess))


def test_an_attempt_never_changes_the_game_and_skips_best_guesses():
    study = studied("1122", "3344", "1536", "1135")
    attempt = Attempt(study, 1)
    for color in "1234":
        attempt.place(color)
    with pytest.raises(MoveError):
        attempt.place("5")
    attempt.step(-1)
    attempt.place("5")
    assert (attempt.game.guesses, attempt.game.row) == (["1122"], "1235")
    attempt.rating = study.rows[1]
    attempt.place("6")
    assert (attempt.game.row, attempt.rating) == ("6...", None)
    assert (study.game.guesses, study.game.row) == (list(WORKED), "....")
    assert (attempt.next_index(), Attempt(study, 2).next_index()) == (2, None)
