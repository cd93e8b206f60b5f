import contextlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from brython_app.game import moves
from brython_app.game.practice import take_hint
from brython_app.game.row_editor import MoveError
from brython_app.game.state import Game, tries_on
from brython_app.rules.board import CLASSIC, Board
from tests.support.records import MISSES, delete, filled, place, played

NEW = Game("1234")


def test_a_color_fills_the_next_free_spot_or_the_chosen_one():
    assert place(place(NEW, "5", 2), "6").row == "6.5."


def test_filling_and_deleting_skip_locked_spots():
    game = filled(moves.toggle_lock(NEW, "6", 2), "123")
    assert game.row == "1263"
    assert delete(delete(game)).row == "1.6."


def test_a_lock_holds_for_every_later_row():
    assert played(moves.toggle_lock(NEW, "6", 0), "111", "222").guesses == ["6111", "6222"]


def test_a_new_lock_takes_the_spot_from_a_peg_or_a_lock():
    game = moves.toggle_lock(filled(NEW, "11"), "2", 1)
    assert (game.row, game.locks) == ("12..", ".2..")
    game = moves.toggle_lock(game, "3", 1)
    assert (game.row, game.locks) == ("13..", ".3..")


def test_unlocking_leaves_an_ordinary_peg():
    game = moves.toggle_lock(moves.toggle_lock(NEW, "2", 1), "2", 1)
    assert (game.row, game.locks, delete(game).row) == (".2..", "....", "....")


def test_a_fully_locked_row_that_was_tried_says_to_unlock():
    game = played(NEW, "1122")
    for spot, color in enumerate("1122"):
        game = moves.toggle_lock(game, color, spot)
    with pytest.raises(MoveError, match="Unlock a peg"):
        moves.submit(game)


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        (lambda: moves.submit(filled(NEW, "112")), "Fill all 4"),
        (lambda: played(NEW, "1122", "1122"), "already tried this in row 1"),
        (lambda: filled(NEW, "11223"), "row is full"),
        (lambda: delete(NEW), "row is empty"),
        (lambda: place(moves.toggle_lock(NEW, "1", 0), "2", 0), "Spot 1 is locked"),
        (lambda: moves.toggle_lock(NEW, ".", 0), "with a peg"),
        (lambda: played(NEW, "1234", "1"), "game is over"),
        (lambda: played(NEW, *MISSES), "game is over"),
    ],
)
def test_a_refused_move_says_why(move, cause):
    with pytest.raises(MoveError, match=cause):
        move()


def test_the_eighth_try_can_win_or_lose():
    seven = played(NEW, *MISSES[:7])
    assert [game.outcome() for game in (seven, played(seven, "1234"), played(seven, "4321"))] == [
        None,
        "won",
        "lost",
    ]


def test_a_crossed_color_can_be_played_and_restored():
    game = filled(moves.toggle_note(NEW, "5"), "5")
    assert (game.row, game.crossed, moves.toggle_note(game, "5").crossed) == ("5...", "5", "")


def test_a_hint_fills_the_row_and_frees_only_the_locks_in_its_way():
    game = take_hint(moves.toggle_lock(moves.toggle_lock(NEW, "1", 0), "6", 1), "1122")
    assert (game.row, game.locks, game.hinted) == ("1122", "1...", True)


def test_tries_grow_with_the_board():
    assert [tries_on(board) for board in (Board(3, 4), CLASSIC, Board(6, 10))] == [6, 8, 12]


SPOTS = [None] * 4 + [0, 1, 2, 3]
KINDS = [
    [(place, color, spot) for color in "123456" for spot in SPOTS],
    [(place, color) for color in "123456"],
    [(delete, spot) for spot in SPOTS],
    [(moves.toggle_lock, color, spot) for color in "123456" for spot in range(4)],
    [(moves.submit,)],
]
# One draw for a move is much quicker than one for each of its parts. Each kind is equally likely.
any_move = st.sampled_from([move for kind in KINDS for move in kind * (48 // len(kind))])


@given(st.lists(any_move, min_size=30, max_size=150))
def test_no_move_changes_its_input_or_breaks_the_invariants(sequence):
    game = NEW
    for move, *arguments in sequence:
        before, snapshot = game, game.record()
        with contextlib.suppress(MoveError):
            game = move(game, *arguments)
        assert before.record() == snapshot
        assert game.guesses[: len(before.guesses)] == before.guesses
        assert len(set(game.guesses)) == len(game.guesses) <= 8
        assert all(lock in (".", peg) for lock, peg in zip(game.locks, game.row, strict=True))
