"""The game that is being played: its name and mode on the page, and the fields that change it."""

from typing import TypeAlias

from brython_app.language.words import gettext
from brython_app.rules.board import COLOR_COUNTS
from brython_app.solver.strategies import OPTIMAL
from brython_app.web.shared import dom
from brython_app.web.shared.view import View
from brython_app.web.solver.display.offers import Offer, said_of_spots
from brython_app.web.solver.moves.setting_up import recoloring_question
from brython_app.web.solver.page_state import State
from brython_app.web.solver.views.parts import PegSetView, draw_buttons
from brython_app.web.solver.worksheet import WORDS, named

_Field: TypeAlias = tuple[str, str, str | bool]
"""An element's selector, one of its properties, and the value for that."""

_pegs = PegSetView("#solver, dialog:not(#paste)")
# This is painted only when it changes, so that a refused text stays to be mended.
_symbols = View(lambda text: dom.set_property(dom.by_id("symbols"), "value", text), ("",))


def show_setup(state: State, names: tuple[str, ...]) -> None:
    position = state.position
    _game.show(state.game_key(), position.mode, position.board.colors, _fields(state))
    _pegs.show(position)
    _colors.show(position.names, state.recoloring, recoloring_question(state))
    _symbols.show(position.board.rules["symbols"])
    _spots.show(position.board.pegs, position.variant.palette, names, said_of_spots(position))


def open_setup(state: State) -> None:
    _fill(_fields(state))  # They may still hold a board that was refused.
    dom.open_dialog("setup")


def _fields(state: State) -> list[_Field]:
    position, board = state.position, state.board
    name = gettext("Word list") if state.game_key() == WORDS else position.variant.name
    has_hole = position.hole is not None
    return [
        ("#game-name", "textContent", name),
        (f"[name=mode][value={position.mode}]", "checked", True),
        ("#pegs", "value", str(board.pegs)),
        ("#colors", "value", str(board.colors)),
        ("#repeats", "checked", board.repeats),
        (f"[name=feedback][value={board.rules['feedback']}]", "checked", True),
        ("#anywhere", "checked", board.feedback.anywhere),
        ("#blanks", "checked", has_hole),
        ("#blanks", "disabled", not has_hole and board.colors >= COLOR_COUNTS[-1]),
        ("#borrowed", "hidden", not state.has_borrowed_colors()),
        (f"[name=strategy][value={OPTIMAL}]", "disabled", not position.has_perfect_play()),
        (f"[name=strategy][value={position.strategy}]", "checked", True),
    ]


def _fill(fields: list[_Field]) -> None:
    for selector, name, value in fields:
        dom.set_property(dom.find(selector), name, value)


@View
def _game(key: str, mode: str, colors: int, fields: list[_Field]) -> None:
    dom.by_id("solver").setAttribute("data-solving", mode)
    for button in dom.find_all("[data-action=game]"):
        dom.set_state(button, "pressed", button.getAttribute("data-with") == key)
    for index, field in enumerate(dom.find_all("[name=look]")):
        dom.show(field.parentElement, index < colors)
    _fill(fields)


@View
def _colors(colors: tuple[str, ...], asked: tuple[int, str] | None, question: str) -> None:
    """Fill each digit's field. One that has raised a question shows the color that was chosen."""
    for index, field in enumerate(dom.find_all("[name=look]")):
        dom.set_property(field, "value", asked[1] if asked and asked[0] == index else colors[index])
    dom.set_text(dom.by_id("recoloring-words"), question)
    dom.show(dom.by_id("recoloring"), bool(question))


@View
def _spots(pegs: int, palette: str, names: tuple[str, ...], said: list[Offer]) -> None:
    """Draw what is known of the spots, and the choices with which to say more."""
    for spot, option in enumerate(dom.resized(dom.by_id("spot-number"), pegs)):
        option.setAttribute("value", str(spot))
        dom.set_text(option, gettext("Spot {spot}", spot=spot + 1))
    for index, option in enumerate(dom.resized(dom.by_id("spot-symbol"), len(palette))):
        option.setAttribute("value", palette[index])
        dom.set_text(option, named(names, palette[index]))
    for holder in dom.find_all(".spots-said"):
        draw_buttons(holder, said, "spot-said")
