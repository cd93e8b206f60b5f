"""Getting a game into the solver's page."""

import pytest

from brython_app.rules.board import Board
from brython_app.rules.palette import NAMES
from brython_app.rules.variants import VARIANTS
from brython_app.web.solver import entering, scene, setting_up
from brython_app.web.solver.state import BLACK, WHITE, at_rest, caret, undo
from tests.support.solver_page import Sitting

EXAMPLE = "rows=1122:1,1;1344:0,2"


def test_four_colors_fill_a_row():
    assert Sitting().colors("1122").black(1).white(0).colors("13").rows == "1122:1,0;13__"


@pytest.mark.parametrize("spots", [(0,), (3,), (1, 2), (3, 0, 2), (0, 1, 2, 3)])
def test_exactly_the_pegs_tapped_after_a_color_take_it(spots):
    page = Sitting().colors("5").pegs(0, *spots)
    assert page.rows == "".join("5" if spot in spots else "_" for spot in range(4))


def test_a_row_is_painted_color_by_color_and_its_score_typed():
    page = Sitting().colors("1").pegs(0, 3, 0).colors("2").pegs(0, 2).colors("3").pegs(0, 1)
    assert page.type("10").rows == "1321:1,0"


def test_a_peg_of_a_row_that_was_just_filled_is_selected_and_not_painted():
    assert Sitting().colors("1123").pegs(0, 1).colors("6").rows == "1623"


@pytest.mark.parametrize(("spot", "row"), [(0, "623_"), (2, "126_")])
def test_a_peg_of_a_row_that_is_being_filled_is_corrected_too(spot, row):
    assert Sitting().colors("123").pegs(0, spot).colors("6").rows == row


def test_an_empty_peg_is_painted_in_a_row_that_is_being_filled():
    assert Sitting().colors("112").pegs(0, 3, 0).rows == "21_2"


def test_going_on_without_the_second_count_asks_for_it_and_paints_nothing():
    page = Sitting().colors("1356").black(2).colors("14")
    assert page.message == "Row 1 needs a count for white, even if it’s 0."
    assert page.white(0).colors("14").rows == "1356:2,0;14__"


@pytest.mark.parametrize("game", VARIANTS)
def test_the_example_is_of_the_chosen_game(game):
    page = Sitting().do(setting_up.choose_game, game.key).do(setting_up.load_example)
    assert (page.position.variant, page.card["kind"]) == (game, "guess")
    assert 0 < page.card["remaining"] < game.board.size


def test_rows_of_another_game_load_as_that_game_in_one_step():
    page = Sitting(EXAMPLE)
    [(game, rows)] = setting_up.games_that_read(page.state, "682:1,0 614:0,1 206:0,2 738:0,0")
    assert page.do(setting_up.load_game, game.key, rows).card["guess"] == "042"
    assert (page.do(undo).position.variant.key, page.rows) == ("classic", "1122:1,1;1344:0,2")


def test_a_stray_tap_on_a_scored_peg_changes_nothing_and_an_edit_is_told_and_undone():
    page = Sitting().colors("1122").black(1).white(0).pegs(0, 1)
    assert page.rows == "1122:1,0"
    assert page.colors("4").rows == "1422:1,0"
    assert "was red and is now blue" in page.message
    assert page.do(undo).rows == "1122:1,0"


def test_a_peg_that_makes_its_score_impossible_asks_for_a_new_one():
    page = Sitting("rows=1112:0,2").pegs(0, 3).colors("1")
    assert (page.rows, caret(page.state)) == ("1111", (0, BLACK))


@pytest.mark.parametrize("taps", [[(BLACK, 0), (WHITE, 2)], [(WHITE, 2), (BLACK, 0)]])
@pytest.mark.parametrize("was", ["2,0", "3,0", "0,0"])
def test_a_correction_stays_with_its_row_and_is_one_step_of_undo(was, taps):
    page = Sitting(f"mode=guess&rows=1122:{was}").do(entering.tap_score, 0)
    before = page.rows
    for side, count in taps:
        page.do(entering.give_count, side, count)
    assert page.rows == "1122:0,2;2344"
    assert page.do(undo).rows == before


def test_the_solver_waits_until_a_correction_of_one_count_is_done():
    page = Sitting("mode=guess&rows=1122:1,1").do(entering.tap_score, 0).white(0)
    assert page.rows == "1122:1,0"
    assert page.do(at_rest).rows == "1122:1,0;1344"


def test_typing_goes_on_with_the_next_row_after_a_tapped_correction():
    page = Sitting("rows=1122:1,0").do(entering.tap_score, 0).white(1)
    assert caret(page.state) == (1, 0)
    assert page.type("1344 02").rows == "1122:1,1;1344:0,2"


def test_a_count_with_no_guess_to_score_changes_no_older_row():
    page = Sitting().type("1122 10").black(2)
    assert (page.rows, "guess first" in page.message) == ("1122:1,0", True)


