"""Turn each tap, key and report into a move, and then keep, ask and draw what follows from it."""

from collections.abc import Callable
from typing import Any

from browser import document, window

from brython_app.language.words import gettext
from brython_app.rules.board import Board
from brython_app.web.shared import dom, frame, site
from brython_app.web.shared.dom import Element, Event
from brython_app.web.shared.keys import Keys
from brython_app.web.shared.parts import with_part
from brython_app.web.shared.solver_client import SolverClient
from brython_app.web.shared.view import View
from brython_app.web.solver import storage
from brython_app.web.solver.actions import BUTTONS, FIELDS, KEYS
from brython_app.web.solver.address import DOOR, Address, copy_link
from brython_app.web.solver.moves import asking, entering, opening, word_list
from brython_app.web.solver.page_state import BLACK, State, caret, saying
from brython_app.web.solver.taps import Taps
from brython_app.web.solver.views.screen import Screen
from brython_app.web.solver.worksheet import RIDDLE, WORDS

_NEW_GAMES = ("clear", "game")
_INTO_THE_BOX = (*_NEW_GAMES, "open-box", "close-box", "use")
"""If the box is still open after one of these, it is what needs the person next."""
_TYPING_MS = 250


def _is_the_browsers(key: str, state: State) -> bool:
    """Return whether an arrow key is wanted for a radio button, or to scroll the page."""
    if key.startswith("Arrow") and dom.closest(document.activeElement, "input"):
        return True
    if key == "ArrowDown":
        return not (state["selected"] or state["scoring"])
    return key == "ArrowUp" and bool(window.scrollY > 0)


class Box:
    """Calls `on_text` with the box's text once the typing has paused.

    The text outlasts a reload, even where it cannot be used yet.
    """

    def __init__(self, field: Element, on_text: Callable[[str], None]) -> None:
        self._field, self._on_text, self._timer = field, on_text, 0
        is_open = bool(dom.find("#solver[data-asks]"))
        storage.keep_typed(field, is_open or DOOR.asks == RIDDLE)
        storage.keep_typed(dom.by_id("paste-text"), True)
        if is_open and field.value:  # It may also have been typed while the page was loading.
            on_text(field.value)
        dom.on(field, "input", self._typed)
        dom.on(dom.by_id("paste-text"), "input", self._mended_in_paste)

    def catch_up(self) -> None:
        """Pass on at once any typing that is still waiting for its pause."""
        if self._timer:
            window.clearTimeout(self._timer)
            self._timer = 0
            self._on_text(self._field.value)

    def _typed(self, _: object) -> None:
        window.clearTimeout(self._timer)
        self._timer = dom.later(_TYPING_MS, self.catch_up)

    def _mended_in_paste(self, _: object) -> None:
        if dom.find("#solver[data-asks=riddle]"):
            dom.set_property(self._field, "value", dom.by_id("paste-text").value)


