"""Where the person works: the rows, the line that says what is next, and the keys for that."""

from browser import document, window

from brython_app.language.words import gettext
from brython_app.notation.links import HELP
from brython_app.rules.board import ANY_COLORS, EMPTY
from brython_app.rules.feedback import MARK_PINS, MARK_WORDS
from brython_app.rules.score import NOTHING
from brython_app.web.shared import dom, pieces
from brython_app.web.shared.dom import Element
from brython_app.web.shared.plates import draw_plate
from brython_app.web.shared.view import View
from brython_app.web.solver.display import keypad
from brython_app.web.solver.display.keypad import Prompt, ScoreKeys
from brython_app.web.solver.display.tray import TrayRow, tray_rows
from brython_app.web.solver.page_state import State
from brython_app.web.solver.views.parts import ListView, draw_button, draw_score_keys, draw_words
from brython_app.web.solver.worksheet import BLACK, Place, named

_PADDING_PX = 4


class Tray:
    def __init__(self) -> None:
        self._list, self._frame = dom.by_id("entries"), dom.by_id("row-tray")
        self._rows = ListView(self._list, "entry", _paint_row)
        self._welcome = View(lambda is_fresh: dom.show(dom.by_id("first-steps"), is_fresh))
        self._row_in_view = -1
        self._resizes = window.ResizeObserver.new(lambda *_: self._reveal())
        self._resizes.observe(self._frame)

    def show(self, state: State, names: tuple[str, ...]) -> None:
        position = state.position
        self._rows.show(tray_rows(state), names, position.mode == HELP)
        self._welcome.show(not position.entered().entries)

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

    def focus_next_step(self) -> None:
        """Move the keyboard's focus to the first key that can be used, or else to the caret."""
        keys = ".step-keys > :not(#score-keys, [hidden]), #score-keys:not([hidden]) [data-next]"
        key = dom.find(f":is({keys}) button:not([aria-disabled=true], [hidden])")
        if key:
            key.focus()
        else:
            self.focus_caret()


def _paint_row(
    item: Element, row: int, line: TrayRow, names: tuple[str, ...], is_editable: bool
) -> None:
    number, pegs, caret = row + 1, line["pegs"], line["caret"]
    is_scoring, is_counted = caret is not None and caret < 0, bool(line["count_words"])
    item.setAttribute("data-pegs", pegs)
    item.toggleAttribute("data-counted", is_counted)
    item.toggleAttribute("data-current", caret is not None)
    dom.set_attribute(item, "data-mark", line["mark"])
    for spot, button in enumerate(dom.resized(item.firstElementChild, len(pegs))):
        pieces.draw_peg(button.firstElementChild, pegs[spot])
        pin = line["marks"][spot] if line["marks"] else None
        dom.set_attribute(button.lastElementChild.firstElementChild, "data-pin", pin)
        name = named(names, pegs[spot])
        label = gettext("Row {row}, spot {spot}, {name}", row=number, spot=spot + 1, name=name)
        button.setAttribute("aria-label", label)
        button.setAttribute("data-with", f"{row} {spot}")
        button.toggleAttribute("data-caret", caret == spot)
        # A tap on a mark opens the row's marks. While they are open, it turns its own.
        dom.set_attribute(button.lastElementChild, "data-action", None if is_scoring else "score")
        button.lastElementChild.setAttribute("data-with", str(row))
    scorer, remover = dom.find(".score-button", item), item.lastElementChild
    draw_plate(scorer.firstElementChild, line["plate"])
    is_nothing = is_counted and set(line["plate"][0]) == {"empty"}
    scorer.firstElementChild.toggleAttribute("data-nothing", is_nothing)
    dom.set_text(scorer.lastElementChild, "\n".join(line["count_words"]))
    scorer.setAttribute("aria-label", _score_label(number, line))
    scorer.toggleAttribute("data-caret", is_scoring)
    dom.set_state(scorer, "pressed", is_scoring)
    is_removable = bool(pegs.strip(EMPTY)) if is_editable else is_counted
    remover.toggleAttribute("disabled", not is_removable)
    label = (
        gettext("Remove row {row}", row=number)
        if is_editable
        else gettext("Take back score {row}", row=number)
    )
    remover.setAttribute("aria-label", label)
    for button in (scorer, remover):
        button.setAttribute("data-with", str(row))


