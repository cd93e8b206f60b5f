"""The board's taps and keys: particular cases, and then any sequence of them."""

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from brython_app.game.session import Session
from brython_app.game.state import Game
from brython_app.web.shared.play.game_controls import GameControls
from brython_app.web.shared.play.row_controls import LOCK, NOTES
from tests.support.records import FakeStorage, store_on

CODE = "1135"


def controls_on(storage):
    return GameControls(Session(store_on(storage), "game", Game(CODE), lambda: 0, lambda: 0))


def after(*keys):
    controls = controls_on(FakeStorage())
    press(controls, *keys)
    return controls


def press(controls, *keys):
    """Press keys, each by its name, or several by their characters."""
    for key in keys:
        for one in [key] if key[0].isupper() else key:
            controls.press_key(one)


def double_tap(controls, row, spot):
    controls.tap_spot(row, spot, is_quick=False)
    controls.tap_spot(row, spot, is_quick=True)


def row_and_locks(controls):
    return controls.session.game.row, controls.session.game.locks


@pytest.mark.parametrize(
    ("keys", "row", "locks"),
    [
        (["l"], "5234", "5..."),
        (["Backspace"], ".234", "...."),
        (["Backspace", "Backspace"], ".23.", "...."),
        (["l", "Backspace"], "523.", "5..."),
    ],
)
def test_lock_and_backspace_take_the_peg_that_was_placed_last(keys, row, locks):
    assert row_and_locks(after("1234", "ArrowRight", "5", *keys)) == (row, locks)


def test_one_tap_on_a_locked_peg_says_so_and_leaves_the_colors_working():
    controls = after("1l")
    controls.tap_spot(0, 0, is_quick=False)
    assert controls.words()[0] == "Spot 1 is locked. Double-tap it to unlock it."
    press(controls, "23")
    assert row_and_locks(controls) == ("123.", "1...")


@pytest.mark.parametrize("key", ["4", "Backspace"])
def test_a_lock_that_is_selected_by_key_refuses_once(key):
    controls = after("1l23", "ArrowRight", key)
    assert (controls.session.game.row, controls.words()[0][:17]) == ("123.", "Spot 1 is locked.")
    press(controls, "5")
    assert controls.session.game.row == "1235"


@pytest.mark.parametrize(("keys", "locks"), [("12", "1..."), ("1l2", "....")])
def test_a_double_tap_with_the_lock_tool_acts_once_and_selects_nothing(keys, locks):
    controls = after(keys)
    controls.press_lock()
    double_tap(controls, 0, 0)
    press(controls, "3")
    assert row_and_locks(controls) == ("123.", locks)


def test_a_second_press_of_try_code_leaves_a_newcomers_caption():
    controls = after("1526", "Enter", "Enter")
    words = "One peg is in the right spot. One more is in the wrong spot. Pins don’t say which."
    assert controls.words() == (words, (1, 1))
    press(controls, "1", "Enter")
    assert controls.words()[0] == "Fill all 4 spots first."


def test_a_row_is_not_tried_twice_nor_by_a_key_that_is_held():
    controls = after("1356")
    controls.press_key("Enter", is_held=True)
    assert controls.session.game.guesses == []
    press(controls, "Enter", "1356", "Enter")
    assert controls.words()[0] == "You already tried this in row 1."


def test_a_row_of_locks_says_to_unlock_one():
    assert after("1l2l3l4l5").words()[0] == "Every peg is locked. Unlock one to change it."


def test_delete_puts_the_cross_off_tool_down():
    assert after("12x", "Backspace", "3").session.game.row == "13.."


def test_a_reminder_comes_back_once_a_color_is_crossed_off():
    controls = after("1356", "Enter")
    controls.remind("There is no green.")
    press(controls, "x")
    assert "cross them off" in controls.words()[0]
    press(controls, "3")
    assert controls.words()[0] == "There is no green."


colors, spots, rows = st.sampled_from("123456"), st.integers(0, 3), st.integers(0, 2)


