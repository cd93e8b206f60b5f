"""The fields that choose the mode, the board and the strategy."""

from collections.abc import Callable

from brython_app.rules.board import CLASSIC
from brython_app.rules.errors import InputError
from brython_app.rules.numbers import counted
from brython_app.solver.position import GUESS, Position
from brython_app.solver.strategies import OPTIMAL
from brython_app.web.shared import dom
from brython_app.web.shared.board_fields import chosen_board, show_board
from brython_app.web.shared.dom import Event
from brython_app.web.solver.looks import Looks


class Setup:
    """Shows a position's settings, and hands each change to `on_edit` with a message."""

    def __init__(self, looks: Looks, on_edit: Callable[[Position, str], None]) -> None:
        self._looks, self._on_edit = looks, on_edit
        self._position = self._other_mode = Position(CLASSIC, [])  # Each mode keeps its own rows.
        self._drawn = ""
        dom.on(dom.by_id("solver"), "change", self._changed)

    def show(self, position: Position) -> None:
        if position.mode != self._position.mode:
            self._other_mode = self._position
        self._position, board = position, position.board
        summary = f"{board.name} {position.mode} {position.strategy}"
        if summary == self._drawn:
            return
        self._drawn = summary
        show_board(board)
        self._looks.fit(board)
        dom.set_text(dom.by_id("board-problem"), "")
        dom.by_id("solver").setAttribute("data-mode", position.mode)
        dom.set_property(dom.find(f"[name=mode][value={position.mode}]"), "checked", True)
        dom.find(f"[name=strategy][value={OPTIMAL}]").toggleAttribute("disabled", board != CLASSIC)
        choice = dom.find(f"[name=strategy][value={position.strategy}]")
        dom.set_property(choice, "checked", True)
        label = choice.getAttribute("data-label")
        dom.set_text(dom.by_id("setup-summary"), f"{board.name} · {label}")

    def _changed(self, event: Event) -> None:
        name, value, old = event.target.name, event.target.value, self._position
        if name == "mode":
            other = self._other_mode
            kept = other.on_board(old.board).entries if other.mode == value else []
            lost = other.mode == value and other.rows() and not kept
            words = f"Your rows in this mode were on {other.board.name}. Undo goes back to them."
            self._on_edit(Position(old.board, kept, value, old.chosen), words if lost else "")
        elif name == "strategy":
            self._on_edit(Position(old.board, old.entries, old.mode, value), "")
        elif name in ("pegs", "colors", "repeats"):
            self._change_board()

    def _change_board(self) -> None:
        old, self._drawn = self._position, ""
        try:
            new = old.on_board(chosen_board())
        except InputError as error:
            words = f"{error} The board is still {old.board.name}."
            dom.set_text(dom.by_id("board-problem"), words)
            return
        lost = 0 if new.entries else len(old.rows() if old.mode == GUESS else old.entries)
        words = f"This board cannot hold your {counted(lost, 'row')}. Undo goes back."
        self._on_edit(new, words if lost else "")
