"""A riddle's taps and keys: particular cases, and then any sequence of them."""

from functools import cache

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from brython_app.game.riddle import DailyRiddles, Riddle, share_text, write
from brython_app.game.session import Session
from brython_app.rules.board import CLASSIC
from brython_app.solver.analysis.prover.steps import proof
from brython_app.solver.bits.space import space_of
from brython_app.web.shared.play.riddle_controls import RiddleControls
from tests.support import oracle
from tests.support.games import scored
from tests.support.records import FakeStorage, store_on
from tests.support.sites import CALENDAR, TODAY

RIDDLE = Riddle(scored("2255", "1253", "4535", "6663", "5124", "1431"), "2255", "easy")
WEEK = [DailyRiddles(None, CALENDAR).blank(number) for number in range(TODAY - 6, TODAY + 1)]


def controls_on(storage, blank=RIDDLE, ticks=lambda: 0):
    session = Session(store_on(storage), "riddle", blank, lambda: 7, ticks)
    controls = RiddleControls(session)
    controls.begin()
    return controls


def after(*keys):
    controls = controls_on(FakeStorage())
    press(controls, *keys)
    return controls


def press(controls, *keys):
    for key in keys:
        for one in [key] if key[0].isupper() else key:
            controls.press_key(one)


@cache
def steps_of(blank):
    return proof(space_of(CLASSIC), blank.given, up_to=blank.level)["steps"]


def hint(controls, blank=RIDDLE):
    """Press Hint. Return the step that it shows, "back" for a note taken back, or None."""
    return "back" if controls.hint_at_notes() else controls.hint_from(steps_of(blank))


def test_a_slip_names_a_row_that_it_does_not_fit_and_counts_once():
    controls = after("1245", "Enter", "Enter")
    assert controls.words() == (
        "Slip 1 of 3. With that code, row 5 would have one solid pin and one open pin. "
        "It has no pin."
    )
    assert (controls.marked, controls.riddle().slips()) == ([4], 1)


def test_after_a_slip_a_color_starts_anew_unless_a_spot_is_picked():
    assert after("1245", "Enter", "2").session.game.row == "2..."
    assert after("1245", "Enter", "ArrowRight", "2").session.game.row == "2245"


def test_the_third_answer_can_solve_it_or_end_it():
    two = ["1111", "Enter", "2222", "Enter"]
    ends = [after(*two, last, "Enter").session.game.outcome() for last in ("2255", "3333", "2222")]
    assert ends == ["won", "lost", None]


def test_cross_off_strikes_a_color_from_the_selected_spot_or_from_all_and_brings_it_back():
    controls = after("x", "ArrowRight", "3")
    assert controls.riddle().struck == ["3", "", "", ""]
    press(controls, "Escape", "x36")
    assert controls.riddle().struck == ["36"] * 4
    press(controls, "3")
    assert controls.riddle().struck == ["6"] * 4


def test_the_timer_runs_from_the_first_look_and_the_share_text_has_no_color():
    clock = [0]
    controls = controls_on(FakeStorage(), ticks=lambda: clock[0])
    clock[0] = 151_000
    hint(controls)
    press(controls, "1111", "Enter", "2255", "Enter")
    assert share_text(controls.riddle(), 10, 11, "https://example.org/e", "Enigma") == (
        "Enigma riddle #10 / Easy / 2:31\n1 slip · 1 hint\nexample.org/e/riddle/?n=10"
    )


def test_a_hint_passes_over_what_the_notes_have_and_is_not_counted_twice():
    controls = after()
    assert hint(controls) == 0
    struck, marks = controls.riddle().struck, controls.riddle().marks
    controls.undo()
    assert (hint(controls), len(controls.riddle().hints)) == (0, 1)
    by_hand = after()
    for spot, colors in enumerate(struck):
        for color in colors:
            by_hand.strike(color, spot)
    by_hand.session.play(lambda now: write(now, now.row, marks, now.struck))
    assert hint(by_hand) == hint(controls) == 1


@pytest.mark.parametrize(
    ("spot", "words"), [(None, "rule out yellow, so"), (1, "rule out yellow in spot 2, so")]
)
def test_a_hint_first_takes_back_a_wrong_note(spot, words):
    controls = after()
    controls.strike("2", spot)
    assert (hint(controls), words in controls.words()) == ("back", True)
    assert controls.riddle().struck == [""] * 4


@pytest.mark.parametrize("answer", ["2255", "2253"])
def test_pegs_in_the_answer_neither_skip_a_step_nor_get_a_free_check(answer):
    controls = after(answer)
    assert (hint(controls), len(controls.riddle().hints)) == (0, 1)


def test_being_told_that_the_notes_are_right_is_a_hint():
    controls = after()
    struck = ["123456".replace(color, "") for color in "2255"]
    controls.session.play(lambda now: write(now, now.row, now.marks, struck))
    assert [hint(controls), hint(controls), len(controls.riddle().hints)] == [None, None, 1]