class AnyTapsAndKeys(RuleBasedStateMachine):
    """Each rule says what its move may change. Nothing else may, least of all the tries."""

    def __init__(self):
        super().__init__()
        self.storage = FakeStorage()
        self.controls, self.tried = controls_on(self.storage), []

    game = property(lambda self: self.controls.session.game)
    is_on = precondition(lambda self: not self.game.outcome())

    def changes(self, move, *arguments):
        """Make a move, and return the spots of the row that it changed, with their new pegs."""
        before = self.game.row
        move(*arguments)
        return {spot: peg for spot, peg in enumerate(self.game.row) if peg != before[spot]}

    @is_on
    @rule(picks=st.lists(colors, min_size=1, max_size=4))
    def pick(self, picks):
        for color in picks:
            game, mode, selected = self.game, self.controls.mode, self.controls.editor.selected
            spot = game.row.find(".") if selected is None else selected
            changed = self.changes(self.controls.pick, color)
            if mode == NOTES:
                assert (changed, set(self.game.crossed) ^ set(game.crossed)) == ({}, {color})
            elif spot < 0 or game.locks[spot] != ".":
                assert (changed, bool(self.controls.words()[0])) == ({}, True)
            else:
                assert (self.game.row[spot], changed.keys() - {spot}) == (color, set())
            assert (self.controls.editor.selected, self.game.locks) == (None, game.locks)

    @is_on
    @rule(color=colors)
    def backspace_takes_back_a_pick(self, color):
        placed = self.changes(self.controls.pick, color)
        if placed:
            assert self.changes(self.controls.press_key, "Backspace") == dict.fromkeys(placed, ".")

    @is_on
    @rule()
    def delete(self):
        locks = self.game.locks
        assert list(self.changes(self.controls.delete).values()) in ([], ["."])
        assert self.game.locks == locks

    @is_on
    @rule(times=st.integers(1, 3))
    def try_code(self, times):
        row = self.game.row
        if "." not in row and row not in self.tried:
            self.tried.append(row)
        for _ in range(times):
            self.controls.press_try()
        assert self.game.row in (row, self.game.locks)

    @is_on
    @rule(back=rows, spot=spots, is_double=st.booleans())
    def tap(self, back, spot, is_double):
        game, is_locking = self.game, self.controls.mode == LOCK
        row = max(0, len(game.guesses) - back)
        color = [*game.guesses, game.row][row][spot]
        for is_quick in [False, True][: 1 + is_double]:
            self.controls.tap_spot(row, spot, is_quick)
        if color != "." and (is_double or is_locking):
            assert (self.game.locks[spot] == color) != (game.locks[spot] == color)
            assert self.game.row == game.row[:spot] + color + game.row[spot + 1 :]
            assert self.controls.editor.selected is None
        else:
            assert (self.game.row, self.game.locks) == (game.row, game.locks)

    @rule(key=st.sampled_from(["ArrowLeft", "ArrowRight", "Escape", "l", "x", "Tab"]))
    def a_key_that_moves_no_peg(self, key):
        assert self.changes(self.controls.press_key, key) == {}

    @is_on
    @rule()
    def the_lock_tool(self):
        assert self.changes(self.controls.press_lock) == {}

    @rule()
    def enter_is_held(self):
        assert self.changes(self.controls.press_key, "Enter", True) == {}

    @rule()
    def reload(self):
        before, self.controls = self.game, controls_on(self.storage)
        assert vars(self.game) == vars(before)

    @invariant()
    def only_try_code_spends_a_try_and_a_lock_holds_its_peg(self):
        assert self.game.guesses == self.tried
        assert all(
            lock in (".", peg) for peg, lock in zip(*row_and_locks(self.controls), strict=True)
        )


TestAnyTapsAndKeys = AnyTapsAndKeys.TestCase
TestAnyTapsAndKeys.settings = settings(max_examples=100, stateful_step_count=60)
