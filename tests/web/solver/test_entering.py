"""Entering and correcting rows on the solver's page."""

import pytest

from brython_app.rules.board import Board
from brython_app.rules.score import UNKNOWN
from brython_app.web.solver.display import keypad
from brython_app.web.solver.moves import entering, scoring
from brython_app.web.solver.page_state import State, undo
from brython_app.web.solver.worksheet import BLACK, WHITE
from tests.support.solver_page import Tab

EXAMPLE = "rows=1122:1,1;1344:0,2"


def test_the_keys_are_colors_while_a_row_is_filled_and_counts_while_it_is_scored():
    page = Tab()
    seen = [page.colors(color).keys for color in "1122"] + [page.black(1).keys, page.white(0).keys]
    assert seen == ["colors"] * 3 + ["counts"] * 2 + ["colors"]
    assert page.colors("13").rows == "1122:1,0;13__"
    assert page.colors("44").black(4).keys == "none"


@pytest.mark.parametrize(
    ("fragment", "words"),
    [
        ("", ["Black: right spot", "White: wrong spot"]),
        ("game=bulls&colors=9", ["Bulls: right spot", "Cows: wrong spot"]),
        ("game=padlock&pegs=4", ["Right digit: right place", "Right digit: wrong place"]),
    ],
)
def test_the_count_keys_say_what_each_pin_means(fragment, words):
    lines = keypad.score_keys(Tab(fragment).state)
    assert [f"{line['label']}: {line['meaning']}" for line in lines] == words
    assert [line["pin"] for line in lines] == ["solid", "open"]


@pytest.mark.parametrize("spots", [(0,), (3,), (1, 2), (3, 0, 2), (0, 1, 2, 3)])
def test_exactly_the_spots_tapped_after_a_color_take_it(spots):
    page = Tab().colors("5").pegs(0, *spots)
    assert page.rows == "".join("5" if spot in spots else "_" for spot in range(4))


def test_a_row_is_painted_color_by_color_and_its_score_typed():
    page = Tab().colors("1").pegs(0, 3, 0).colors("2").pegs(0, 2).colors("3")
    assert page.type("10").rows == "1321:1,0"


@pytest.mark.parametrize(
    ("colors", "spot", "row"),
    [("1123", 1, "1623"), ("123", 0, "623_"), ("123", 2, "126_"), ("1", 0, "6___")],
)
def test_a_tapped_peg_is_selected_and_the_next_color_replaces_it(colors, spot, row):
    assert Tab().colors(colors).pegs(0, spot).colors("6").rows == row


def test_a_peg_of_an_older_row_is_selected_and_not_painted():
    page = Tab(EXAMPLE).colors("5").pegs(0, 1)
    assert (page.rows, page.state.caret()) == ("1122:1,1;1344:0,2;5___", (0, 1))


def test_use_it_leaves_a_half_scored_row_and_asks_for_the_other_count():
    page = Tab("rows=1122:1,0").type("3456").black(1)
    assert page.card["button"] is None
    page.do(entering.use, "1344")
    assert (page.position.entries[1], page.state.caret()) == (("3456", 1, None), (1, WHITE))


def test_a_listed_code_takes_the_place_of_an_unscored_guess_and_says_so():
    page = Tab(EXAMPLE).type("3456").do(entering.use, "2133")
    assert (page.position.entries[2][0], "Undo" in page.message) == ("2133", True)


def test_an_edit_of_a_scored_row_is_told_and_undone():
    page = Tab("rows=1122:1,0").pegs(0, 1).colors("4")
    assert (page.rows, "blue in place of red" in page.message) == ("1422:1,0", True)
    assert page.do(undo).rows == "1122:1,0"


def test_a_row_keeps_its_counts_while_one_of_its_pegs_is_out():
    page = Tab(EXAMPLE).pegs(0, 1).do(entering.erase).reload()
    assert page.colors("3").rows == "1322:1,1;1344:0,2"


def test_a_peg_that_makes_its_score_impossible_asks_for_a_new_one():
    page = Tab("rows=1112:0,2").pegs(0, 3).colors("1")
    assert (page.rows, page.state.caret(), "new score" in page.message) == (
        "1111",
        (0, BLACK),
        True,
    )