class SolverPage:
    def __init__(self) -> None:
        self._client = SolverClient(self._heard)
        self._client.warm()
        self._screen = Screen()
        self._address = Address(lambda link: self._move(opening.open_link(self._state, link)))
        self._arrive()
        self._is_typing = False
        self._paste: Any = None  # The dialog, once it has loaded.
        if not (site.fragment() or DOOR.name or self._state["work"]["position"].entries):
            for color in site.LOADER.picks:  # Those that were tapped while the page was loading.
                self._go(entering.tap_color(self._state, color))
        self._box = Box(self._screen.box.field, self._words_typed)
        Taps(self._tapped, self._screen.focus_next_step)
        Keys(self._key)
        dom.on(document, "change", self._changed)
        dom.on(document, "paste", self._pasted)
        dom.on(window, "pageshow", lambda event: self._arrive() if event.persisted else None)
        dom.on(dom.by_id("setup"), "close", lambda _: self._tapped("recolor", "no"))
        dom.on(dom.by_id("my-code"), "keydown", self._code_key)

    def _arrive(self) -> None:
        """Take up the tab's game, which a later page may have played on if this is a way back."""
        self._question = View(self._ask)
        self._state = opening.arrive(
            storage.own(), storage.kept_game(), site.fragment(), DOOR.opens, DOOR.asks
        )
        self._go(self._state)
        if self._state["past"] or self._state["work"]["position"].entries:
            self._keep()

    def _keep(self) -> None:
        storage.keep_game(self._state)
        self._address.write(self._state["work"])

    def _go(self, state: State) -> None:
        before, scoring = self._state["work"], self._state["scoring"]
        self._state = state = asking.caught_up(state)
        work = state["work"]
        self._question.show(work["position"].board, asking.request(state))
        if work is not before or state["scoring"] is not scoring:
            storage.save_own(work["own"], before["own"])
            self._keep()
        self._screen.show(state)

    def _move(self, state: State) -> None:
        """Make a move of the person's. If it changes the rows, they are brought into view."""
        # Ask first. The move empties the details, and the browser scrolls until they are back.
        is_away = (
            dom.find("#row-tray" if not self._state["work"]["asks"] else "#box")
            .getBoundingClientRect()
            .top
            < 0
        )
        is_changed = state["work"] is not self._state["work"]
        self._go(state)
        if is_away and is_changed:
            window.scrollTo(0, 0)

    def _ask(self, board: Board, request: asking.Request | None) -> None:
        if request is None:
            self._client.stop()
        else:
            self._client.ask("advice", board, dict(request))

    def _heard(self, report: asking.Report) -> None:
        self._go(asking.heard(self._state, report))
        if report["kind"] == "failed":
            site.LOADER.update()  # In case this release's files are gone from the server.

    def _tapped(self, action: str, argument: str) -> bool:
        self._box.catch_up()
        if action == "solve" and not self._screen.box.field.value.strip():
            self._screen.box.mark("")
        elif action == "solve":
            text = self._screen.box.field.value
            self._with_reader(lambda: self._move(self._paste.take(self._state, text)))
        elif action == "check":
            self._with_reader(lambda: self._move(self._paste.check_code(self._state)))
        elif action == "copy":
            copy_link(self._state["work"]["position"], self._copied)
        elif action == "paste":
            self._open_paste(None)
        elif action == "load":
            self._move(self._paste.load(self._state))
        elif action in BUTTONS:
            self._move(BUTTONS[action](self._state, argument))
            if action in _NEW_GAMES and self._state["work"]["asks"] == RIDDLE:
                dom.set_property(self._screen.box.field, "value", "")
            if action in _INTO_THE_BOX and self._state["work"]["asks"]:
                typing = self._state["typing"]
                self._screen.box.mark(typing["odd"] if typing else "")
        else:
            return bool(self._paste and self._paste.tapped(action, argument))
        return True

    def _words_typed(self, text: str) -> None:
        if self._state["work"]["asks"] == WORDS:
            self._go(word_list.type_words(self._state, text))

    def _open_paste(self, text: str | None) -> None:
        self._with_reader(lambda: self._paste.open(self._state["work"]["position"], text))

    def _with_reader(self, use: Callable[[], object]) -> None:
        """Do something that needs the part that reads text, once that has loaded."""

        def loaded(dialog: Any) -> None:
            self._paste = dialog
            use()

        def failed() -> None:
            dom.close_dialogs()
            self._move(saying(self._state, gettext("That could not load. Check your connection.")))
            window.scrollTo(0, 0)
            site.LOADER.update()

        with_part("paste", loaded, failed)

    def _copied(self) -> None:
        self._go(saying(self._state, gettext("The link is copied. Paste it wherever you like.")))

    def _key(self, key: str) -> bool:
        if key in (" ", ","):  # In "1122 1,0" they only part a row's pegs and counts.
            return self._is_typing
        tray, state = self._screen.tray, self._state
        if state["work"]["asks"]:  # The rows are out of sight, and what is typed is for the box.
            if len(key) == 1:
                self._screen.box.field.focus()
            return False
        focused, place = tray.focused_place(), caret(state)
        if focused and key != "Enter" and focused != (place and (place[0], max(place[1], BLACK))):
            state = entering.select(state, focused)  # The person has come here with Tab.
        is_typed = self._is_typing = entering.is_typed(state, key)
        if not (is_typed or key in KEYS) or (not focused and _is_the_browsers(key, state)):
            return False
        self._move(entering.type_key(state, key) if is_typed else KEYS[key](state))
        if focused:
            tray.focus_caret()
        return True

    def _code_key(self, event: Event) -> None:
        if event.key == "Enter":
            event.preventDefault()
            self._tapped("check", "")

    def _changed(self, event: Event) -> None:
        if event.target.name in FIELDS:
            self._go(FIELDS[event.target.name](self._state, event.target))

    def _pasted(self, event: Event) -> None:
        """Take rows that are pasted straight onto the page."""
        if dom.find("dialog[open], :is(#word-search, #box):focus"):
            return
        if self._state["work"]["asks"]:
            self._screen.box.field.focus()  # The browser then pastes into it.
        else:
            event.preventDefault()
            self._open_paste(event.clipboardData.getData("text"))


def main() -> None:
    frame.start()
    SolverPage()
