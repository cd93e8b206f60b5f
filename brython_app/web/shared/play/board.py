"""Draw a game on a board. Only what has changed is touched."""

from brython_app.game.captions import pin_words
from brython_app.game.state import Game
from brython_app.language.words import gettext, marked
from brython_app.rules.board import EMPTY, Code
from brython_app.rules.score import Score, score
from brython_app.rules.variants import CLASSIC_GAME, Variant
from brython_app.web.shared import dom, pieces
from brython_app.web.shared.dom import Element
from brython_app.web.shared.view import View

_TRIED, _CURRENT, _LATER = "tried", "current", "later"
# How a row's spots can be reached: by Tab and by tap, by tap alone, or not at all.
_TAB, _TAP, _NONE = "tab", "tap", "none"
_SPOT_LABELS = (
    (marked("Spot {spot}, {color}"), marked("Spot {spot}, {color}, selected")),
    (marked("Spot {spot}, {color}, locked"), marked("Spot {spot}, {color}, locked, selected")),
)


class BoardView:
    """`element` is the list that the `board` macro makes, which has the classic game's shape."""

    def __init__(self, element: Element) -> None:
        self.element = element
        self.rows = [RowView(item, index > 0) for index, item in enumerate(element.children)]
        self._other_rows = View(self._paint_other_rows)

    def draw(self, game: Game, selected: int | None, locking: bool, marked: list[int]) -> None:
        """Show a game, with a spot `selected` and earlier rows `marked`.

        While `locking`, the pegs of earlier rows can be reached with Tab.
        """
        outcome = game.outcome()
        variant = game.variant
        locks = game.locks
        self._other_rows.show(game.code, game.guesses, locks, outcome, locking, marked, variant)
        if not outcome:
            row = self.rows[len(game.guesses)]
            row.score.show(_CURRENT, "", "", False, variant)
            row.pegs.show(game.row, locks, selected, _TAB, variant)

    def _paint_other_rows(
        self,
        code: Code,
        guesses: list[Code],
        locks: str,
        outcome: str | None,
        locking: bool,
        marked: list[int],
        variant: Variant,
    ) -> None:
        dom.set_attribute(self.element, "data-outcome", outcome)
        reach = _NONE if outcome else _TAB if locking else _TAP
        for index, row in enumerate(self.rows):
            if index < len(guesses):
                row.score.show(_TRIED, guesses[index], code, index in marked, variant)
                row.pegs.show(guesses[index], locks, None, reach, variant)
            elif index > len(guesses) or outcome:
                row.score.show(_LATER, "", "", False, variant)
                row.pegs.show(locks, EMPTY * len(locks), None, _NONE, variant)


def locate(button: Element) -> tuple[int, int]:
    """Return the row and the column of a button on a board."""
    return dom.index_of(dom.closest(button, ".row")), dom.index_of(button)


class RowView:
    def __init__(self, item: Element, is_drawn_blank: bool) -> None:
        self._item = item
        self._spots: list[_SpotView] = []
        nothing = EMPTY * CLASSIC_GAME.board.pegs
        blank_pegs = (nothing, nothing, None, _NONE, CLASSIC_GAME) if is_drawn_blank else None
        blank_score = (_LATER, "", "", False, CLASSIC_GAME) if is_drawn_blank else None
        self.pegs = View(self._paint_pegs, blank_pegs)
        self.score = View(self._paint_score, blank_score)
        self._pins = View(self._paint_pins, (None, CLASSIC_GAME) if is_drawn_blank else None)

    def _paint_score(
        self, state: str, guess: str, code: str, marked: bool, variant: Variant
    ) -> None:
        item = self._item
        given = score(code, guess)
        item.setAttribute("data-state", state)
        item.toggleAttribute("data-winning", bool(guess) and guess == code)
        item.toggleAttribute("data-marked", marked)
        dom.set_attribute(item, "aria-hidden", "true" if state == _LATER else None)
        dom.set_attribute(item, "data-guess", guess or None)
        dom.set_attribute(item, "data-score", f"{given[0]},{given[1]}" if guess else None)
        self._pins.show(given if guess else None, variant)

    def _paint_pins(self, given: Score | None, variant: Variant) -> None:
        button = self._item.lastElementChild
        pieces.draw_pins(button.firstElementChild, given or (0, 0), variant.board.pegs)
        button.toggleAttribute("disabled", given is None)
        if given:
            words = gettext("{pins}. Explain", pins=pin_words(given, variant))
        else:
            words = gettext("No score yet")
        button.setAttribute("aria-label", words)

    def _paint_pegs(
        self, pegs: str, locks: str, selected: int | None, reach: str, variant: Variant
    ) -> None:
        if not self._spots:
            buttons = dom.resized(self._item.firstElementChild, len(pegs))
            self._spots = [_SpotView(button, spot) for spot, button in enumerate(buttons)]
        for spot, color in enumerate(pegs):
            locked = color != EMPTY and color == locks[spot]
            self._spots[spot].peg.show(color, locked, spot == selected, variant)
            self._spots[spot].reach.show(reach)


class _SpotView:
    """A try changes how eight spots are reached and little else, so that is drawn apart."""

    def __init__(self, button: Element, spot: int) -> None:
        self._button = button
        self._spot = spot
        self.peg = View(self._paint_peg)
        self.reach = View(self._paint_reach)

    def _paint_peg(self, color: str, locked: bool, selected: bool, variant: Variant) -> None:
        button = self._button
        pieces.draw_peg(button.firstElementChild, color)
        button.toggleAttribute("data-locked", locked)
        button.toggleAttribute("data-selected", selected)
        name = gettext("empty") if color == EMPTY else variant.code_words(color)
        words = gettext(_SPOT_LABELS[int(locked)][int(selected)], spot=self._spot + 1, color=name)
        button.setAttribute("aria-label", words)

    def _paint_reach(self, reach: str) -> None:
        button = self._button
        if reach != _TAB:
            button.blur()  # So that Enter goes on trying rows.
        button.toggleAttribute("disabled", reach == _NONE)
        dom.set_attribute(button, "tabindex", "-1" if reach == _TAP else None)
