"""What several of the solver's views share."""

from collections.abc import Callable, Sequence

from browser import window

from brython_app.language.words import gettext
from brython_app.rules.board import ANY_PEGS, Code
from brython_app.rules.palette import DIGITS
from brython_app.rules.score import UNKNOWN
from brython_app.web.shared import dom, pieces
from brython_app.web.shared.dom import Element
from brython_app.web.shared.plates import draw_plate
from brython_app.web.shared.view import View
from brython_app.web.solver.display.keypad import ScoreKeys
from brython_app.web.solver.display.offers import Offer, ShownScore
from brython_app.web.solver.worksheet import Position, named


class PegSetView:
    """Tells the style sheet how a game's pegs look, within the elements that a selector finds."""

    def __init__(self, selector: str) -> None:
        self._selector, self._view = selector, View(self._paint)

    def show(self, position: Position) -> None:
        board, hole = position.board, position.hole
        attributes = {
            "data-digits": position.variant.has_digits,
            "data-own-symbols": position.variant.has_symbols,
            "data-words": bool(board.words),
            "data-long": board.pegs > ANY_PEGS[-1],
            "data-counts": str(len(board.feedback.counts)),
            "data-hole": None if hole is None else DIGITS[hole],
        }
        self._view.show(attributes, board.pegs, position.names)

    def _paint(self, attributes: dict[str, str | bool], pegs: int, colors: tuple[str, ...]) -> None:
        for holder in dom.find_all(self._selector):
            for name, value in attributes.items():
                dom.set_attribute(holder, name, value)
            dom.set_variable(holder, "pegs", str(pegs))
            for digit, color in zip(DIGITS, colors, strict=True):
                dom.set_variable(holder, "fill-" + digit, f"var(--{color})")
                dom.set_variable(holder, "ink-" + digit, f"var(--on-{color})")


class ListView:
    """Keeps a copy of a template for each item of a list, and paints only those that change.

    `paint` gets the element, the item's index, the item, and whatever else is shown with the list.
    """

    def __init__(self, holder: Element, template: str, paint: Callable[..., None]) -> None:
        self._holder, self._template, self._paint = holder, template, paint
        self._views: list[View] = []

    def show(self, items: Sequence[object], *shared: object) -> None:
        if len(items) != len(self._views):
            elements = dom.resized(self._holder, len(items), self._template)
            kept = self._views[: len(items)]
            self._views = kept + [self._view_of(one) for one in elements[len(kept) :]]
        for index, item in enumerate(items):
            self._views[index].show(index, item, *shared)

    def _view_of(self, element: Element) -> View:
        return View(lambda *values: self._paint(element, *values))


class Typing:
    """Calls `on_text` with a field's text once the typing has paused."""

    def __init__(self, field: Element, pause_ms: int, on_text: Callable[[str], None]) -> None:
        self._field, self._pause_ms, self._on_text, self._timer = field, pause_ms, on_text, 0
        dom.on(field, "input", self._typed)

    def catch_up(self) -> None:
        """Pass on at once any typing that is still waiting for its pause."""
        if self._timer:
            window.clearTimeout(self._timer)
            self._timer = 0
            self._on_text(self._field.value)

    def _typed(self, _: object) -> None:
        window.clearTimeout(self._timer)
        self._timer = dom.later(self._pause_ms, self.catch_up)


def draw_code(holder: Element, code: Code, names: tuple[str, ...]) -> None:
    pieces.draw_code(holder, code, lambda digit: named(names, digit))


def draw_score(holder: Element, shown: ShownScore) -> None:
    """Fill a `.given` element. The style sheet shows its pins, or in games of digits its words."""
    plate, words = shown
    draw_plate(holder.firstElementChild, plate)
    dom.set_text(holder.lastElementChild, "\n".join(words))
    holder.setAttribute("aria-label", ", ".join(words))


def draw_score_keys(holder: Element, lines: list[ScoreKeys], prefix: str = "") -> None:
    """Fill a `.score-keys` element. Each key's argument is `prefix` and then its count."""
    for group, line in zip(dom.resized(holder, len(lines), "counts"), lines, strict=True):
        name = f"{line['label']}, {line['meaning']}" if len(lines) > 1 else line["meaning"]
        group.setAttribute("aria-label", name)
        group.toggleAttribute("data-next", line["is_next"])
        dom.find(".pin", group).setAttribute("data-pin", line["pin"])
        dom.set_text(dom.find("b", group), line["label"])
        dom.set_text(dom.find("small", group), line["meaning"])
        buttons = dom.resized(group.lastElementChild, len(line["counts"]))
        for count, button in zip(line["counts"], buttons, strict=True):
            dom.set_text(button, "?" if count == UNKNOWN else str(count))
            button.setAttribute("data-action", line["action"])
            button.setAttribute("data-with", prefix + str(count))
            said = gettext("not told") if count == UNKNOWN else count
            button.setAttribute("aria-label", f"{name}: {said}")
            dom.set_state(button, "disabled", count not in line["allowed"])
            dom.set_state(button, "pressed", count == line["chosen"])


def draw_button(button: Element, offer: Offer | None) -> None:
    """Make a button an offer's, or hide it."""
    dom.show(button, offer is not None)
    dom.set_attribute(button, "data-action", offer["action"] if offer else None)
    if offer:
        dom.set_text(button.firstElementChild or button, offer["label"])
        button.setAttribute("data-with", offer["argument"])


def draw_buttons(holder: Element, offers: list[Offer], template: str) -> None:
    for button, offer in zip(dom.resized(holder, len(offers), template), offers, strict=True):
        draw_button(button, offer)


def draw_offers(holder: Element, offers: list[Offer]) -> None:
    """Draw buttons that may each show a score."""
    for button, offer in zip(dom.resized(holder, len(offers), "offer"), offers, strict=True):
        draw_button(button, offer)
        dom.show(button.lastElementChild, offer["score"] is not None)
        if offer["score"]:
            draw_score(button.lastElementChild, offer["score"])


def draw_words(element: Element, text: str) -> None:
    """Show an element only while it has something to say."""
    dom.set_text(element, text)
    dom.show(element, bool(text))
