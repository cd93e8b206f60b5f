"""The rows."""

from browser import document, window

from brython_app.language.words import gettext
from brython_app.rules.board import EMPTY
from brython_app.web.shared import dom, pieces
from brython_app.web.shared.dom import Element
from brython_app.web.shared.plates import draw_plate
from brython_app.web.shared.view import View
from brython_app.web.solver.display.rows import TrayRow
from brython_app.web.solver.page_state import BLACK, Place
from brython_app.web.solver.worksheet import named

_PADDING_PX = 4


class TrayView:
    def __init__(self) -> None:
        self._list, self._frame = dom.by_id("entries"), dom.by_id("row-tray")
        self._rows: list[View] = []
        self._welcome = View(lambda is_fresh: dom.show(dom.by_id("first-steps"), is_fresh))
        self._row_in_view = -1
        self._resizes = window.ResizeObserver.new(lambda *_: self._reveal())
        self._resizes.observe(self._frame)

    def show(self, lines: list[TrayRow], is_fresh: bool) -> None:
        if len(lines) != len(self._rows):
            items = dom.resized(self._list, len(lines), "entry")
            kept = self._rows[: len(lines)]
            self._rows = kept + [_row_view(item) for item in items[len(kept) :]]
        for view, line in zip(self._rows, lines, strict=True):
            view.show(line)
        self._welcome.show(is_fresh)

    def keep_in_view(self, row: int) -> None:
        """Show a row now, and again whenever a long notice changes the tray's height."""
        if row != self._row_in_view:
            self._row_in_view = row
            self._reveal()

    def _reveal(self) -> None:
        """Scroll just far enough, and only the tray: the page stays where it is."""
        item = self._list.children.item(self._row_in_view)
        if item:
            box, frame = item.getBoundingClientRect(), self._frame.getBoundingClientRect()
            above = box.top - frame.top - _PADDING_PX
            below = box.bottom - frame.bottom + _PADDING_PX
            self._frame.scrollBy(0, min(above, max(below, 0)))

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


def _paint_row(item: Element, line: TrayRow) -> None:
    number, pegs, caret = line["number"], line["pegs"], line["caret"]
    is_scoring, is_counted = caret is not None and caret < 0, bool(line["count_words"])
    item.setAttribute("data-pegs", pegs)
    item.toggleAttribute("data-counted", is_counted)
    item.toggleAttribute("data-current", caret is not None)
    dom.set_attribute(item, "data-mark", line["mark"])
    for spot, button in enumerate(dom.resized(item.firstElementChild, len(pegs))):
        peg = pegs[spot]
        name = gettext("empty") if peg == EMPTY else named(line["names"], peg)
        pieces.draw_peg(button.firstElementChild, peg)
        pin = line["marks"][spot] if line["marks"] else None
        dom.set_attribute(button.lastElementChild.firstElementChild, "data-pin", pin)
        button.setAttribute(
            "aria-label",
            gettext("Row {row}, spot {spot}, {name}", row=number, spot=spot + 1, name=name),
        )
        button.setAttribute("data-with", f"{number - 1} {spot}")
        button.toggleAttribute("data-caret", caret == spot)
        # A tap on a mark opens the row's marks. While they are open, it turns its own.
        dom.set_attribute(button.lastElementChild, "data-action", None if is_scoring else "score")
        button.lastElementChild.setAttribute("data-with", str(number - 1))
    scorer, remover = dom.find(".score-button", item), item.lastElementChild
    draw_plate(scorer.firstElementChild, line["plate"])
    is_nothing = is_counted and set(line["plate"][0]) == {"empty"}
    scorer.firstElementChild.toggleAttribute("data-nothing", is_nothing)
    dom.set_text(scorer.lastElementChild, "\n".join(line["count_words"]))
    scorer.setAttribute("aria-label", _score_label(line))
    scorer.toggleAttribute("data-caret", is_scoring)
    dom.set_state(scorer, "pressed", is_scoring)
    is_removable = bool(pegs.strip(EMPTY)) if line["is_editable"] else is_counted
    remover.toggleAttribute("disabled", not is_removable)
    label = (
        gettext("Remove row {row}", row=number)
        if line["is_editable"]
        else gettext("Take back score {row}", row=number)
    )
    remover.setAttribute("aria-label", label)
    for button in (scorer, remover):
        button.setAttribute("data-with", str(number - 1))


def _score_label(line: TrayRow) -> str:
    number, words = line["number"], ", ".join(line["count_words"])
    if line["mark"] == "suspect":
        return gettext("Score of row {row}: {score}, may be wrong", row=number, score=words)
    return (
        gettext("Score of row {row}: {score}", row=number, score=words)
        if words
        else gettext("Score of row {row}: none yet", row=number)
    )
