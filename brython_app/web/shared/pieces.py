"""Draw pegs and pins."""

from collections.abc import Callable
from typing import TypeAlias

from brython_app.rules.board import EMPTY, Code
from brython_app.rules.palette import color_name
from brython_app.rules.score import Score, pins
from brython_app.web.shared import dom
from brython_app.web.shared.dom import Element

Namer: TypeAlias = Callable[[str], str]
"""Returns the name of the color that a digit shows."""


def draw_peg(peg: Element, color: str) -> None:
    dom.set_attribute(peg, "data-color", None if color == EMPTY else color)


def draw_pegs(holder: Element, colors: str) -> list[Element]:
    """Fill an element with pegs, some of which may be EMPTY, and return them."""
    pegs = dom.resized(holder, len(colors), "peg")
    for spot, color in enumerate(colors):
        draw_peg(pegs[spot], color)
    return pegs


def draw_code(holder: Element, code: Code, name: Namer = color_name) -> None:
    """Fill a `.code` element with pegs, and name them for a screen reader."""
    draw_pegs(holder, code)
    holder.setAttribute("aria-label", ", ".join([name(color) for color in code]))


def draw_pins(holder: Element, given: Score, pegs: int) -> None:
    """Fill a `.pins` element."""
    holder.toggleAttribute("data-wide", pegs > 4)
    for pin, kind in zip(dom.resized(holder, pegs, "pin"), pins(given, pegs), strict=True):
        pin.setAttribute("data-pin", kind)