@pytest.mark.parametrize("taps", [[(BLACK, 0), (WHITE, 2)], [(WHITE, 2), (BLACK, 0)]])
@pytest.mark.parametrize("was", ["2,0", "3,0", "0,0"])
def test_a_correction_is_one_step_of_undo(was, taps):
    page = Tab(f"mode=guess&rows=1122:{was}").do(scoring.tap_score, 0)
    before = page.rows
    for side, count in taps:
        page.do(scoring.give_count, side, count)
    assert page.do(State.at_rest).rows == "1122:0,2;2344"
    assert page.do(undo).rows == before


def test_the_keys_and_the_card_stay_with_a_corrected_row_until_done():
    page = Tab("rows=1122:1,0;1344:0,2&mode=guess").do(scoring.tap_score, 1)
    for side, count in [(WHITE, 1), (BLACK, 1), (WHITE, 2)]:
        assert (page.card["caption"], page.card["guess"]) == ("Row 2", "1344")
        assert keypad.message(page.state)["button"]["label"] == "Done"
        page.do(scoring.give_count, side, count)
    assert page.rows == "1122:1,0;1344:1,2"
    assert page.do(entering.enter).card["caption"] == "Score this"


def test_a_half_scored_guess_of_the_solvers_outlasts_a_correction_above_it():
    page = Tab("rows=1122:1,0;1344&mode=guess").black(1).do(scoring.rescore, 0, (1, 1))
    assert page.position.entries == [("1122", 1, 1), ("1344", 1, None)]


def test_a_row_waits_for_its_white_count_even_if_only_one_is_possible():
    page = Tab("mode=guess").black(3)
    assert (page.rows, scoring.allowed_counts(page.state, WHITE)) == ("1122", [0, UNKNOWN])
    assert page.white(0).card["remaining"] == 20


def test_a_refused_count_names_the_other_rule_of_scoring():
    page = Tab().type("1122 13")
    assert (page.rows, "anywhere in the code" in page.message) == ("1122", True)
    assert keypad.message(page.state)["button"]["label"] == "Count anywhere"
    assert page.do(scoring.allow_refused).position.board.feedback.anywhere


def test_turning_repeats_on_for_a_refused_score_gives_that_score():
    page = Tab("repeats=0").type("1234 00")
    assert keypad.message(page.state)["button"]["label"] == "Turn repeats on"
    page.do(scoring.allow_refused)
    assert (page.position.board, page.rows) == (Board(4, 6), "1234:0,0")
    page.do(undo)
    assert (page.position.board.repeats, page.position.entries) == (False, [("1234", 0, None)])


def test_delete_walks_back_through_what_was_typed():
    page, seen = Tab().type("1122 10 3"), []
    for _ in range(5):
        seen.append((page.do(entering.erase).rows, page.state.caret()))
    assert seen == [
        ("1122:1,0", (1, 0)),
        ("1122", (0, WHITE)),
        ("1122", (0, BLACK)),
        ("112_", (0, 3)),
        ("11__", (0, 2)),
    ]


def test_the_arrows_reach_an_old_score_and_an_old_peg():
    page = Tab(EXAMPLE).do(entering.move_caret, -1, 0).type("2")
    page.do(entering.move_caret, -2, 4).type("02 35")
    assert page.rows == "1122:0,2;2344:0,2;35__"


def test_the_limit_on_rows_is_told():
    page = Tab("rows=" + "1122:1,0;" * 40).type("1").do(entering.use, "1344")
    assert (len(page.position.entries), "40 rows" in page.message) == (40, True)


def test_typing_at_a_peg_of_the_solvers_guess_scores_it():
    assert Tab("mode=guess").do(entering.select, (0, 2)).type("10").rows == "1122:1,0;1344"


def test_a_count_that_a_slip_pushed_out_comes_back():
    page = Tab("rows=1122:1,1;1344:0,2;3511:1,1").do(scoring.tap_score, 1)
    assert page.black(3).rows == "1122:1,1;1344;3511:1,1"
    assert page.black(1).rows == "1122:1,1;1344:1,2;3511:1,1"


def test_a_peg_that_is_deleted_from_an_earlier_row_is_asked_for_first():
    page = Tab("rows=1122:1,1;1344:0,2;3511").pegs(0, 0).do(entering.erase)
    assert page.colors("5").rows == "5122:1,1;1344:0,2;3511"
