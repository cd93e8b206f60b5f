"""How the game is set up: on the page, and in the dialog that changes it."""

from typing import TypedDict

from brython_app.language.words import gettext
from brython_app.rules.board import ANY_COLORS, COLOR_COUNTS
from brython_app.rules.variants import VARIANTS
from brython_app.web.solver.display.offers import Offer, offer
from brython_app.web.solver.page_state import State
from brython_app.web.solver.worksheet import (
    WORDS,
    Position,
    color_word,
    has_borrowed_colors,
    hole_in,
    peg_name,
    peg_names,
)


class PegSet(TypedDict):
    """How a game's pegs are drawn and named."""

    pegs: int
    palette: str
    has_digits: bool
    has_symbols: bool
    has_words: bool
    counts: int  # How many a score has. Marks by spot have none.
    colors: tuple[str, ...]
    names: tuple[str, ...]
    hole: int | None


class SetupFields(TypedDict):
    name: str
    key: str  # Of the named game if it is one, or WORDS.
    mode: str
    board: tuple[int, int, bool]
    feedback: str
    anywhere: bool
    strategy: str
    has_perfect_play: bool
    has_hole: bool
    can_switch_hole: bool
    is_borrowed: bool


def peg_set(position: Position) -> PegSet:
    return {
        "pegs": position.board.pegs,
        "palette": position.variant.palette[: ANY_COLORS[-1]],  # Words have keys of their own.
        "has_digits": position.variant.has_digits,
        "has_symbols": position.variant.has_symbols,
        "has_words": bool(position.board.words),
        "counts": len(position.board.feedback.counts),
        "colors": position.names,
        "names": peg_names(position),
        "hole": hole_in(position),
    }


def game(state: State) -> SetupFields:
    position = state["work"]["position"]
    board, variant, has_hole = position.board, position.variant, hole_in(position) is not None
    has_words = board.words or state["work"]["asks"] == WORDS
    return {
        "name": gettext("Word list") if has_words else variant.name,
        "key": WORDS
        if has_words
        else variant.key
        if variant in VARIANTS or variant.has_digits
        else "",
        "mode": position.mode,
        "board": (board.pegs, board.colors, board.repeats),
        "feedback": board.rules["feedback"],
        "anywhere": board.feedback.anywhere,
        "strategy": position.strategy,
        "has_perfect_play": position.has_perfect_play(),
        "has_hole": has_hole,
        "can_switch_hole": has_hole or board.colors < COLOR_COUNTS[-1],
        "is_borrowed": has_borrowed_colors(state["work"]),
    }


def chosen_colors(state: State) -> tuple[list[str], str]:
    """Return the color in each digit's field, and the question that a change there has raised."""
    names, asked = list(state["work"]["position"].names), state["recoloring"]
    if asked is None:
        return names, ""
    index, name = asked
    question = gettext(
        "Your rows have {old}. Change that to {new} too?",
        old=color_word(names[index]),
        new=color_word(name),
    )
    names[index] = name
    return names, question


class Spots(TypedDict):
    """What is known of the spots, and the choices with which to say more."""

    pegs: int
    symbols: list[tuple[str, str]]  # Each with its name.
    said: list[Offer]  # Each takes one back.


def spots(position: Position) -> Spots:
    rules, said = position.board.rules, []
    for spot, symbol in rules["known"] + rules["never"]:
        name = peg_name(position, symbol)
        label = gettext("Spot {spot} is not {peg}", spot=spot + 1, peg=name)
        if (spot, symbol) in rules["known"]:
            label = gettext("Spot {spot} is {peg}", spot=spot + 1, peg=name)
        said.append(offer(label, "drop-spot", f"{spot} {symbol}"))
    symbols = [(symbol, peg_name(position, symbol)) for symbol in position.variant.palette]
    return {"pegs": position.board.pegs, "symbols": symbols, "said": said}
