"""What several of the solver's views draw."""

from brython_app.rules.board import Code
from brython_app.rules.palette import DIGITS
from brython_app.web.shared import dom, pieces
from brython_app.web.shared.dom import Element
from brython_app.web.solver.verdict import Offer


def draw_code(holder: Element, code: Code, names: tuple[str, ...]) -> None:
    pieces.draw_code(holder, code, lambda digit: names[DIGITS.index(digit)])


def draw_offers(holder: Element, offers: list[Offer]) -> None:
    for button, offer in zip(dom.resized(holder, len(offers), "offer"), offers, strict=True):
        label, action, argument = offer
        dom.set_text(button, label)
        button.setAttribute("data-action", action)
        button.setAttribute("data-with", argument)


def draw_words(element: Element, text: str) -> None:
    """Show an element only while it has something to say."""
    dom.set_text(element, text)
    dom.show(element, bool(text))
