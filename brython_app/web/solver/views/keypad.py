"""The keys for colors, counts and marks, the line above them, and the tools below."""

from brython_app.language.words import gettext
from brython_app.rules.board import EMPTY
from brython_app.web.shared import dom, pieces
from brython_app.web.shared.dom import Element
from brython_app.web.shared.view import View
from brython_app.web.solver.display.keypad import MarkKey, Prompt
from brython_app.web.solver.views.parts import draw_button, draw_score_keys
from brython_app.web.solver.worksheet import named


class KeypadView:
    def __init__(self) -> None:
        self.shown = View(_paint_shown)
        self.palette = View(_paint_palettes)
        self.held = View(_paint_held)
        self.score_keys = View(lambda lines: draw_score_keys(dom.by_id("score-keys"), lines))
        self.mark_keys = View(_paint_mark_keys, ([],))
        self.message = View(_paint_message)
        undo = dom.find("[data-action=undo]")
        self.undo = View(lambda can_undo: dom.set_state(undo, "disabled", not can_undo))

    def first_key(self) -> Element:
        """Return the first key that the next step can use, or None."""
        keys = ".step-keys > :not(#score-keys, [hidden]), #score-keys:not([hidden]) [data-next]"
        return dom.find(f":is({keys}) button:not([aria-disabled=true], [hidden])")


def _paint_shown(keys: str) -> None:
    dom.by_id("solver").setAttribute("data-keys", keys)
    dom.show(dom.by_id("color-keys"), keys == "colors")
    dom.show(dom.by_id("score-keys"), keys == "counts")
    dom.show(dom.by_id("mark-keys"), keys == "marks")
    dom.show(dom.by_id("word-keys"), keys == "words")


def _paint_palettes(palette: str, names: tuple[str, ...]) -> None:
    for holder in dom.find_all(".color-keys"):
        lines = 1 if len(palette) <= 6 else 2
        dom.set_variable(holder, "across", str((len(palette) + lines - 1) // lines))
        holder.toggleAttribute("data-two-lines", lines == 2)
        for button, color in zip(dom.resized(holder, len(palette)), palette, strict=True):
            _paint_color(button, color, named(names, color))


def _paint_color(button: Element, color: str, name: str) -> None:
    pieces.draw_peg(button.firstElementChild, color)
    button.setAttribute("data-with", color)
    label = color if name == color else gettext("{Color}, {digit}", color=name, digit=color)
    button.setAttribute("aria-label", label)
    if button.hasAttribute("data-pick"):
        button.setAttribute("data-pick", color)


def _paint_held(palette: str, held: str | None) -> None:
    for button, color in zip(dom.find_all("[data-pick]"), palette, strict=True):
        button.toggleAttribute("data-held", color == held)


def _paint_message(message: Prompt) -> None:
    line = dom.by_id("solver-notice")
    dom.set_text(line, message["text"])
    line.parentElement.toggleAttribute("data-notice", message["is_notice"])
    draw_button(dom.by_id("notice-button"), message["button"])


def _paint_mark_keys(keys: list[MarkKey]) -> None:
    buttons = dom.resized(dom.by_id("marks"), len(keys), "mark-key")
    for spot, (peg, pin, label) in enumerate(keys):
        pieces.draw_peg(buttons[spot].firstElementChild, peg)
        dom.find(".pin", buttons[spot]).setAttribute("data-pin", pin)
        buttons[spot].setAttribute("data-with", str(spot))
        buttons[spot].setAttribute("aria-label", label)
    is_waiting = not keys or keys[0][0] == EMPTY
    dom.set_state(dom.find("[data-action=marked]"), "disabled", is_waiting)
