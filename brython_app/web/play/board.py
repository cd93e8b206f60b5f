"""Draw a game on the board. Only what has changed is touched."""

from browser import document

from brython_app.game.state import WON, Game
from brython_app.rules.board import EMPTY
from brython_app.rules.palette import color_name
from brython_app.rules.score import score
from brython_app.web import dom, pieces
from brython_app.web.dom import Element

_TRIED, _CURRENT, _LATER = "tried", "current", "later"


class BoardView:
    def __init__(self) -> None:
        self.element = dom.find("[data-board]")
        self._size = (0, 0)
        self._rows: list[Element] = []
        self._spots: list[list[Element]] = []
        # For each row, summaries of each spot, of them all, and of its pins.
        self._drawn: list[list[str]] = []

    def draw(self, game: Game, selected: int | None, locking: bool) -> None:
        """Show a game. While `locking`, the pegs of earlier rows can be reached with Tab."""
        if self._size != (game.tries, game.board.pegs):
            self._build(game.tries, game.board.pegs)
        outcome, tried = game.outcome(), len(game.guesses)
        dom.set_attribute(self.element, "data-outcome", outcome)
        for index in range(game.tries):
            if index < tried:
                state, pegs = _TRIED, game.guesses[index]
            elif index == tried and not outcome:
                state, pegs = _CURRENT, game.row
            else:
                state, pegs = _LATER, game.locks
            self._draw_row(index, state, pegs if state == _TRIED else "", game.code)
            reach = "none" if outcome or state == _LATER else "tab"
            if reach == "tab" and state == _TRIED and not locking:
                reach = "tap"
            chosen = selected if state == _CURRENT else None
            if not self._changed(index, -2, f"{state} {pegs} {reach} {game.locks} {chosen}"):
                continue
            for spot, color in enumerate(pegs):
                locked = state != _LATER and color != EMPTY and color == game.locks[spot]
                self._draw_spot(index, spot, color, reach, locked, spot == chosen)
        if outcome == WON:
            self._rows[tried - 1].setAttribute("data-winning", "")

    def locate(self, spot: Element) -> tuple[int, int]:
        """Return the row and the column of a `.spot` element."""
        return dom.index_of(dom.closest(spot, ".row")), dom.index_of(spot)

    def _build(self, tries: int, pegs: int) -> None:
        self._size = (tries, pegs)
        dom.set_variable(dom.by_id("play"), "tries", str(tries))
        dom.set_variable(dom.by_id("play"), "pegs", str(pegs))
        self._rows = dom.resized(self.element, tries)
        self._spots = [dom.resized(row.firstElementChild, pegs) for row in self._rows]
        self._drawn = [[""] * (pegs + 2) for _ in range(tries)]

    def _changed(self, index: int, part: int, summary: str) -> bool:
        before, self._drawn[index][part] = self._drawn[index][part], summary
        return before != summary

    def _draw_row(self, index: int, state: str, guess: str, code: str) -> None:
        if not self._changed(index, -1, state + guess + code):
            return
        row = self._rows[index]
        given = score(code, guess) if guess else (0, 0)
        row.setAttribute("data-state", state)
        row.removeAttribute("data-winning")
        dom.set_attribute(row, "aria-hidden", "true" if state == _LATER else None)
        dom.set_attribute(row, "data-guess", guess or None)
        dom.set_attribute(row, "data-score", f"{given[0]},{given[1]}" if guess else None)
        plate = row.lastElementChild
        pieces.draw_pins(plate, given, len(code))
        plate.setAttribute("aria-label", pieces.score_words(given) if guess else "No score yet")

    def _draw_spot(
        self, index: int, spot: int, color: str, reach: str, locked: bool, selected: bool
    ) -> None:
        if not self._changed(index, spot, color + reach + "L" * locked + "S" * selected):
            return
        button = self._spots[index][spot]
        pieces.draw_peg(button.firstElementChild, color)
        if reach != "tab" and button is document.activeElement:
            button.blur()  # So that Enter goes on trying rows.
        button.toggleAttribute("disabled", reach == "none")
        button.toggleAttribute("data-locked", locked)
        button.toggleAttribute("data-selected", selected)
        dom.set_attribute(button, "tabindex", "-1" if reach == "tap" else None)
        words = f"Spot {spot + 1}, " + ("empty" if color == EMPTY else color_name(color))
        button.setAttribute("aria-label", words + ", locked" * locked + ", selected" * selected)
