"""Draw a game on the board. Only what has changed is touched."""

from browser import document

from brython_app.game.state import Game
from brython_app.rules.board import EMPTY
from brython_app.rules.palette import color_name
from brython_app.rules.score import score
from brython_app.web.shared import dom, pieces
from brython_app.web.shared.dom import Element

_TRIED, _CURRENT, _LATER = "tried", "current", "later"
_BLANK = "blank"  # The summary of a later row with no locks.


class BoardView:
    """Keeps a summary of how it last drew each part, and skips a part whose summary is the same."""

    def __init__(self) -> None:
        self.element = dom.find("[data-board]")
        self._drawn: dict[str, str] = {}
        self._build(self.element.childElementCount, dom.find(".spots").childElementCount)
        for index in range(1, len(self._rows)):  # The HTML comes with these drawn.
            self._drawn[f"row {index}"] = _BLANK

    def draw(self, game: Game, selected: int | None, locking: bool) -> None:
        """Show a game. While `locking`, the pegs of earlier rows can be reached with Tab."""
        if self._size != (game.tries, game.board.pegs):
            self._build(game.tries, game.board.pegs)
        outcome, tried = game.outcome(), len(game.guesses)
        summary = f"{game.code} {game.locks} {locking} {''.join(game.guesses)}"
        if not self._changed("board", summary):
            if not outcome:  # Most moves change the current row alone.
                self._draw_row(game, tried, _CURRENT, selected, "tab")
            return
        dom.set_attribute(self.element, "data-outcome", outcome)
        for index in range(game.tries):
            if index < tried:
                reach = "none" if outcome else "tab" if locking else "tap"
                self._draw_row(game, index, _TRIED, None, reach)
            elif index == tried and not outcome:
                self._draw_row(game, index, _CURRENT, selected, "tab")
            else:
                self._draw_row(game, index, _LATER, None, "none")

    def locate(self, spot: Element) -> tuple[int, int]:
        """Return the row and the column of a `.spot` element."""
        return dom.index_of(dom.closest(spot, ".row")), dom.index_of(spot)

    def _build(self, tries: int, pegs: int) -> None:
        self._size = (tries, pegs)
        dom.set_variable(dom.by_id("play"), "tries", str(tries))
        dom.set_variable(dom.by_id("play"), "pegs", str(pegs))
        self._rows = dom.resized(self.element, tries)
        self._spots = [dom.resized(row.firstElementChild, pegs) for row in self._rows]
        self._drawn.clear()

    def _changed(self, part: str, summary: str) -> bool:
        before, self._drawn[part] = self._drawn.get(part), summary
        return before != summary

    def _draw_row(
        self, game: Game, index: int, state: str, selected: int | None, reach: str
    ) -> None:
        """`reach` is how the row's spots can be reached: by "tab" and tap, by "tap", or "none"."""
        pegs = game.locks if state == _LATER else [*game.guesses, game.row][index]
        is_blank = state == _LATER and not pegs.strip(EMPTY)
        summary = f"{state} {pegs} {reach} {game.locks} {selected} {game.code}"
        if not self._changed(f"row {index}", _BLANK if is_blank else summary):
            return
        self._draw_score(index, state, pegs if state == _TRIED else "", game.code)
        for spot, color in enumerate(pegs):
            locked = state != _LATER and color != EMPTY and color == game.locks[spot]
            self._draw_spot(index, spot, color, reach, locked, spot == selected)

    def _draw_score(self, index: int, state: str, guess: str, code: str) -> None:
        if not self._changed(f"score {index}", state + guess + code):
            return
        row = self._rows[index]
        given = score(code, guess) if guess else (0, 0)
        row.setAttribute("data-state", state)
        row.toggleAttribute("data-winning", guess == code)
        dom.set_attribute(row, "aria-hidden", "true" if state == _LATER else None)
        dom.set_attribute(row, "data-guess", guess or None)
        dom.set_attribute(row, "data-score", f"{given[0]},{given[1]}" if guess else None)
        plate = row.lastElementChild
        pieces.draw_pins(plate, given, len(code))
        plate.setAttribute("aria-label", pieces.score_words(given) if guess else "No score yet")

    def _draw_spot(
        self, index: int, spot: int, color: str, reach: str, locked: bool, selected: bool
    ) -> None:
        summary = color + reach + "L" * locked + "S" * selected
        if not self._changed(f"spot {index} {spot}", summary):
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
