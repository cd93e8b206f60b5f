"""What the solver's page says about a position."""

import pytest

from brython_app.rules.board import CLASSIC
from brython_app.web.solver import asking, entering, evidence, scene, setting_up
from tests.support import oracle
from tests.support.solver_page import Sitting

EXAMPLE = "rows=1122:1,1;1344:0,2"
CODES = oracle.fitting(CLASSIC, [("1122", (1, 1)), ("1344", (0, 2))])


def test_a_guess_of_ones_own_is_rated_beside_the_suggestion():
    page, sizes = Sitting(EXAMPLE).type("2133"), oracle.groups("2133", CODES)
    average = sum(size * size for size in sizes.values()) / len(CODES)
    assert page.card["guess"] == "3511"
    assert page.card["note"].startswith(
        f"Your guess could be the code. It leaves {max(sizes.values())} codes at most "
        f"and {average:.1f} on average (the solver’s: 5 and 3.6)."
    )
    table = evidence.comparison(page.state)
    assert table["guesses"][:2] == [("Next guess", "3511"), ("Your guess", "2133")]
    assert {shown[0]: cells[1][1] for shown, cells in table["split"] if cells[1][1]} == sizes


def test_a_rating_is_never_shown_for_another_guess():
    page = Sitting(EXAMPLE).type("2133").do(entering.erase).move(entering.type_digit, "6")
    assert (page.card["is_busy"], "Your guess" in page.card["note"]) == (True, False)


def test_a_ruled_out_color_is_explained_and_a_guess_that_could_win_is_offered():
    card = Sitting("rows=1234:0,0").card
    assert (card["guess"], card["note"].startswith("Red is ruled out")) == ("1555", True)
    assert card["contender"] in oracle.fitting(CLASSIC, [("1234", (0, 0))])


@pytest.mark.parametrize(
    ("rows", "total", "to_go", "guess", "cost"),
    [
        ("1122:2,0", 377, "3.31", "3344", "0.21 of a try"),
        ("1122:2,0", 377, "3.31", "1122", "a whole try"),
        ("1122:1,1;1344:0,2", 99, "2.68", "3511", "0.08 of a try"),
    ],
)
def test_perfect_play_counts_in_tries_from_any_rows(rows, total, to_go, guess, cost):
    card = Sitting(f"strategy=optimal&rows={rows};{guess}").card
    assert (card["total"], card["to_go"]) == (total, f"{to_go} tries to go")
    assert card["note"].endswith(f"It gives away {cost}.")
    assert Sitting(f"rows={rows};{guess}").card["total"] is None


@pytest.mark.parametrize(
    ("fragment", "words", "mended"),
    [
        ("repeats=0&rows=1234:1,2;1356:1,1;2145:1,1;1526:2,0", "with repeats on", "repeats=1"),
        ("rows=1122:0,0;3344:0,0;5566:1,0", "with 7 colors", "colors=7"),
        ("rows=1234:0,4;1243:2,2;1122:1,1;1233:0,3", "black and white swapped", "1234:4,0"),
    ],
)
def test_the_set_up_is_suspected_first_and_mended_in_one_tap(fragment, words, mended):
    page = Sitting(fragment)
    assert (page.card["note"].startswith("These rows would fit"), page.marked) == (True, [])
    assert words in page.card["note"]
    page.do(
        setting_up.mend, page.state["answer"]["setups"][int(page.card["offers"][0]["argument"])]
    )
    assert mended in page.position.fragment()
    assert page.card["remaining"]


def test_scoring_by_another_rule_is_named_and_no_row_is_blamed():
    page = Sitting("rows=1122:0,2;2344:1,0;2256:2,2;2265:2,2")
    assert "a white for every peg whose color is anywhere in the code" in page.card["note"]
    assert (page.marked, page.card["offers"]) == ([], [])


def test_another_rule_has_a_sentence_of_its_own_beside_a_mend():
    note = Sitting("rows=1122:1,1;1134:1,1;1516:0,1").card["note"]
    assert note.startswith("These rows would fit with 7 colors. They also fit a game that gives")


