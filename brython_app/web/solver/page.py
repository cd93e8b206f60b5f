"""Turn each tap, key and report into a move, and then keep, ask and draw what follows from it."""

from browser import document, window

from brython_app.rules.board import Board
from brython_app.rules.palette import DIGITS
from brython_app.web.shared import dom, frame, site
from brython_app.web.shared.dom import Event
from brython_app.web.shared.keys import Keys
from brython_app.web.shared.solver_client import SolverClient
from brython_app.web.shared.view import View
from brython_app.web.solver import asking, entering, keeping, setting_up, typed
from brython_app.web.solver.actions import MOVES
from brython_app.web.solver.state import (
    BLACK,
    State,
    at_rest,
    caret,
    first_state,
    undo,
)
from brython_app.web.solver.taps import Taps
from brython_app.web.solver.views.screen import Screen

_ARROWS = {"ArrowUp": (-1, 0), "ArrowDown": (1, 0), "ArrowLeft": (0, -1), "ArrowRight": (0, 1)}
_MADE_IN_DETAILS = ("use", "fix", "load", "check", "forget")


def _arrow_is_the_browsers(key: str, state: State) -> bool:
    """Return whether an arrow key is wanted for a radio button, or to scroll the page."""
    if dom.closest(document.activeElement, "input"):
        return True
    if key == "ArrowDown":
        return not (state["selected"] or state["scoring"])
    return key == "ArrowUp" and bool(window.scrollY > 0)


def _rows_are_away() -> bool:
    """Return whether the page is scrolled past the rows.

    Ask before a move. It empties the details, and the browser scrolls up until they are back.
    """
    return bool(dom.by_id("entries").getBoundingClientRect().top < 0)


class SolverPage:
    def __init__(self) -> None:
        self._client = SolverClient(self._heard)
        self._client.warm()
        self._question = View(self._ask)
        self._screen = Screen()
        fresh = first_state(keeping.own(), keeping.parked())
        self._state = setting_up.first_link(fresh, keeping.link())
        if not keeping.link():  # The loader has noted the colors that were tapped while it worked.
            for color in site.LOADER.picks:
                self._state = entering.tap_color(self._state, color)
        if self._state["work"]["position"].entries:
            keeping.keep(self._state["work"], fresh["work"])
        self._go(self._state)
        Taps(self._tapped, self._screen.tray.focus_caret)
        Keys(self._key)
        dom.on(document, "change", self._changed)
        dom.on(document, "paste", self._pasted)
        dom.on(window, "hashchange", self._followed_link)
        dom.on(dom.by_id("setup"), "close", lambda _: self._tapped("recolor", "no"))
        dom.on(dom.by_id("my-code"), "keydown", self._code_key)

    def _heard(self, report: asking.Report) -> None:
        self._go(asking.heard(self._state, report))
        if report["kind"] == "failed":
            site.LOADER.update()  # In case this release's files are gone from the server.

    def _go(self, state: State) -> None:
        before = self._state["work"]
        self._state = state = asking.caught_up(state)
        position = state["work"]["position"]
        self._question.show(position.board, asking.request(state))
        if state["work"] is not before:
            keeping.keep(state["work"], before)
        self._screen.show(state)

    def _ask(self, board: Board, request: asking.Request | None) -> None:
        if request is None:
            self._client.stop()
        else:
            self._client.ask("advice", board, dict(request))

    def _tapped(self, action: str, argument: str) -> bool:
        move = MOVES.get(action)
        if move is None:
            return False
        before, is_away = self._state["work"], _rows_are_away()
        if action in ("game", "forget"):
            dom.close_dialogs()
        self._go(move(self._state, argument))
        if is_away and action in _MADE_IN_DETAILS and self._state["work"] is not before:
            window.scrollTo(0, 0)
        return True

    def _go_and_show_rows(self, state: State) -> None:
        is_away = _rows_are_away()
        self._go(state)
        if is_away:
            window.scrollTo(0, 0)

    def _key(self, key: str) -> bool:
        tray, state = self._screen.tray, self._state
        focused, place = tray.focused_place(), caret(state)
        if focused and focused != (place and (place[0], max(place[1], BLACK))):
            state = entering.select(state, focused)  # The person has come here with Tab.
        if len(key) == 1 and key in DIGITS:
            state = entering.type_digit(state, key)
        elif key in ("Backspace", "Delete"):
            state = entering.erase(state)
        elif key in _ARROWS and (focused or not _arrow_is_the_browsers(key, state)):
            state = entering.move_caret(state, *_ARROWS[key])
        elif key == "Escape":
            state = at_rest(state)
        elif key == "Enter":
            state = entering.use_suggestion(self._state)
        elif key == "u":
            state = undo(state)
        else:
            return False
        self._go_and_show_rows(state)
        if focused:
            tray.focus_caret()
        return True

    def _code_key(self, event: Event) -> None:
        if event.key == "Enter":
            event.preventDefault()
            self._tapped("check", "")

    def _changed(self, event: Event) -> None:
        field, state = event.target, self._state
        if field.name == "mode":
            self._go(setting_up.choose_mode(state, field.value))
        elif field.name == "strategy":
            self._go(setting_up.choose_strategy(state, field.value))
        elif field.name == "look":
            self._go(
                setting_up.choose_look(state, int(field.getAttribute("data-look")), field.value)
            )
        elif field.name == "blanks":
            self._go(setting_up.allow_blanks(state, bool(field.checked)))
        elif field.name in ("pegs", "colors", "repeats"):
            pegs, colors = int(dom.by_id("pegs").value), int(dom.by_id("colors").value)
            self._go(
                setting_up.choose_board(state, pegs, colors, bool(dom.by_id("repeats").checked))
            )

    def _pasted(self, event: Event) -> None:
        """Take rows that are pasted straight onto the page."""
        if not dom.find("dialog[open]"):
            event.preventDefault()
            typed.open_paste(self._state, event.clipboardData.getData("text"))
            self._tapped("load", "")

    def _followed_link(self, _: Event) -> None:
        self._go_and_show_rows(setting_up.open_link(self._state, keeping.link()))


def main() -> None:
    frame.start()
    SolverPage()
