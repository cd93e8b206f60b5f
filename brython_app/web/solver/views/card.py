"""The card that holds the answer."""

from brython_app.rules.board import Code
from brython_app.rules.palette import DIGITS
from brython_app.web.shared import dom, stray_taps
from brython_app.web.shared.view import View
from brython_app.web.solver.verdict import Card
from brython_app.web.solver.views.parts import draw_code, draw_offers, draw_words


class CardView:
    def __init__(self) -> None:
        self._card = View(_paint_card)
        self._guess = View(_paint_guess)
        self._stop = View(_guard_stop, (False,))
        self._speech = View(dom.announce)
        self._progress = View(_paint_progress)

    def show(self, card: Card, progress: tuple[int, int] | None) -> None:
        self._stop.show(card["is_searching"])
        self._guess.show(card["guess"], card["names"])
        self._progress.show(progress)
        self._card.show(card)
        if not card["is_busy"]:
            self._speech.show(_spoken(card))


def _paint_card(card: Card) -> None:
    panel, heading, to_go = dom.by_id("panel"), dom.by_id("remaining"), dom.by_id("to-go")
    panel.setAttribute("data-kind", card["kind"])
    dom.set_text(heading, card["heading"])
    dom.set_attribute(heading, "data-remaining", _digits(card["remaining"]))
    dom.set_text(to_go, card["to_go"])
    dom.set_attribute(to_go, "data-total", _digits(card["total"]))
    dom.set_text(dom.by_id("suggestion-caption"), card["caption"])
    dom.set_state(dom.by_id("use"), "disabled", not card["can_use"])
    dom.by_id("use").setAttribute("data-with", card["guess"] or "")
    draw_words(dom.by_id("why"), card["note"])
    contender = dom.by_id("contender")
    dom.show(contender, card["contender"] is not None)
    if card["contender"]:
        contender.setAttribute("data-with", card["contender"])
        draw_code(contender.lastElementChild, card["contender"], card["names"])
    dom.set_text(dom.by_id("sampled"), card["sampled"])
    dom.show(dom.by_id("sampling"), bool(card["sampled"]))
    dom.set_text(dom.by_id("search"), "Stop" if card["is_searching"] else "Search all")
    dom.by_id("search").setAttribute("data-action", "stop" if card["is_searching"] else "exact")
    dom.set_text(dom.by_id("tell"), "Change the code" if card["has_code"] else "Know the code?")
    draw_offers(dom.by_id("offers"), card["offers"])
    dom.set_state(panel, "busy", card["is_busy"])


def _guard_stop(is_searching: bool) -> None:
    """A search can end just as Stop is tapped, and another button then takes its place."""
    if not is_searching:
        stray_taps.before_leaving(dom.by_id("search"))


def _digits(number: int | None) -> str | None:
    return None if number is None else str(number)


def _paint_guess(guess: Code | None, names: tuple[str, ...]) -> None:
    holder = dom.by_id("suggestion")
    draw_code(holder, guess or "", names)
    if guess is None:
        holder.setAttribute("aria-label", "Not ready yet")
    dom.set_attribute(holder, "data-suggestion", guess)


def _paint_progress(progress: tuple[int, int] | None) -> None:
    if progress:
        dom.set_progress(dom.by_id("progress"), *progress)
    else:
        dom.show(dom.by_id("progress"), False)


def _spoken(card: Card) -> str:
    pegs = ", ".join([card["names"][DIGITS.index(peg)] for peg in card["guess"] or ""])
    guess = f"{card['caption']} {pegs}. " if pegs else ""
    return f"{card['heading']}. {guess}{card['note']}"
