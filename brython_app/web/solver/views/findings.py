"""What the solver has found: the card that holds the answer, and the figures behind it."""

from brython_app.rules.board import Code
from brython_app.web.shared import dom, pieces
from brython_app.web.shared.dom import Element
from brython_app.web.shared.view import View
from brython_app.web.solver.display import figures
from brython_app.web.solver.display.card import Card, card
from brython_app.web.solver.display.figures import Cell, GuessTable
from brython_app.web.solver.display.offers import Cause, all_causes
from brython_app.web.solver.page_state import State
from brython_app.web.solver.views.parts import (
    draw_button,
    draw_buttons,
    draw_code,
    draw_offers,
    draw_score,
    draw_words,
)
from brython_app.web.solver.worksheet import named

_speech = View(dom.announce)


def show_card(state: State, names: tuple[str, ...]) -> None:
    shown = card(state)
    _guess.show(shown["guess"], names, shown["is_suggestion"])
    _progress.show(state.answer["progress"])
    _card.show(shown)
    if not (state.asks or shown["is_busy"]):
        pegs = ", ".join([named(names, peg) for peg in shown["guess"]])
        guess = f"{shown['caption']}: {pegs}. " if pegs else ""
        _speech.show(f"{shown['heading']}. {guess}{shown['note']}")


def show_figures(state: State, names: tuple[str, ...]) -> None:
    _codes.show(figures.codes(state), names)
    _comparison.show(figures.comparison(state), names)
    _chances.show(figures.chances(state), names)
    _causes.show(all_causes(state))


@View
def _card(shown: Card) -> None:
    panel, heading, note = dom.by_id("panel"), dom.by_id("remaining"), dom.by_id("guess-note")
    panel.setAttribute("data-kind", shown["kind"])
    dom.set_text(heading, shown["heading"])
    dom.set_attribute(heading, "data-remaining", _digits(shown["remaining"]))
    draw_buttons(dom.by_id("card-links"), shown["links"], "card-link")
    dom.set_text(dom.by_id("suggestion-caption"), shown["caption"])
    draw_button(dom.by_id("use"), shown["button"])
    draw_words(note, shown["note"])
    dom.set_attribute(note, "data-total", _digits(shown["total"]))
    draw_button(dom.by_id("search"), shown["search"])
    draw_offers(dom.by_id("offers"), shown["offers"])
    dom.set_state(panel, "busy", shown["is_busy"])


def _digits(number: int | None) -> str | None:
    return None if number is None else str(number)


@View
def _guess(guess: Code, names: tuple[str, ...], is_suggestion: bool) -> None:
    holder = dom.by_id("suggestion")
    draw_code(holder, guess, names)
    dom.show(holder, bool(guess))
    dom.set_attribute(holder, "data-suggestion", guess if is_suggestion else None)


@View
def _progress(progress: tuple[int, int] | None) -> None:
    if progress:
        dom.set_progress(dom.by_id("progress"), *progress)
    else:
        dom.show(dom.by_id("progress"), False)


@View
def _codes(codes: list[Code], names: tuple[str, ...]) -> None:
    dom.show(dom.by_id("listing"), bool(codes))
    if not codes:  # The buttons are kept for the next answer.
        return
    buttons = dom.resized(dom.by_id("codes"), len(codes), "usable-code")
    for button, code in zip(buttons, codes, strict=True):
        button.setAttribute("data-with", code)
        draw_code(button.firstElementChild, code, names)


@View
def _comparison(comparison: GuessTable | None, names: tuple[str, ...]) -> None:
    dom.show(dom.by_id("comparing"), comparison is not None)
    if comparison is None:
        return
    guesses = comparison["guesses"]
    heads = dom.resized(dom.by_id("guesses"), 1 + len(guesses), "guess-head")[1:]
    for head, (title, guess) in zip(heads, guesses, strict=True):
        button = head.firstElementChild
        button.setAttribute("data-with", guess)
        dom.set_text(button.firstElementChild, title)
        draw_code(button.lastElementChild, guess, names)
    dom.by_id("split-title").setAttribute("colspan", str(1 + len(guesses)))
    facts, split = comparison["facts"], comparison["split"]
    dom.show(dom.by_id("split-title"), bool(split))
    rows = dom.resized(dom.by_id("facts"), len(facts), "fact-row")
    for row, (title, cells) in zip(rows, facts, strict=True):
        dom.set_text(row.firstElementChild, title)
        _paint_cells(row, cells)
    rows = dom.resized(dom.by_id("split"), len(split), "split-row")
    for row, (given, cells) in zip(rows, split, strict=True):
        draw_score(dom.find(".given", row), given)
        _paint_cells(row, cells)


@View
def _chances(chances: list[tuple[str, list[Cell]]], names: tuple[str, ...]) -> None:
    dom.show(dom.by_id("chancing"), bool(chances))
    if not chances:
        return
    for spot, head in enumerate(dom.find_all(".chances thead th")[1:]):
        dom.show(head, spot < len(chances[0][1]))
    rows = dom.resized(dom.by_id("chances"), len(chances), "chance-row")
    for row, (color, cells) in zip(rows, chances, strict=True):
        pieces.draw_peg(dom.find(".peg", row), color)
        dom.set_text(dom.find(".unseen", row), named(names, color))
        _paint_cells(row, cells)


def _paint_cells(row: Element, cells: list[Cell]) -> None:
    elements = dom.resized(row, 1 + len(cells), "figure")[1:]
    for element, (text, part, whole) in zip(elements, cells, strict=True):
        dom.set_text(element, text)
        dom.set_share(element, part, whole)


@View
def _causes(causes: list[Cause]) -> None:
    dom.show(dom.by_id("no-fit"), bool(causes))
    items = dom.resized(dom.by_id("causes"), len(causes), "cause")
    for item, cause in zip(items, causes, strict=True):
        dom.set_text(item.firstElementChild, cause["note"])
        draw_offers(item.lastElementChild, cause["offers"])
