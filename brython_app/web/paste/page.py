"""The dialog that takes rows as text, and shows how it read them before it replaces any."""

from collections.abc import Callable

from browser import window

from brython_app.notation.guesses import parse_code
from brython_app.rules.errors import InputError
from brython_app.rules.variants import CLASSIC_GAME
from brython_app.web.paste import pasting
from brython_app.web.paste.pasting import Paste, can_load
from brython_app.web.paste.preview import preview
from brython_app.web.shared import dom
from brython_app.web.solver.display.setup import peg_set
from brython_app.web.solver.moves.setting_up import tell_code
from brython_app.web.solver.page_state import BLACK, WHITE, State
from brython_app.web.solver.views.paste import PasteView
from brython_app.web.solver.worksheet import Position


def _count(paste: Paste, side: int, argument: str) -> Paste:
    line, count = argument.split()
    return pasting.give_count(paste, int(line), side, int(count))


_BUTTONS: dict[str, Callable[[Paste, str], Paste]] = {
    "answer-paste": lambda paste, index: pasting.answer(paste, int(index)),
    "keep-spots": lambda paste, _: pasting.keep_spots(paste),
    "read-as": lambda paste, index: pasting.read_as(paste, int(index)),
    "mend-paste": lambda paste, index: pasting.mend(paste, int(index)),
    "paste-black": lambda paste, argument: _count(paste, BLACK, argument),
    "paste-white": lambda paste, argument: _count(paste, WHITE, argument),
    "drop": lambda paste, index: pasting.drop(paste, int(index)),
}
_TYPING_MS = 300


class PasteDialog:
    def __init__(self) -> None:
        self._box, self._view, self._timer = dom.by_id("paste-text"), PasteView(), 0
        self._paste = pasting.begin(Position(CLASSIC_GAME, []), "")
        dom.on(self._box, "input", self._typed)

    def open(self, position: Position, text: str | None = None) -> None:
        """Open over a position. Without a text, it goes on with the one that was never loaded."""
        if text is not None:
            dom.set_property(self._box, "value", text)
        board = position.board
        code, guess = board.code_at(board.size // 2), board.code_at(board.size // 3)
        example = f"{guess}: {board.feedback.text(board.feedback.score(code, guess))}"
        self._box.setAttribute("placeholder", example)
        self._show(pasting.begin(position, self._box.value, self._paste))
        dom.open_dialog("paste")
        if text is None:
            self._box.focus()
        else:
            self._reveal_open_line()

    def take(self, state: State, text: str) -> State:
        """Load a text that leaves no doubt. For any other, show how it was read."""
        paste = self._paste = pasting.as_it_reads(pasting.begin(state["work"]["position"], text))
        if pasting.is_plain(paste):
            return pasting.load(state, paste)
        self.open(state["work"]["position"], text)
        return state

    def tapped(self, action: str, argument: str) -> bool:
        """Make the move of one of the dialog's own buttons. Return whether it is one."""
        if action in _BUTTONS:
            self._show(_BUTTONS[action](self._paste, argument))
        return action in _BUTTONS

    def load(self, state: State) -> State:
        self._read_box()
        if can_load(self._paste):
            dom.set_property(self._box, "value", "")
            dom.close_dialogs()
        else:
            self._reveal_open_line()
        return pasting.load(state, self._paste)

    def check_code(self, state: State) -> State:
        """Read the secret that was typed under Check my scores."""
        position = state["work"]["position"]
        text = dom.by_id("my-code").value
        try:
            code = parse_code(text, position.variant, position.names)
        except InputError as error:
            dom.set_text(dom.by_id("my-code-problem"), str(error))
            return state
        dom.close_dialogs()
        return tell_code(state, code)

    def _reveal_open_line(self) -> None:
        for line in [] if self._paste["games"] else dom.find_all("#paste [data-status=open]")[:1]:
            line.scrollIntoView({"block": "nearest"})

    def _typed(self, _: object) -> None:
        window.clearTimeout(self._timer)
        self._timer = dom.later(_TYPING_MS, self._read_box)

    def _read_box(self) -> None:
        window.clearTimeout(self._timer)
        if self._box.value != self._paste["text"]:
            self._show(pasting.edit(self._paste, self._box.value))

    def _show(self, paste: Paste) -> None:
        self._paste = paste
        self._view.show(preview(paste), peg_set(paste["setup"]))


def main() -> PasteDialog:
    return PasteDialog()
