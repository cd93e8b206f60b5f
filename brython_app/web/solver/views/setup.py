"""The game that is being played: its name and mode on the page, and the fields that change it."""

from browser import document

from brython_app.notation.position import BLANK
from brython_app.rules.board import Board
from brython_app.rules.palette import DIGITS
from brython_app.solver.strategies import OPTIMAL
from brython_app.web.shared import dom
from brython_app.web.shared.board_fields import show_board
from brython_app.web.shared.view import View
from brython_app.web.solver.scene import Game
from brython_app.web.solver.views.parts import draw_words


class SetupView:
    def __init__(self) -> None:
        self.game = View(paint_game)
        self.looks = View(_paint_looks)
        self.notice = View(lambda text: draw_words(dom.by_id("board-problem"), text))
        undo = dom.find("[data-action=undo-setup]")
        self.undo = View(lambda can_undo: dom.set_state(undo, "disabled", not can_undo))


def paint_game(game: Game) -> None:
    body = document.body
    body.setAttribute("data-solving", game["mode"])
    body.toggleAttribute("data-digits", game["has_digits"])
    dom.set_variable(body, "pegs", str(game["pegs"]))
    _paint_pegs(game["looks"], game["has_digits"])
    dom.set_text(dom.by_id("game-name"), game["name"])
    for button in dom.find_all("[data-action=game]"):
        dom.set_state(button, "pressed", button.getAttribute("data-with") == game["key"])
    dom.set_property(dom.find(f"[name=mode][value={game['mode']}]"), "checked", True)
    show_board(Board(game["pegs"], game["colors"], game["repeats"]))
    dom.set_property(dom.by_id("blanks"), "checked", game["has_blanks"])
    dom.by_id("blanks").toggleAttribute("disabled", not game["can_switch_blanks"])
    for index, field in enumerate(dom.find_all("[name=look]")):
        dom.show(field.parentElement, index < game["colors"])
    perfect = dom.find(f"[name=strategy][value={OPTIMAL}]")
    perfect.toggleAttribute("disabled", not game["is_classic"])
    dom.set_property(dom.find(f"[name=strategy][value={game['strategy']}]"), "checked", True)


def _paint_pegs(looks: tuple[str, ...], has_digits: bool) -> None:
    """Tell the style sheet which color each digit shows."""
    for digit, name in zip(DIGITS, looks, strict=True):
        dom.set_variable(document.body, "fill-" + digit, f"var(--{name})")
        dom.set_variable(document.body, "ink-" + digit, f"var(--on-{name})")
    blank = DIGITS[looks.index(BLANK)] if BLANK in looks and not has_digits else None
    dom.set_attribute(document.body, "data-hole", blank)


def _paint_looks(names: list[str], question: str) -> None:
    for field, name in zip(dom.find_all("[name=look]"), names, strict=True):
        dom.set_property(field, "value", name)
    dom.set_text(dom.by_id("recoloring-words"), question)
    dom.show(dom.by_id("recoloring"), bool(question))
