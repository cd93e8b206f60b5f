"""The solver's set-up, its links, and what outlasts a reload."""

import pytest

from brython_app.rules.board import Board
from brython_app.rules.palette import NAMES
from brython_app.rules.variants import VARIANTS
from brython_app.web.solver.moves import opening
from brython_app.web.solver.moves.opening import choose_game
from brython_app.web.solver.moves.setting_up import (
    allow_hole,
    answer_recoloring,
    choose_board,
    choose_color,
    choose_mode,
    choose_strategy,
    recoloring_question,
)
from brython_app.web.solver.page_state import undo
from brython_app.web.solver.worksheet import WHITE
from tests.support.solver_page import Tab

ROWS = "1122:1,1;1344:0,2"
EXAMPLE = "rows=" + ROWS
MINE = ("black", *NAMES[1:7], "white", *NAMES[8:])


def test_both_modes_share_the_game_the_strategy_and_the_colors():
    page = Tab().do(choose_mode, "guess").do(choose_mode, "help").do(choose_game, "bulls")
    assert page.do(choose_mode, "guess").position.variant.key == "bulls"
    page.do(choose_game, "classic").do(choose_color, 5, "white").do(choose_strategy, "parts")
    position = page.do(choose_mode, "help").position
    assert (position.board, position.names[5], position.strategy) == (Board(4, 6), "white", "parts")


def test_each_mode_keeps_its_rows_through_a_reload_and_another_board():
    page = Tab(EXAMPLE).do(choose_mode, "guess").type("01").reload().do(choose_board, 3, 6, True)
    assert (page.do(choose_mode, "help").rows, "kept" in page.message) == ("", True)
    assert page.do(choose_board, 4, 6, True).rows == ROWS
    assert page.do(choose_mode, "guess").position.rows() == [("1122", (0, 1))]


def test_another_game_starts_empty_and_undo_brings_the_rows_back():
    page = Tab(EXAMPLE).do(choose_game, "bulls")
    assert (page.rows, page.card["remaining"], "Undo" in page.message) == ("", 5040, True)
    assert page.do(undo).rows == ROWS
    assert page.do(choose_game, "classic").rows == ROWS  # It is the game that is being played.


def test_the_rows_of_one_game_never_come_back_in_another():
    page = Tab().do(opening.load_example).do(choose_game, "padlock").do(opening.load_example)
    assert page.do(opening.new_game).do(choose_board, 4, 10, True).rows == ""


def test_rows_that_a_board_cannot_hold_come_back_with_one_that_can():
    page = Tab("colors=8&rows=1288:1,0").do(choose_board, 4, 7, True)
    assert (page.rows, "kept" in page.message) == ("", True)
    assert page.reload().do(choose_board, 4, 8, True).rows == "1288:1,0"


def test_a_new_game_does_not_bring_older_rows_back_by_surprise():
    page = Tab("colors=8&rows=1288:1,0").do(choose_board, 4, 7, True).type("1122 10")
    page.do(choose_board, 4, 8, True).do(opening.new_game).do(choose_board, 4, 9, True)
    assert page.rows == ""


def test_an_impossible_board_is_refused():
    page = Tab(EXAMPLE).do(choose_board, 5, 4, False)
    assert (page.rows, "at least 5 colors" in page.message) == (ROWS, True)


def test_undo_outlasts_a_reload():
    page = Tab(EXAMPLE).type("3511 1").do(opening.new_game).reload().do(undo)
    assert page.position.entries[1:] == [("1344", 0, 2), ("3511", 1, None)]


def test_the_game_is_there_after_the_menu_and_a_lone_count_after_a_reload():
    page = Tab().type("1122 1").load("")
    assert page.position.entries == [("1122", 1, None)]
    assert Tab(page.position.fragment()).state.caret() == (0, WHITE)


@pytest.mark.parametrize("kept", ["", "x", "a b c d e", " 99 added  rows=1122", "x\n    rows=1122"])
def test_a_damaged_kept_game_is_passed_over(kept):
    state = undo(undo(opening.arrive({"names": NAMES, "strategy": ""}, kept, EXAMPLE)))
    assert (state.past, state.position.board) == ([], Board(4, 6))


def test_undo_leaves_a_choice_of_another_tabs_alone():
    page = Tab().type("11")
    own = {"names": MINE, "strategy": "parts"}
    assert undo(opening.arrive(own, opening.kept_text(page.state), "")).work["own"] == own


def test_a_link_takes_the_place_of_the_rows_until_back_or_undo():
    page = Tab(EXAMPLE).follow("game=padlock&rows=682:1,0")
    assert (page.rows, "Undo" in page.message) == ("682:1,0", True)
    assert page.back().rows == ROWS
    assert page.load("rows=6543:0,0").do(undo).rows == ROWS


