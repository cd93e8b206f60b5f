"""What several of the solver's views draw."""

from brython_app.rules.board import Code
from brython_app.rules.palette import DIGITS
from brython_app.web.shared import dom, pieces
from brython_app.web.shared.dom import Element
from brython_app.web.solver.trouble import Offer
from brython_app.web.solver.words import ShownScore


def draw_code(holder: Element, code: Code, names: tuple[str, ...]) -> None:
    pieces.draw_code(holder, code, lambda digit: names[DIGITS.index(digit)])


def draw_score(holder: Element, shown: ShownScore) -> None:
    """Fill a `.given` element. The style sheet shows its pins, or in games of digits its words."""
    given, pegs, words = shown
    pieces.draw_pins(holder.firstElementChild, given, pegs)
    dom.set_text(holder.lastElementChild, words.replace(", ", "\n"))
    holder.setAttribute("aria-label", words)


def draw_offers(holder: Element, offers: list[Offer]) -> None:
    for button, offer in zip(dom.resized(holder, len(offers), "offer"), offers, strict=True):
        dom.set_text(button.firstElementChild, offer["label"])
        button.setAttribute("data-action", offer["action"])
        button.setAttribute("data-with", offer["argument"])
        dom.show(button.lastElementChild, offer["score"] is not None)
        if offer["score"]:
            draw_score(button.lastElementChild, offer["score"])


def draw_words(element: Element, text: str) -> None:
    """Show an element only while it has something to say."""
    dom.set_text(element, text)
    dom.show(element, bool(text))