def test_a_row_waits_for_its_white_count_even_if_only_one_is_possible():
    page = Sitting("mode=guess").black(3)
    assert (page.rows, scene.counts(page.state, WHITE)["allowed"]) == ("1122", [0])
    assert page.white(0).card["remaining"] == 20


def test_a_refused_count_names_the_other_rule_of_scoring():
    page = Sitting().type("1122 13")
    assert (page.rows, "anywhere in the code" in page.message) == ("1122", True)


def test_a_count_that_needs_repeats_offers_them():
    page = Sitting("repeats=0").type("1234 00")
    page.do(setting_up.mend, page.state["notice"]["mend"]).type("0 0")
    assert (page.position.board, page.rows) == (Board(4, 6), "1234:0,0")


def test_delete_walks_back_through_what_was_typed():
    page, seen = Sitting().type("1122 10 3"), []
    for _ in range(5):
        seen.append((page.do(entering.erase).rows, caret(page.state)))
    assert seen == [
        ("1122:1,0", (1, 0)),
        ("1122", (0, WHITE)),
        ("1122", (0, BLACK)),
        ("112_", (0, 3)),
        ("11__", (0, 2)),
    ]


def test_the_arrows_reach_an_old_score_and_an_old_peg():
    page = Sitting(EXAMPLE).do(entering.move_caret, -1, 0).type("2")
    page.do(entering.move_caret, -2, 4).type("02")
    assert page.rows == "1122:0,2;2344:0,2"


def test_the_limit_on_rows_is_told():
    page = Sitting("rows=" + "1122:1,0;" * 40).type("1").do(entering.use, "1344")
    assert (len(page.position.entries), "40 rows" in page.message) == (40, True)


def test_each_mode_keeps_its_rows_and_its_board():
    page = Sitting(EXAMPLE).do(setting_up.choose_mode, "guess")
    page.do(setting_up.choose_game, "padlock").type("01").do(setting_up.choose_mode, "help")
    assert (page.position.board, page.rows) == (Board(4, 6), "1122:1,1;1344:0,2")
    page.do(setting_up.choose_mode, "guess")
    assert (page.position.game, page.position.rows()[0][1]) == ("padlock", (0, 1))


def test_a_board_that_cannot_hold_the_rows_is_one_undo_away():
    page = Sitting(EXAMPLE).do(setting_up.choose_board, 5, 6, True)
    assert (page.rows, "your 2 rows" in page.message) == ("", True)
    assert page.do(undo).card["guess"] == "3511"


def test_perfect_play_holds_across_boards_and_visits():
    page = Sitting().do(setting_up.choose_strategy, "optimal")
    assert page.do(setting_up.choose_board, 4, 7, True).position.strategy == "expected"
    assert page.do(setting_up.choose_board, 4, 6, True).position.strategy == "optimal"
    assert Sitting(EXAMPLE, **page.state["work"]["own"]).position.strategy == "optimal"
    assert Sitting("strategy=parts", strategy="optimal").position.strategy == "parts"


def test_rows_keep_their_colors_when_two_digits_trade():
    page = Sitting(EXAMPLE).do(setting_up.choose_look, 0, "blue")
    assert (page.rows, page.position.names[3]) == ("4422:1,1;4311:0,2", "red")
    page.do(undo)
    assert (page.rows, page.state["work"]["own"]["looks"]) == ("1122:1,1;1344:0,2", None)


def test_a_played_color_leaves_the_set_only_after_a_question():
    page = Sitting(EXAMPLE).do(setting_up.choose_look, 0, "white")
    assert (page.position.names, "red pegs" in scene.chosen_looks(page.state)[1]) == (NAMES, True)
    assert page.do(setting_up.answer_recoloring, True).position.names[0] == "white"
    assert page.do(setting_up.choose_look, 5, "black").position.names[5] == "black"


def test_a_links_colors_are_shown_and_the_readers_own_are_left_alone():
    sender = Sitting().do(setting_up.choose_look, 0, "white").type("1122 10")
    mine = ("black", *NAMES[1:])
    reader = Sitting(sender.position.fragment(), looks=mine)
    assert (reader.position.names[0], reader.state["work"]["own"]["looks"]) == ("white", mine)
    assert Sitting(EXAMPLE, looks=mine).position.names == mine


def test_blanks_are_one_more_color_of_this_game_only():
    page = Sitting("rows=1122:1,0").do(setting_up.allow_blanks, True)
    assert (page.position.board, page.position.names[6]) == (Board(4, 7), "blank")
    assert (page.rows, page.state["work"]["own"]["looks"]) == ("1122:1,0", None)
    page.do(setting_up.allow_blanks, False)
    assert (page.position.board, page.position.names, page.rows) == (Board(4, 6), NAMES, "1122:1,0")


def test_typing_at_a_peg_of_the_solvers_guess_scores_it():
    assert Sitting("mode=guess").do(entering.select, (0, 2)).type("10").rows == "1122:1,0;1344"
