"""The riddle's page: it draws the right day's riddle, and deals with the day changing under it."""

from collections.abc import Callable
from typing import Any

from browser import document, window

from brython_app.game.captions import pin_words
from brython_app.game.riddle import (
    RINGED,
    STRUCK,
    DailyRiddles,
    level_name,
    share_text,
    slips_and_hints,
)
from brython_app.game.session import Session
from brython_app.game.share import duration
from brython_app.game.state import WON
from brython_app.language.words import gettext, marked, ngettext
from brython_app.rules.board import CLASSIC, EMPTY
from brython_app.rules.dates import short_date
from brython_app.rules.palette import color_name, color_names
from brython_app.rules.score import Row
from brython_app.rules.variants import CLASSIC_GAME
from brython_app.solver.analysis.prover.steps import Proof
from brython_app.web.proof.button import open_proof
from brython_app.web.shared import dom, frame, pieces, sharing, site
from brython_app.web.shared.clock import CALENDAR, DAILIES, Clock, ticks
from brython_app.web.shared.dom import Element, Event
from brython_app.web.shared.play.riddle_controls import RiddleControls
from brython_app.web.shared.play.table import Table, puzzle_for_table
from brython_app.web.shared.stray_taps import DOUBLE_TAP_MS
from brython_app.web.shared.view import View

_RIDDLES = DailyRiddles(site.STORE, CALENDAR)
_MARKS = {
    EMPTY: (None, marked("Row {row}, spot {spot}, {name}")),
    STRUCK: ("struck", marked("Row {row}, spot {spot}, {name}, struck out")),
    RINGED: ("ringed", marked("Row {row}, spot {spot}, {name}, ringed")),
}


class RiddleScreen(RiddleControls):
    """The board and its controls. `on_draw` is called whenever the riddle may have changed."""

    def __init__(self, session: Session, on_draw: Callable[[], None]) -> None:
        RiddleControls.__init__(self, session)
        self.table, self._on_draw = Table(self, self._follow_other_tab), on_draw
        self._rows, self._marks = View(_paint_rows), View(_paint_marks)
        self._spots, self._answer = View(_paint_spots), View(_paint_answer)
        self._slips = View(_paint_slips)
        self._line = View(lambda words: dom.set_text(dom.by_id("message"), words))
        self._hinted_at = -DOUBLE_TAP_MS
        self.board = dom.by_id("riddle-board")
        dom.on_actions(
            {
                "undo": self.undo,
                "hint": self._hint,
                "ask-give-up": lambda: dom.open_dialog("give-up"),
                "give-up": self.give_up,
                "proof": self._show_proof,
            }
        )
        dom.on(self.board, "click", self._clicked)

    def draw(self) -> None:
        """Once it is over, the answer's row shows the code."""
        riddle = self.riddle()
        is_over, out = riddle.outcome() is not None, riddle.colors_out()
        dom.set_attribute(self.board, "data-outcome", riddle.outcome())
        self._rows.show(riddle.given)
        self._marks.show(riddle.given, riddle.marks, out, self.marked, is_over)
        self._spots.show(riddle.struck, is_over)
        self._answer.show(riddle.code if is_over else riddle.row, self.editor.selected, is_over)
        self._slips.show(riddle.slips())
        self._line.show(self.words())
        is_waiting = EMPTY in riddle.row or riddle.row in riddle.guesses
        self.table.draw(out, is_waiting, self._result() if is_over else "")
        self._on_draw()

    def ended(self) -> None:
        riddle = self.riddle()
        dom.close_dialogs()
        site.ask_to_keep_storage()
        dom.focus(dom.by_id("ending-words"))
        words = gettext(
            "{result}. The code was {code}.", result=self._result(), code=color_names(riddle.code)
        )
        dom.announce(words + " " + slips_and_hints(riddle))
        if riddle.gave_up:
            self._show_proof()
        elif riddle.outcome() != WON:
            self._open_proof(gettext("Three slips: the proof"), None)

    def _result(self) -> str:
        riddle = self.riddle()
        if riddle.outcome() == WON:
            return gettext("Solved in {time}", time=duration(riddle.elapsed))
        return gettext("Not solved")

    def _show_proof(self) -> None:
        if self.session.game.outcome():
            self._open_proof(gettext("The proof"), None)

    def _hint(self) -> None:
        is_double, self._hinted_at = ticks() - self._hinted_at < DOUBLE_TAP_MS, ticks()
        if not (is_double or self.session.game.outcome() or self.hint_at_notes()):
            self._open_proof(gettext("Hint"), lambda proof: self.hint_from(proof["steps"]))

    def _open_proof(self, title: str, pick: Callable[[Proof], int | None] | None) -> None:
        riddle = self.riddle()
        level: Any = riddle.level  # The book's levels are the prover's, which `game` cannot name.
        dom.set_text(dom.by_id("proof-title"), title)
        open_proof(CLASSIC_GAME, riddle.given, None, level, pick)

    def _clicked(self, event: Event) -> None:
        button = dom.closest(event.target, "button:enabled")
        if not button:
            return
        row = dom.closest(button, "#given > li")
        if button.hasAttribute("data-strike"):
            self.strike(button.getAttribute("data-strike"), dom.index_of(button.parentElement))
        elif row and button.matches(".score"):
            self.tap_pins(dom.index_of(row))
        elif row:
            self.tap_given(dom.index_of(row), dom.index_of(button))
        elif button.matches(".spot"):
            self.select(self.editor.tap(dom.index_of(button)))

    def _follow_other_tab(self) -> None:
        self.session.sync()
        self.take(self.session)  # Undo must not wipe out the other tab's notes.


