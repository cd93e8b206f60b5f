"""Turn each tap, key and report into a move, and then keep, ask and draw what follows from it."""

from collections.abc import Callable
from typing import Any

from browser import document, window

from brython_app.language.words import gettext
from brython_app.rules.board import Board
from brython_app.web.shared import dom, frame, site
from brython_app.web.shared.dom import Event
from brython_app.web.shared.keys import Keys
from brython_app.web.shared.parts import with_part
from brython_app.web.shared.solver_client import SolverClient
from brython_app.web.shared.stray_taps import DOUBLE_TAP_MS, after_press
from brython_app.web.shared.view import View
from brython_app.web.solver.actions import BUTTONS, FIELDS, KEYS
from brython_app.web.solver.display.tray import row_in_view
from brython_app.web.solver.keeping import (
    DOOR,
    Address,
    copy_link,
    keep_game,
    kept_game,
    own_preferences,
    save_own,
)
from brython_app.web.solver.moves import asking, entering, opening, word_list
from brython_app.web.solver.page_state import State
from brython_app.web.solver.views.bench import Tray, show_keys
from brython_app.web.solver.views.box import Box
from brython_app.web.solver.views.findings import show_card, show_figures
from brython_app.web.solver.views.setup_dialog import show_setup
from brython_app.web.solver.worksheet import BLACK, RIDDLE, WORDS

_NEW_GAMES = ("clear", "game")
_INTO_THE_BOX = (*_NEW_GAMES, "open-box", "close-box", "use")
"""If the box is still open after one of these, it is what needs the person next."""

_REPEATABLE = ("color", "mark", "spell", "delete", "undo", "undo-setup")
_FINGER_PX = 24


def _is_the_browsers(key: str, state: State) -> bool:
    """Return whether an arrow key is wanted for a radio button, or to scroll the page."""
    if key.startswith("Arrow") and dom.closest(document.activeElement, "input"):
        return True
    if key == "ArrowDown":
        return not (state.selected or state.scoring)
    return key == "ArrowUp" and bool(window.scrollY > 0)


class Taps:
    """Calls `handler` with a button's `data-action` and `data-with`. It says if it knew the action.

    The second half of a double tap is dropped, since by then the same place may belong to the next
    row, or to another key. `refocus` is called when a key has pressed a button that is now gone.
    """

    def __init__(self, handler: Callable[[str, str], bool], refocus: Callable[[], None]) -> None:
        self._handler, self._refocus = handler, refocus
        self._first: Event = None  # The last tap, if a second one in its place would be a slip.
        dom.on(document, "click", self._clicked)
        dom.on(document, "keydown", self._forget)

    def _forget(self, _: Event) -> None:
        self._first = None

    def _clicked(self, event: Event) -> None:
        is_pointer = event.detail > 0  # A button that is pressed by a key has no click count.
        if is_pointer and self._is_second_half(event):
            event.preventDefault()
            return
        self._first, button = None, dom.closest(event.target, "[data-action]")
        action = button.getAttribute("data-action") if button else ""
        if not (action and self._handler(action, button.getAttribute("data-with") or "")):
            return
        if is_pointer:
            after_press(button, event)  # A dialog that it has opened is safe from a second tap too.
            # Typing then follows the caret, not the button that was last tapped.
            dom.closest(button, "button").blur()
            is_mark = action == "peg" and dom.find("#mark-keys:not([hidden])")
            if not (action in _REPEATABLE or is_mark) or dom.closest(button, "[hidden]"):
                self._first = event
        elif not dom.find("dialog[open]") and (button.disabled or not button.offsetParent):
            self._refocus()

    def _is_second_half(self, event: Event) -> bool:
        first = self._first
        if first is None or event.timeStamp - first.timeStamp > DOUBLE_TAP_MS:
            return False
        moved = max(abs(event.clientX - first.clientX), abs(event.clientY - first.clientY))
        return bool(moved < _FINGER_PX)


