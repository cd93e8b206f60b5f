"""What several of the solver's views draw."""

from brython_app.language.words import gettext
from brython_app.rules.board import ANY_PEGS, Code
from brython_app.rules.palette import DIGITS
from brython_app.rules.score import UNKNOWN
from brython_app.web.shared import dom, pieces
from brython_app.web.shared.dom import Element
from brython_app.web.shared.plates import draw_plate
from brython_app.web.solver.display.keypad import ScoreKeys
from brython_app.web.solver.display.offers import Offer, ShownScore
from brython_app.web.solver.display.setup import PegSet
from brython_app.web.solver.worksheet import named


def draw_peg_set(holder: Element, peg_set: PegSet) -> None:
    """Tell the style sheet how the pegs within an element look."""
    hole = peg_set["hole"]
    holder.toggleAttribute("data-digits", peg_set["has_digits"])
    holder.toggleAttribute("data-own-symbols", peg_set["has_symbols"])
    holder.toggleAttribute("data-words", peg_set["has_words"])
    holder.toggleAttribute("data-long", peg_set["pegs"] > ANY_PEGS[-1])
    holder.setAttribute("data-counts", str(peg_set["counts"]))
    dom.set_attribute(holder, "data-hole", None if hole is None else DIGITS[hole])
    dom.set_variable(holder, "pegs", str(peg_set["pegs"]))
    for digit, name in zip(DIGITS, peg_set["colors"], strict=True):
        dom.set_variable(holder, "fill-" + digit, f"var(--{name})")
        dom.set_variable(holder, "ink-" + digit, f"var(--on-{name})")


def draw_code(holder: Element, code: Code, names: tuple[str, ...]) -> None:
    pieces.draw_code(holder, code, lambda digit: named(names, digit))


def draw_score(holder: Element, shown: ShownScore) -> None:
    """Fill a `.given` element. The style sheet shows its pins, or in games of digits its words."""
    _, plate, words = shown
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


def draw_offers(holder: Element, offers: list[Offer]) -> None:
    for button, offer in zip(dom.resized(holder, len(offers), "offer"), offers, strict=True):
        draw_button(button, offer)
        dom.show(button.lastElementChild, offer["score"] is not None)
        if offer["score"]:
            draw_score(button.lastElementChild, offer["score"])


def draw_words(element: Element, text: str) -> None:
    """Show an element only while it has something to say."""
    dom.set_text(element, text)
    dom.show(element, bool(text))