def test_rows_that_could_be_at_fault_are_named_with_scores_that_would_fit():
    page = Sitting("pegs=5&rows=12345:0,5;45132:1,0")
    assert ("row 1 or 2" in page.card["note"], page.marked) == (True, [1, 2])
    assert "1 1 4" in [offer["argument"] for offer in evidence.rescorings(page.state)]
    assert page.do(entering.rescore, 1, (1, 4)).card["remaining"] == 18


def test_a_row_that_is_wrong_for_the_code_stays_marked_until_it_is_mended():
    page = Sitting("rows=1122:1,1;1134:1,1;1516:0,1&mode=guess").do(setting_up.tell_code, "3632")
    assert page.marked == [1, 2]
    assert (page.do(entering.rescore, 0, (1, 0)).marked, len(page.position.entries)) == ([2], 3)
    assert page.card["offers"][0]["argument"] == "1 1 0"
    assert (page.do(entering.rescore, 1, (1, 0)).marked, len(page.position.entries)) == ([], 4)


def test_a_game_is_cracked_at_its_winning_row():
    assert Sitting("rows=1122:4,0;1344:1,0").card["heading"] == "Cracked in 1 guess"


def test_an_earlier_score_taken_back_does_not_pass_for_a_new_guess():
    page = Sitting("rows=1122;3345:1,2&mode=guess")
    assert (page.rows, page.card["caption"]) == ("1122;3345:1,2", "Would play")


def test_games_of_digits_use_their_own_order_and_words():
    page = Sitting("game=padlock&rows=682:1,0;614:0,1;206:0,2;738:0,0;780:0,1")
    assert (page.card["guess"], scene.game(page.state)["palette"]) == ("042", "0123456789")
    assert scene.lines(page.state)[0]["score_words"] == "1 right place, 0 wrong place"
    assert "how many cows?" in Sitting("game=bulls").type("5678 0").message


def sampled(codes, fragment=EXAMPLE):
    """Return a page whose suggestion the solver has reported as sampled."""
    page = Sitting(fragment).move(asking.ask_again)
    for report in [
        {"kind": "count", "remaining": 447, "codes": None},
        {"kind": "guess", "guess": "3511", "strategy": "knuth", "sample": (5000, codes)},
        {"kind": "done"},
    ]:
        page.move(asking.heard, report)
    return page


@pytest.mark.parametrize(("codes", "words"), [(447, "all 447"), (300, "300 of the 447")])
def test_a_sample_is_called_one_only_if_it_left_codes_out(codes, words):
    assert f"{words} codes" in sampled(codes).card["sampled"]


def test_the_exact_search_is_not_disturbed_by_typing_and_can_be_stopped():
    page = sampled(300).move(asking.search_all)
    asked = asking.request(page.state)
    for digit in "2133":
        page.move(entering.type_digit, digit)
    assert (asked["exact"], asking.request(page.state)) == (True, asked)
    page.move(asking.heard, {"kind": "guess", "guess": "3511", "strategy": "knuth", "sample": None})
    assert page.card["is_searching"]  # The best guess that could win is still to come.
    page.move(asking.stop_search)
    assert (page.card["guess"], asking.request(page.state)["exact"]) == ("3511", False)


def test_the_solver_plays_the_exact_guess_in_place_of_its_sampled_one():
    page = sampled(300, "rows=1122:0,1;3511&mode=guess").do(asking.search_all)
    assert (page.rows, page.card["sampled"]) == ("1122:0,1;2344", "")


def test_swapped_counts_are_offered_first_and_a_tapped_row_gets_its_own_offers():
    page = Sitting("rows=1122:1,0;1344:0,1;3526:1,2;1462:1,1;3632:0,4")
    assert "4 4 0" in [offer["argument"] for offer in page.card["offers"]]
    page = Sitting("rows=1122:1,0;1344:1,0;3325:1,2;5362:1,2").do(entering.tap_score, 3)
    assert {offer["label"] for offer in page.card["offers"]} == {"Row 4"}