def test_marks_on_the_rows_count_as_notes():
    controls = after()
    controls.tap_given(2, 3)
    for spot in (0, 1):
        controls.tap_given(0, 1)
        controls.tap_given(2, spot)
    riddle = controls.riddle()
    facts = [("absent", "3", 0), ("at-least", "2", 1), ("at-most", "6", 1), ("not-in-spot", "6", 0)]
    assert [riddle.has_noted(*fact) for fact in facts] == [True] * 4
    facts = [("absent", "6", 0), ("at-least", "2", 2), ("in-spot", "2", 1), ("not-in-spot", "6", 2)]
    assert [riddle.has_noted(*fact) for fact in facts] == [False] * 4


@pytest.mark.parametrize("blank", WEEK, ids=lambda one: one.level)
def test_hints_alone_leave_the_code_and_ring_only_pegs_that_earned_a_pin(blank):
    controls = controls_on(FakeStorage(), blank)
    while hint(controls, blank) is not None:
        pass
    riddle = controls.riddle()
    assert "".join(c for struck in riddle.struck for c in "123456" if c not in struck) == blank.code
    for (guess, _), marks in zip(blank.given, riddle.marks, strict=True):
        earned = CLASSIC.feedback.marks(blank.code, guess)
        assert ("o", "-") not in zip(marks, earned, strict=True)


colors, spots = st.sampled_from("123456"), st.integers(0, 3)


class AnyTapsAndKeys(RuleBasedStateMachine):
    """Only Check makes a slip, Undo takes back any note, and hints always lead to the code."""

    riddle = property(lambda self: self.controls.riddle())
    is_on = precondition(lambda self: not self.riddle.outcome())

    @initialize(blank=st.sampled_from(WEEK))
    def open(self, blank):
        self.storage, self.blank, self.answers = FakeStorage(), blank, []
        self.controls = controls_on(self.storage, blank)

    def notes(self):
        return self.riddle.row, self.riddle.marks, self.riddle.struck

    def undoable(self, move, *arguments):
        before = self.notes()
        move(*arguments)
        if (changed := self.notes()) != before:
            self.controls.undo()
            assert self.notes() == before
            move(*arguments)
        return changed

    @rule(row=st.integers(0, 5), spot=spots)
    def tap_a_given_peg(self, row, spot):
        pegs, _, struck = self.notes()
        after = self.undoable(self.controls.tap_given, row % len(self.blank.given), spot)
        assert (after[0], after[2]) == (pegs, struck)

    @rule(color=colors, spot=st.none() | spots)
    def strike(self, color, spot):
        before = self.notes()
        assert self.undoable(self.controls.strike, color, spot)[:2] == before[:2]

    @rule(
        keys=st.lists(
            st.sampled_from([*"123456xu", "Backspace", "ArrowLeft", "Escape"]), max_size=6
        )
    )
    def keys(self, keys):
        press(self.controls, *keys)

    @is_on
    @rule(is_held=st.booleans())
    def check(self, is_held):
        row = self.riddle.row
        self.controls.press_key("Enter", is_held)
        if "." not in row and not is_held:
            self.answers += [row] * (row not in self.answers)
            for index in self.controls.marked:
                guess, given = self.blank.given[index]
                assert oracle.score(row, guess) != given
            assert len(self.controls.marked) == (not self.riddle.outcome())

    @is_on
    @rule()
    def one_hint(self):
        hints = len(self.riddle.hints)
        hint(self.controls, self.blank)
        assert len(self.riddle.hints) - hints in (0, 1)
        assert self.riddle.hints

    @is_on
    @rule()
    def hints_to_the_end(self):
        shown = [hint(self.controls, self.blank) for _ in range(len(steps_of(self.blank)) + 5)]
        steps = [one for one in shown if isinstance(one, int)]
        assert (shown[-1], len(steps), self.riddle.wrongly_struck()) == (
            None,
            len(set(steps)),
            None,
        )
        assert all(self.riddle.has_noted("in-spot", c, at) for at, c in enumerate(self.blank.code))

    @precondition(lambda self: len(self.riddle.hints) > 2)
    @rule()
    def give_up(self):
        outcome = self.riddle.outcome()
        self.controls.give_up()
        assert self.riddle.outcome() == (outcome or "lost")

    @rule()
    def reload(self):
        before, self.controls = self.riddle, controls_on(self.storage, self.blank)
        assert self.riddle.record() == before.record()

    @invariant()
    def only_check_gives_an_answer_and_every_move_is_saved(self):
        assert (self.riddle.guesses, self.controls.session.why_unsaved) == (self.answers, None)
        assert store_on(self.storage).read("riddle") == self.riddle.record()


TestAnyTapsAndKeys = AnyTapsAndKeys.TestCase
TestAnyTapsAndKeys.settings = settings(max_examples=50, stateful_step_count=30)