def _paint_rows(given: list[Row]) -> None:
    items = dom.resized(dom.by_id("given"), len(given), "given-row")
    dom.set_variable(dom.by_id("play"), "tries", str(len(given)))
    for item, (guess, score) in zip(items, given, strict=True):
        item.setAttribute("data-guess", guess)
        item.setAttribute("data-score", f"{score[0]},{score[1]}")
        pieces.draw_pins(dom.find(".pins", item), score, CLASSIC.pegs)
        words = gettext("{pins}. Explain", pins=pin_words(score, CLASSIC_GAME))
        item.lastElementChild.setAttribute("aria-label", words)


def _paint_marks(
    given: list[Row], marks: list[str], out: str, cited: list[int], is_over: bool
) -> None:
    for row, item in enumerate(dom.by_id("given").children):
        item.toggleAttribute("data-marked", row in cited)
        for spot, button in enumerate(dom.find_all(".spot", item)):
            color, (mark, label) = given[row][0][spot], _MARKS[marks[row][spot]]
            words = gettext(label, row=row + 1, spot=spot + 1, name=color_name(color))
            _paint_button(button, color, words, is_over)
            dom.set_attribute(button, "data-mark", mark)
            button.toggleAttribute("data-out", color in out)


def _paint_spots(struck: list[str], is_over: bool) -> None:
    for button in dom.find_all("#spot-notes button"):
        spot, color = dom.index_of(button.parentElement), button.getAttribute("data-strike")
        dom.set_state(button, "pressed", color in struck[spot])
        button.toggleAttribute("disabled", is_over)


def _paint_answer(pegs: str, selected: int | None, is_over: bool) -> None:
    for spot, button in enumerate(dom.find_all("#answer .spot")):
        name = gettext("empty") if pegs[spot] == EMPTY else color_name(pegs[spot])
        label = marked("Spot {spot}, {color}")
        if spot == selected:
            label = marked("Spot {spot}, {color}, selected")
        _paint_button(button, pegs[spot], gettext(label, spot=spot + 1, color=name), is_over)
        button.toggleAttribute("data-selected", spot == selected)


