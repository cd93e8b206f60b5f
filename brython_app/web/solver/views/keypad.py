"""The keys for the colors and the counts, which never move."""

from brython_app.rules.palette import DIGITS
from brython_app.web.shared import dom, pieces
from brython_app.web.shared.dom import Element
from brython_app.web.shared.view import View
from brython_app.web.solver.scene import Counts


class KeypadView:
    def __init__(self) -> None:
        self._palette = View(_paint_palettes)
        self._held = View(_paint_held)
        self._black = View(lambda counts: _paint_counts("black", counts))
        self._white = View(lambda counts: _paint_counts("white", counts))
        self._undo = View(_paint_undo)

    def show_colors(self, palette: str, names: tuple[str, ...], held: str | None) -> None:
        self._palette.show(palette, names)
        self._held.show(palette, held)

    def show_counts(self, black: Counts, white: Counts, can_undo: bool) -> None:
        self._black.show(black)
        self._white.show(white)
        self._undo.show(can_undo)


def _paint_palettes(palette: str, names: tuple[str, ...]) -> None:
    for holder in dom.find_all(".color-keys"):
        dom.set_variable(holder, "keys", str(len(palette)))
        for button, color in zip(dom.resized(holder, len(palette)), palette, strict=True):
            _paint_color(button, color, names[DIGITS.index(color)])


def _paint_color(button: Element, color: str, name: str) -> None:
    pieces.draw_peg(button.firstElementChild, color)
    button.setAttribute("data-with", color)
    button.setAttribute("aria-label", color if name == color else f"{name.capitalize()}, {color}")
    if button.hasAttribute("data-pick"):
        button.setAttribute("data-pick", color)


def _paint_held(palette: str, held: str | None) -> None:
    for button, color in zip(dom.find_all("[data-pick]"), palette, strict=True):
        button.toggleAttribute("data-held", color == held)


def _paint_counts(side: str, counts: Counts) -> None:
    group, label = dom.by_id(side + "-counts"), counts["label"]
    group.toggleAttribute("data-next", counts["is_next"])
    group.toggleAttribute("data-idle", not counts["allowed"])
    dom.set_text(dom.by_id(side + "-label"), label.capitalize())
    for count, button in enumerate(dom.resized(group.lastElementChild, counts["most"] + 1)):
        dom.set_text(button, str(count))
        button.setAttribute("data-with", str(count))
        button.setAttribute("aria-label", f"{count} {label}")
        dom.set_state(button, "disabled", count not in counts["allowed"])
        dom.set_state(button, "pressed", count == counts["chosen"])


def _paint_undo(can_undo: bool) -> None:
    dom.set_state(dom.find("[data-action=undo]"), "disabled", not can_undo)
