"""Draw the rows of a position."""

from brython_app.rules.board import EMPTY, Board
from brython_app.rules.score import Score, possible_scores
from brython_app.solver.notation import MAX_ROWS
from brython_app.solver.position import HELP, Entry, Position
from brython_app.web.shared import dom, pieces
from brython_app.web.shared.dom import Element
from brython_app.web.solver.looks import Looks

_MOST_OFFERS = 6


class RowsView:
    def __init__(self, looks: Looks) -> None:
        self.element = dom.by_id("entries")
        self.offers: dict[int, list[Score]] = {}  # Scores to propose, by the index of a row.
        self.offer_words = ""
        self._looks = looks
        self._drawn: list[str] = []

    def draw(self, position: Position, opened: int | None) -> None:
        """Show the rows, with the counts of row `opened` unfolded, and a blank row to paint on."""
        board, entries, editable = position.board, list(position.entries), position.mode == HELP
        if (
            editable
            and len(entries) < MAX_ROWS
            and all([entry.is_full() for entry in entries[-1:]])
        ):
            entries.append(Entry(EMPTY * board.pegs))
        dom.set_variable(self.element, "pegs", str(board.pegs))
        shared = f"{board.name} {editable} {' '.join(self._looks.names)}"
        drawn = []
        for index, item in enumerate(dom.resized(self.element, len(entries), "entry")):
            entry, offers = entries[index], self.offers.get(index, [])[:_MOST_OFFERS]
            is_open = index == opened and entry.is_full()
            drawn.append(f"{entry.pegs} {entry.black} {entry.white} {is_open} {offers} {shared}")
            if drawn[index:] != self._drawn[index : index + 1] or offers:
                self._draw_line(item, index + 1, entry, editable)
                _draw_counts(item, board, entry, is_open)
                _draw_offers(item, offers, self.offer_words)
        self._drawn = drawn

    def focus(self, index: int, selector: str) -> None:
        """Move the focus to a control in a row, if there is one."""
        control = dom.find(f".entry:nth-child({index + 1}) {selector}", self.element)
        if control:
            control.focus()

    def _draw_line(self, item: Element, number: int, entry: Entry, editable: bool) -> None:
        given, is_blank = entry.score(), not entry.pegs.strip(EMPTY)
        item.toggleAttribute("data-counted", given is not None)
        item.toggleAttribute("data-blank", is_blank)
        item.setAttribute("data-pegs", entry.pegs)
        for spot, button in enumerate(dom.find_all(".spot", item)):
            color = entry.pegs[spot : spot + 1]
            dom.show(button, bool(color))
            if color:
                pieces.draw_peg(button.firstElementChild, color)
                name = "empty" if color == EMPTY else self._looks.name(color)
                button.setAttribute("aria-label", f"Row {number}, spot {spot + 1}, {name}")
                button.toggleAttribute("disabled", not editable)
        scorer, remover = dom.find(".score-button", item), dom.find("[data-action=remove]", item)
        pieces.draw_pins(scorer.firstElementChild, given or (0, 0), len(entry.pegs))
        scorer.toggleAttribute("disabled", not entry.is_full())
        words = _score_words(given) if given else "none yet"
        scorer.setAttribute("aria-label", f"Score of row {number}: {words}")
        remover.toggleAttribute("disabled", is_blank if editable else given is None)
        verb = "Remove" if editable else "Take back the score of"
        for name in ("aria-label", "title"):
            remover.setAttribute(name, f"{verb} row {number}")


def _draw_counts(item: Element, board: Board, entry: Entry, is_open: bool) -> None:
    item.toggleAttribute("data-open", is_open)
    dom.set_state(dom.find(".score-button", item), "expanded", is_open)
    if not is_open:
        return
    scores = possible_scores(board, entry.pegs)
    blacks = [black for black, _ in scores]
    whites = [white for black, white in scores if entry.black in (None, black)]
    for side, chosen, possible in (("black", entry.black, blacks), ("white", entry.white, whites)):
        for count, button in enumerate(dom.find_all(f"[data-action={side}]", item)):
            dom.show(button, count <= board.pegs)
            button.toggleAttribute("disabled", count not in possible)
            dom.set_state(button, "pressed", count == chosen)


def _draw_offers(item: Element, offers: list[Score], words: str) -> None:
    item.toggleAttribute("data-suspect", bool(offers))
    dom.set_text(dom.find(".offers p", item), words if offers else "")
    buttons = dom.resized(dom.find(".offers .buttons", item), len(offers), "offer")
    for button, given in zip(buttons, offers, strict=True):
        dom.set_text(button, _score_words(given))


def _score_words(given: Score) -> str:
    return f"{given[0]} black, {given[1]} white"