def _score_label(number: int, line: TrayRow) -> str:
    words = ", ".join(line["count_words"])
    if line["mark"] == "suspect":
        return gettext("Score of row {row}: {score}, may be wrong", row=number, score=words)
    if words:
        return gettext("Score of row {row}: {score}", row=number, score=words)
    return gettext("Score of row {row}: none yet", row=number)


def show_keys(state: State, names: tuple[str, ...]) -> None:
    """Draw the keys that the next step needs, the line above them, and Undo."""
    position, message = state.position, keypad.message(state)
    palette = position.variant.palette[: ANY_COLORS[-1]]  # Words have keys of their own.
    _message.show(message)
    _key_set.show(keypad.shown_keys(state))
    _color_keys.show(palette, names)
    _held_color.show(palette, keypad.held_color(state))
    _count_keys.show(keypad.score_keys(state))
    if not position.board.feedback.counts:
        _mark_keys.show(state.entry_to_score()[0], state.marks_so_far(), names)
    _undo.show(bool(state.past), state.setup_steps > 0)


@View
def _message(message: Prompt) -> None:
    line = dom.by_id("solver-notice")
    dom.set_text(line, message["text"])
    line.parentElement.toggleAttribute("data-notice", message["is_notice"])
    draw_button(dom.by_id("notice-button"), message["button"])
    # The dialog for the set-up covers that line, so it has one of its own.
    draw_words(dom.by_id("board-problem"), message["text"] if message["is_notice"] else "")


@View
def _key_set(keys: str) -> None:
    dom.by_id("solver").setAttribute("data-keys", keys)
    dom.show(dom.by_id("color-keys"), keys == "colors")
    dom.show(dom.by_id("score-keys"), keys == "counts")
    dom.show(dom.by_id("mark-keys"), keys == "marks")
    dom.show(dom.by_id("word-keys"), keys == "words")


@View
def _color_keys(palette: str, names: tuple[str, ...]) -> None:
    for holder in dom.find_all(".color-keys"):
        lines = 1 if len(palette) <= 6 else 2
        dom.set_variable(holder, "across", str((len(palette) + lines - 1) // lines))
        holder.toggleAttribute("data-two-lines", lines == 2)
        for button, color in zip(dom.resized(holder, len(palette)), palette, strict=True):
            pieces.draw_peg(button.firstElementChild, color)
            button.setAttribute("data-with", color)
            name = named(names, color)
            label = gettext("{Color}, {digit}", color=name, digit=color) if names else color
            button.setAttribute("aria-label", label)
            if button.hasAttribute("data-pick"):
                button.setAttribute("data-pick", color)


@View
def _held_color(palette: str, held: str | None) -> None:
    for button, color in zip(dom.find_all("[data-pick]"), palette, strict=True):
        button.toggleAttribute("data-held", color == held)


@View
def _count_keys(lines: list[ScoreKeys]) -> None:
    draw_score_keys(dom.by_id("score-keys"), lines)


@View
def _mark_keys(pegs: str, marks: str, names: tuple[str, ...]) -> None:
    """Draw a key for each peg of the row that is being marked. With none, they are empty."""
    for spot, button in enumerate(dom.resized(dom.by_id("marks"), len(pegs), "mark-key")):
        mark = marks[spot] if marks else NOTHING
        pieces.draw_peg(button.firstElementChild, pegs[spot])
        dom.find(".pin", button).setAttribute("data-pin", MARK_PINS[mark])
        button.setAttribute("data-with", str(spot))
        peg, word = named(names, pegs[spot]), gettext(MARK_WORDS[mark])
        label = gettext("Spot {spot}, {peg}: {mark}", spot=spot + 1, peg=peg, mark=word)
        button.setAttribute("aria-label", label)
    dom.set_state(dom.find("[data-action=marked]"), "disabled", pegs[0] == EMPTY)


@View
def _undo(can_undo: bool, can_undo_setup: bool) -> None:
    dom.set_state(dom.find("[data-action=undo]"), "disabled", not can_undo)
    dom.set_state(dom.find("[data-action=undo-setup]"), "disabled", not can_undo_setup)