def _paint_slips(slips: int) -> None:
    holder = dom.by_id("slips")
    holder.setAttribute("aria-label", ngettext("{count} slip", "{count} slips", slips))
    for index, cross in enumerate(dom.find_all("i", holder)):
        cross.toggleAttribute("data-made", index < slips)


def _paint_button(button: Element, color: str, label: str, is_over: bool) -> None:
    pieces.draw_peg(button.firstElementChild, color)
    button.setAttribute("aria-label", label)
    button.toggleAttribute("disabled", is_over)


class RiddlePage:
    def __init__(self) -> None:
        self._clock = Clock(self._follow_the_day)
        self._asked = site.query("n")
        self._screen: RiddleScreen | None = None
        self._number, self._today = 0, self._clock.today()
        self._day = View(self._paint_day)
        dom.on_actions({"share": lambda: sharing.share_from("share")})
        dom.on(
            document,
            "visibilitychange",
            lambda _: None if document.hidden else self._clock.ask_again(),
        )
        site.on_stored_elsewhere(self._draw)
        window.setInterval(lambda *_: self._follow_the_day(), 1000)
        self._show_what_is_asked_for()

    def _follow_the_day(self) -> None:
        """Move on to a new day's riddle, unless that would take one away from the player."""
        dom.show(dom.by_id("outdated"), self._clock.is_outdated)
        if document.hidden or self._clock.today() == self._today:
            return
        self._today = self._clock.today()
        riddle = self._screen.riddle() if self._screen and self._number else None
        if riddle is None or not riddle.is_touched():
            self._show_what_is_asked_for()
            return
        if not riddle.outcome():  # So that a reload stays with it.
            window.history.replaceState(0, "", site.link(f"riddle/?n={self._number}"))
        self._draw()

    def _show_what_is_asked_for(self) -> None:
        number = puzzle_for_table(self._asked, self._today, _RIDDLES)
        is_new, self._number = number != self._number, number
        if number and is_new:
            self._seat(number)
        self._draw()

    def _seat(self, number: int) -> None:
        blank = _RIDDLES.blank(number)
        session = Session(site.STORE, _RIDDLES.key(number), blank, self._clock.now, ticks)
        dom.close_dialogs()
        screen = self._screen = self._screen or RiddleScreen(session, self._draw)
        screen.take(session)
        screen.board.setAttribute("data-puzzle", str(number))
        screen.board.setAttribute("data-level", blank.level)
        screen.table.watch(not document.hidden)
        # A device with the wrong date must not leave a record of a day that is still to come.
        site.when_done(site.LOADER.asked, lambda _: screen.begin())

    def _draw(self) -> None:
        if self._screen is None or not self._number:
            return
        riddle, number, today = self._screen.riddle(), self._number, self._today
        text, step = "", ("", "")
        if riddle.outcome():
            text = share_text(riddle, number, today, site.address(), site.NAME)
            step = self._next_step()
        self._day.show(number, today, riddle.level, text, step)

    def _next_step(self) -> tuple[str, str]:
        """Return the words of the one thing to do next, and its address in the site."""
        if not DAILIES.is_finished(self._today):
            return gettext("Play today’s code"), ""
        if self._number != self._today and not _RIDDLES.is_finished(self._today):
            return gettext("Solve today’s riddle"), "riddle/"
        return gettext("Past riddles"), "archive/?of=riddles"

    def _paint_day(
        self, number: int, today: int, level: str, text: str, step: tuple[str, str]
    ) -> None:
        date = short_date(CALENDAR.day_of(number))
        dom.set_text(dom.by_id("title"), gettext("Riddle #{puzzle}", puzzle=str(number)))
        dom.set_text(dom.by_id("subtitle"), f"{level_name(level)} · {date}")
        dom.show(dom.by_id("new-day"), self._asked is None and number != today)
        dom.set_text(dom.by_id("share-text"), text)
        dom.set_text(dom.by_id("next-step"), step[0])
        dom.by_id("next-step").setAttribute("href", site.link(step[1]))


def main() -> None:
    frame.start()
    RiddlePage()
