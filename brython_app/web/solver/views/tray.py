"""The rows, and the line of text under them."""

from browser import document, window

from brython_app.rules.board import EMPTY
from brython_app.rules.palette import DIGITS
from brython_app.web.shared import dom, pieces
from brython_app.web.shared.dom import Element
from brython_app.web.shared.view import View
from brython_app.web.solver.scene import Line, Message
from brython_app.web.solver.state import BLACK, Place
from brython_app.web.solver.views.parts import draw_words


class TrayView:
    def __init__(self) -> None:
        self._list = dom.by_id("entries")
        self._rows: list[View] = []
        self._message = View(_paint_message)
        self._welcome = View(lambda is_fresh: dom.show(dom.by_id("first-steps"), is_fresh))
        self._row_in_view = -1
        self._resizes = window.ResizeObserver.new(lambda *_: self._reveal())
        self._resizes.observe(self._list)

    def show(self, lines: list[Line], message: Message, is_fresh: bool) -> None:
        if len(lines) != len(self._rows):
            items = dom.resized(self._list, len(lines), "entry")
            kept = self._rows[: len(lines)]
            self._rows = kept + [_row_view(item) for item in items[len(kept) :]]
        for view, line in zip(self._rows, lines, strict=True):
            view.show(line)
        self._message.show(message)
        self._welcome.show(is_fresh)

    def keep_in_view(self, row: int) -> None:
        """Show a row now, and again whenever the answer changes the tray's height."""
        if row != self._row_in_view:
            self._row_in_view = row
            self._reveal()

    def _reveal(self) -> None:
        """Scroll just far enough, and only the tray: the page stays where it is."""
        item = self._list.children.item(self._row_in_view)
        if item:
            box, frame = item.getBoundingClientRect(), self._list.getBoundingClientRect()
            self._list.scrollBy(0, min(box.top - frame.top, max(box.bottom - frame.bottom, 0)))

    def focused_place(self) -> Place | None:
        """Return the peg or the score that has the keyboard's focus."""
        button = dom.closest(document.activeElement, ".spot, .score-button")
        if not button:
            return None
        row = dom.index_of(dom.closest(button, ".entry"))
        return row, dom.index_of(button) if button.matches(".spot") else BLACK

    def focus_caret(self) -> None:
        """Move the keyboard's focus to the caret, or drop it while there is none."""
        button = dom.find("[data-caret]", self._list)
        if button:
            button.focus()
        else:
            document.activeElement.blur()


def _row_view(item: Element) -> View:
    return View(lambda line: _paint_row(item, line))


def _paint_row(item: Element, line: Line) -> None:
    number, pegs, given, caret = line["number"], line["pegs"], line["score"], line["caret"]
    item.setAttribute("data-pegs", pegs)
    item.toggleAttribute("data-counted", given is not None)
    item.toggleAttribute("data-current", caret is not None or line["is_scoring"])
    dom.set_attribute(item, "data-mark", line["mark"])
    for spot, button in enumerate(dom.resized(item.firstElementChild, len(pegs))):
        peg = pegs[spot]
        name = "empty" if peg == EMPTY else line["names"][DIGITS.index(peg)]
        pieces.draw_peg(button.firstElementChild, peg)
        button.setAttribute("aria-label", f"Row {number}, spot {spot + 1}, {name}")
        button.setAttribute("data-with", f"{number - 1} {spot}")
        button.toggleAttribute("data-caret", caret == spot)
    scorer, remover = dom.find(".score-button", item), item.lastElementChild
    pieces.draw_pins(scorer.firstElementChild, given or (0, 0), len(pegs))
    dom.set_text(scorer.lastElementChild, line["score_words"].replace(", ", "\n"))
    doubt = ", may be wrong" if line["mark"] == "suspect" else ""
    words = line["score_words"] or "none yet"
    scorer.setAttribute("aria-label", f"Score of row {number}: {words}{doubt}")
    scorer.toggleAttribute("data-caret", caret is not None and caret < 0)
    dom.set_state(scorer, "pressed", line["is_scoring"])
    is_removable = bool(pegs.strip(EMPTY)) if line["is_editable"] else given is not None
    remover.toggleAttribute("disabled", not is_removable)
    verb = "Remove" if line["is_editable"] else "Take back the score of"
    remover.setAttribute("aria-label", f"{verb} row {number}")
    for button in (scorer, remover):
        button.setAttribute("data-with", str(number - 1))


def _paint_message(message: Message) -> None:
    line, button = dom.by_id("solver-notice"), dom.by_id("notice-button")
    label, action = message["button"] or ("", "")
    dom.set_text(line, message["text"])
    line.parentElement.toggleAttribute("data-notice", message["is_notice"])
    draw_words(button, label)
    button.setAttribute("data-action", action)