class SolverPage:
    def __init__(self) -> None:
        self._client = SolverClient(self._heard)
        self._client.warm()
        self._tray, self._box = Tray(), Box()
        self._address = Address(lambda link: self._move(opening.open_link(self._state, link)))
        self._arrive()
        self._is_typing = False
        self._paste: Any = None  # The dialog, once it has loaded.
        if not (site.fragment() or DOOR.name or self._state.position.entries):
            for color in site.LOADER.picks:  # Those that were tapped while the page was loading.
                self._go(entering.tap_color(self._state, color))
        self._words = self._box.listen(self._words_typed)
        Taps(self._tapped, self._tray.focus_next_step)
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
            own_preferences(), kept_game(), site.fragment(), DOOR.opens, DOOR.asks
        )
        self._go(self._state)
        if self._state.past or self._state.position.entries:
            self._keep()

    def _keep(self) -> None:
        keep_game(self._state)
        self._address.write(self._state)

    def _go(self, state: State) -> None:
        before, scoring = self._state.work, self._state.scoring
        self._state = state = asking.caught_up(state)
        self._question.show(state.board, asking.request(state))
        if state.work is not before or state.scoring is not scoring:
            save_own(state.work["own"], before["own"])
            self._keep()
        self._draw(state)

    def _draw(self, state: State) -> None:
        names = state.position.peg_names()
        show_setup(state, names)
        show_card(state, names)
        self._tray.show(state, names)
        show_keys(state, names)
        self._box.show(state)
        self._tray.keep_in_view(row_in_view(state))
        show_figures(state, names)

    def _move(self, state: State) -> None:
        """Make a move of the person's. If it changes the rows, they are brought into view."""
        # Ask first. The move empties the details, and the browser scrolls until they are back.
        rows = dom.by_id("box" if self._state.asks else "row-tray")
        is_away = rows.getBoundingClientRect().top < 0
        is_changed = state.work is not self._state.work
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
        self._words.catch_up()
        if action == "solve" and not self._box.field.value.strip():
            self._box.mark("")
        elif action == "solve":
            text = self._box.field.value
            self._with_reader(lambda: self._move(self._paste.take(self._state, text)))
        elif action == "check":
            self._with_reader(lambda: self._move(self._paste.check_code(self._state)))
        elif action == "copy":
            copy_link(self._state.position, self._copied)
        elif action == "paste":
            self._open_paste(None)
        elif action == "load":
            self._move(self._paste.load(self._state))
        elif action in BUTTONS:
            self._move(BUTTONS[action](self._state, argument))
            if action in _NEW_GAMES and self._state.asks == RIDDLE:
                dom.set_property(self._box.field, "value", "")
            if action in _INTO_THE_BOX and self._state.asks:
                typing = self._state.typing
                self._box.mark(typing["odd"] if typing else "")
        else:
            return bool(self._paste and self._paste.tapped(action, argument))
        return True

    def _words_typed(self, text: str) -> None:
        if self._state.asks == WORDS:
            self._go(word_list.type_words(self._state, text))

    def _open_paste(self, text: str | None) -> None:
        self._with_reader(lambda: self._paste.open(self._state.position, text))

    def _with_reader(self, use: Callable[[], object]) -> None:
        """Do something that needs the part that reads text, once that has loaded."""

        def loaded(dialog: Any) -> None:
            self._paste = dialog
            use()

        def failed() -> None:
            dom.close_dialogs()
            self._move(self._state.saying(gettext("That could not load. Check your connection.")))
            window.scrollTo(0, 0)
            site.LOADER.update()

        with_part("paste", loaded, failed)

    def _copied(self) -> None:
        self._go(self._state.saying(gettext("The link is copied. Paste it wherever you like.")))

    def _key(self, key: str) -> bool:
        if key in (" ", ","):  # In "1122 1,0" they only part a row's pegs and counts.
            return self._is_typing
        tray, state = self._tray, self._state
        if state.asks:  # The rows are out of sight, and what is typed is for the box.
            if len(key) == 1:
                self._box.field.focus()
            return False
        focused, place = tray.focused_place(), state.caret()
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
        if self._state.asks:
            self._box.field.focus()  # The browser then pastes into it.
        else:
            event.preventDefault()
            self._open_paste(event.clipboardData.getData("text"))


def main() -> None:
    frame.start()
    SolverPage()