def test_a_damaged_link_leaves_the_game_as_it_was():
    page = Tab(EXAMPLE).load("rows=1122:3,1")
    assert (page.rows, page.message.startswith("This link is damaged.")) == (ROWS, True)


@pytest.mark.parametrize(("strategy", "words"), [("optimal", "classic board"), ("best", "“best”")])
def test_a_links_rows_open_though_its_strategy_cannot_be_used(strategy, words):
    page = Tab(f"repeats=0&rows=1234:1,1&strategy={strategy}")
    assert (page.rows, page.position.strategy) == ("1234:1,1", "expected")
    assert words in page.message


def test_perfect_play_holds_across_boards_and_visits():
    page = Tab().do(choose_strategy, "optimal")
    assert page.do(choose_board, 4, 7, True).reload().position.strategy == "expected"
    assert page.do(choose_board, 4, 6, True).position.strategy == "optimal"
    assert Tab(EXAMPLE, **page.own).position.strategy == "optimal"
    assert Tab("strategy=parts", strategy="optimal").position.strategy == "parts"


@pytest.mark.parametrize(
    "fragment",
    [*[f"game={game.key}" for game in VARIANTS], "game=padlock&pegs=4", "pegs=3&colors=4"],
)
def test_the_example_is_of_the_chosen_game(fragment):
    page = Tab(fragment)
    game = page.position.fragment()
    assert page.do(opening.load_example).position.with_entries([]).fragment() == game
    assert 0 < page.card["remaining"] < page.position.board.size


def test_a_game_of_digits_keeps_its_digits_and_words_on_any_board():
    page = Tab("game=bulls").do(choose_board, 4, 9, False).reload().type("1234 1")
    game = page.position.variant
    assert (game.has_digits, game.palette) == (True, "123456789")
    assert (page.state.game_key(), "cows" in page.message) == ("bulls", True)


def test_rows_keep_their_colors_when_two_digits_trade():
    page = Tab(EXAMPLE).do(choose_mode, "guess").do(choose_color, 0, "blue").do(choose_mode, "help")
    assert (page.rows, page.position.names[3]) == ("4422:1,1;4311:0,2", "red")
    assert (page.reload().do(undo).do(undo).own["names"], page.do(undo).rows) == (NAMES, ROWS)


@pytest.mark.parametrize("mode", ["help", "guess"])
def test_a_played_color_leaves_the_set_only_after_a_question(mode):
    page = Tab(EXAMPLE).do(choose_mode, mode).do(choose_color, 0, "white")
    assert (page.position.names, "have red" in recoloring_question(page.state)) == (NAMES, True)
    page.do(answer_recoloring, True).do(choose_color, 5, "black").do(choose_mode, "help")
    assert (page.rows, page.position.names[0], page.position.names[5]) == (ROWS, "white", "black")


def test_a_link_in_the_standard_colors_keeps_them_for_a_reader_who_has_matched_others():
    assert Tab(Tab().type("1122 10").position.fragment(), MINE).position.names[:6] == NAMES[:6]
    assert Tab("game=super", MINE).position.names == MINE


def test_a_links_colors_never_get_into_the_readers_own():
    page = Tab("rows=1122:1,0&looks=white,pink", MINE).do(choose_color, 5, "brown")
    assert (page.position.names[0], page.own["names"]) == ("white", MINE)
    page.do(opening.new_game).do(choose_color, 1, "cyan")
    assert page.own["names"] == page.position.names == ("black", "cyan", *MINE[2:])


def test_own_colors_beyond_the_board_outlast_a_reload():
    assert (
        Tab(names=MINE).type("1122 10").reload().do(choose_board, 4, 8, True).position.names == MINE
    )


def test_an_empty_hole_is_one_more_color_of_this_game_only():
    page = Tab("rows=1122:1,0").do(allow_hole, True).reload()
    assert (page.position.board, page.position.names[6]) == (Board(4, 7), "blank")
    page.do(allow_hole, False)
    assert (page.position.board, page.position.names, page.rows) == (Board(4, 6), NAMES, "1122:1,0")


@pytest.mark.parametrize("index", [2, 5])
def test_a_color_that_was_made_the_hole_comes_back(index):
    page = Tab().do(choose_color, index, "blank")
    assert page.own["names"] == NAMES
    position = page.reload().do(allow_hole, False).position
    assert (position.board, position.names) == (Board(4, 6), NAMES)


def test_a_named_game_has_no_hole():
    page = Tab().do(allow_hole, True).do(choose_color, 0, "white").do(choose_game, "super")
    assert page.position.names == page.own["names"] == ("white", *NAMES[1:])


def test_a_hole_in_a_stored_set_is_shown_until_it_is_unticked():
    page = Tab(names=("blank", *NAMES[1:]))
    assert page.position.hole == 0
    assert page.do(allow_hole, False).own["names"] == page.position.names == NAMES
