"""The card that holds the answer."""

from brython_app.rules.board import Code
from brython_app.web.shared import dom
from brython_app.web.shared.view import View
from brython_app.web.solver.display.card import Card
from brython_app.web.solver.views.parts import draw_button, draw_code, draw_offers, draw_words
from brython_app.web.solver.worksheet import named


class CardView:
    def __init__(self) -> None:
        self._card = View(_paint_card)
        self._guess = View(_paint_guess)
        self._speech = View(dom.announce)
        self._progress = View(_paint_progress)

    def show(
        self, card: Card, names: tuple[str, ...], progress: tuple[int, int] | None, is_seen: bool
    ) -> None:
        self._guess.show(card["guess"], names, card["is_suggestion"])
        self._progress.show(progress)
        self._card.show(card)
        if is_seen and not card["is_busy"]:
            self._speech.show(_spoken(card, names))


def _paint_card(card: Card) -> None:
    panel, heading, note = dom.by_id("panel"), dom.by_id("remaining"), dom.by_id("guess-note")
    panel.setAttribute("data-kind", card["kind"])
    dom.set_text(heading, card["heading"])
    dom.set_attribute(heading, "data-remaining", _digits(card["remaining"]))
    links = dom.resized(dom.by_id("card-links"), len(card["links"]), "card-link")
    for button, link in zip(links, card["links"], strict=True):
        draw_button(button, link)
    dom.set_text(dom.by_id("suggestion-caption"), card["caption"])
    draw_button(dom.by_id("use"), card["button"])
    draw_words(note, card["note"])
    dom.set_attribute(note, "data-total", _digits(card["total"]))
    draw_button(dom.by_id("search"), card["search"])
    draw_offers(dom.by_id("offers"), card["offers"])
    dom.set_state(panel, "busy", card["is_busy"])


def _digits(number: int | None) -> str | None:
    return None if number is None else str(number)


def _paint_guess(guess: Code, names: tuple[str, ...], is_suggestion: bool) -> None:
    holder = dom.by_id("suggestion")
    draw_code(holder, guess, names)
    dom.show(holder, bool(guess))
    dom.set_attribute(holder, "data-suggestion", guess if is_suggestion else None)


def _paint_progress(progress: tuple[int, int] | None) -> None:
    if progress:
        dom.set_progress(dom.by_id("progress"), *progress)
    else:
        dom.show(dom.by_id("progress"), False)


def _spoken(card: Card, names: tuple[str, ...]) -> str:
    pegs = ", ".join([named(names, peg) for peg in card["guess"]])
    guess = f"{card['caption']}: {pegs}. " if pegs else ""
    return f"{card['heading']}. {guess}{card['note']}"
