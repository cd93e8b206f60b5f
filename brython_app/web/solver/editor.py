"""Turn taps and keys on the rows into new positions."""

from collections.abc import Callable

from browser import document

from brython_app.rules.board import CLASSIC, EMPTY, with_peg
from brython_app.rules.palette import DIGITS
from brython_app.solver.notation import MAX_ROWS
from brython_app.solver.position import HELP, Entry, Position
from brython_app.web.shared import dom
from brython_app.web.shared.dom import Event
from brython_app.web.shared.keys import Keys
from brython_app.web.solver.looks import Looks
from brython_app.web.solver.rows import RowsView


class Editor:
    """Shows a position, and hands each edit of it to `on_edit` with a message for the person."""

    def __init__(self, looks: Looks, on_edit: Callable[[Position, str], None]) -> None:
        self.view = RowsView(looks)
        self._looks, self._on_edit = looks, on_edit
        self._position = Position(CLASSIC, [])
        self._brush = DIGITS[0]
        self._opened: int | None = None  # The row whose counts the person has unfolded.
        self._palette = ""
        Keys(self._key)
        dom.on(self.view.element, "click", self._clicked)
        dom.on(dom.find("[data-palette]"), "click", self._brush_clicked)

    def show(self, position: Position) -> None:
        if len(position.entries) != len(self._position.entries):
            self._opened = None
        self._position = position
        self.view.draw(position, self._scoring())
        self._draw_palette()

    def _scoring(self) -> int | None:
        """Return the row whose counts are shown: the unfolded one, or the last that lacks them."""
        if self._opened is not None:
            return self._opened
        entries = self._position.entries
        waiting = [i for i, entry in enumerate(entries) if entry.is_full() and not entry.score()]
        return waiting[-1] if waiting else None

    def _draw_palette(self) -> None:
        digits = self._position.board.digits
        self._brush = self._brush if self._brush in digits else digits[0]
        summary = f"{digits} {self._brush} {' '.join(self._looks.names)}"
        if summary == self._palette:
            return
        self._palette = summary
        dom.find("[data-palette]").setAttribute("data-colors", str(len(digits)))
        for color, button in zip(DIGITS, dom.find_all("[data-pick]"), strict=True):
            dom.show(button, color in digits)
            dom.set_state(button, "pressed", color == self._brush)
            button.setAttribute("aria-label", f"{self._looks.name(color).capitalize()}, {color}")

    def _brush_clicked(self, event: Event) -> None:
        button = dom.closest(event.target, "[data-pick]")
        if button:
            self._brush = button.getAttribute("data-pick")
            self._draw_palette()

    def _entry(self, index: int) -> Entry:
        entries = self._position.entries
        return entries[index] if index < len(entries) else Entry(EMPTY * self._position.board.pegs)

    def _clicked(self, event: Event) -> None:
        button = dom.closest(event.target, "[data-action]")
        if not button:
            return
        index, action = (
            dom.index_of(dom.closest(button, ".entry")),
            button.getAttribute("data-action"),
        )
        entry = self._entry(index)
        if action == "paint":
            self._paint(index, dom.index_of(button), self._brush)
        elif action == "open":
            self._opened = None if self._opened == index else index
            self.show(self._position)
        elif action == "black":
            self._score(index, int(button.getAttribute("data-count")), entry.white)
        elif action == "white":
            self._score(index, entry.black, int(button.getAttribute("data-count")))
        elif action == "fix":
            black, white = self.view.offers[index][dom.index_of(button)]
            self._score(index, black, white)
        elif self._position.mode == HELP:
            self._on_edit(self._position.with_entry(index, None), "")
        else:
            self._score(index, None, None)

    def _paint(self, index: int, spot: int, color: str) -> None:
        if index >= MAX_ROWS:
            self._on_edit(self._position, f"The solver takes {MAX_ROWS} rows at most.")
            return
        old = self._entry(index)
        new = Entry(with_peg(old.pegs, spot, color))
        new = new.with_counts(self._position.board, old.black, old.white) if old.score() else new
        lost = old.score() and new.is_full() and new.score() != old.score()
        if lost:
            new = Entry(new.pegs)
        message = (
            f"No code could give row {index + 1} its old score. Score it again." if lost else ""
        )
        self._on_edit(self._position.with_entry(index, new), message)
        dom.announce(
            f"Spot {spot + 1}, " + ("empty" if color == EMPTY else self._looks.name(color))
        )

    def _score(self, index: int, black: int | None, white: int | None) -> None:
        board, old = self._position.board, self._entry(index)
        new = old.with_counts(board, black, white)
        # People tap black and then white even where only one white count is possible. Until
        # they have, the row must not fold, or that second tap would land on something else.
        is_filled_in = new.white != white
        if is_filled_in and not old.score() and black != board.pegs:
            new = Entry(new.pegs, new.black)
        is_correction = self._opened == index and old.score() is not None
        self._opened = index if is_filled_in or is_correction or not new.score() else None
        had_focus = dom.closest(document.activeElement, ".scoring, .offers")
        self._on_edit(self._position.with_entry(index, new), "")
        if had_focus and self._scoring() != index:
            self.view.focus(index, ".score-button")

    def _key(self, key: str) -> bool:
        """Type a row straight through: its pegs, then its black count, then its white."""
        is_digit, is_erase = len(key) == 1 and key in DIGITS, key in ("Backspace", "Delete")
        focused, scoring = dom.closest(document.activeElement, ".spot"), self._scoring()
        if not (is_digit or is_erase):
            return False
        if focused:
            self._type_at(dom.index_of(dom.closest(focused, ".entry")), dom.index_of(focused), key)
        elif scoring is not None and (is_digit or self._entry(scoring).black is not None):
            self._type_count(scoring, int(key) if is_digit else None)
        elif self._position.mode == HELP:
            self._type_at_end(key)
        return True

    def _type_at(self, index: int, spot: int, key: str) -> None:
        if key in self._position.board.digits:
            self._paint(index, spot, key)
            is_last = spot + 1 == self._position.board.pegs
            self.view.focus(index, ".score-button" if is_last else f".spot:nth-child({spot + 2})")
        elif len(key) > 1:
            if self._entry(index).pegs[spot] == EMPTY and spot:
                spot -= 1
                self.view.focus(index, f".spot:nth-child({spot + 1})")
            self._paint(index, spot, EMPTY)

    def _type_at_end(self, key: str) -> None:
        last = len(self._position.entries) - 1
        if key in self._position.board.digits:
            index = last if last >= 0 and not self._entry(last).is_full() else last + 1
            self._paint(index, self._entry(index).pegs.index(EMPTY), key)
        elif len(key) > 1 and last >= 0:
            self._paint(last, len(self._entry(last).pegs.rstrip(EMPTY)) - 1, EMPTY)

    def _type_count(self, index: int, count: int | None) -> None:
        entry = self._entry(index)
        is_white = count is not None and entry.black is not None and entry.white is None
        black, white = (entry.black, count) if is_white else (count, None)
        possible = entry.with_counts(self._position.board, black, white)
        if count is not None and (possible.white if is_white else possible.black) != count:
            counts = f"{black} black" + (f" and {white} white" if is_white else "")
            self._on_edit(self._position, f"No code could give row {index + 1} {counts}.")
        elif count is None or is_white:
            self._score(index, black, white)
        else:  # Wait for the second digit even where only one white count is possible.
            self._opened = index
            self._on_edit(self._position.with_entry(index, Entry(entry.pegs, black)), "")
