"""How the game is set up: on the page, and in the dialog that changes it."""

from typing import TypedDict

from brython_app.language.words import gettext
from brython_app.rules.board import CLASSIC, COLOR_COUNTS
from brython_app.rules.variants import VARIANTS
from brython_app.web.solver.model.color_sets import has_borrowed_colors, hole_in
from brython_app.web.solver.model.position import Position
from brython_app.web.solver.model.state import State
from brython_app.web.solver.model.words import color_word, peg_names


class PegSet(TypedDict):
    """How a game's pegs are drawn and named."""

    pegs: int
    palette: str
    has_digits: bool
    colors: tuple[str, ...]
    names: tuple[str, ...]
    hole: int | None


class Game(TypedDict):
    name: str
    key: str  # Of the named game, if it is one.
    mode: str
    board: tuple[int, int, bool]
    strategy: str
    is_classic: bool
    has_hole: bool
    can_switch_hole: bool
    is_borrowed: bool


def peg_set(position: Position) -> PegSet:
    return {
        "pegs": position.board.pegs,
        "palette": position.variant.palette,
        "has_digits": position.variant.has_digits,
        "colors": position.names,
        "names": peg_names(position),
        "hole": hole_in(position),
    }


def game(state: State) -> Game:
    position = state["work"]["position"]
    board, variant, has_hole = position.board, position.variant, hole_in(position) is not None
    return {
        "name": variant.name,
        "key": variant.key if variant in VARIANTS or variant.has_digits else "",
        "mode": position.mode,
        "board": (board.pegs, board.colors, board.repeats),
        "strategy": position.strategy,
        "is_classic": board == CLASSIC,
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
