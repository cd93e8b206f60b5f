"""The dialog that takes rows as text, and shows how it read them before it replaces any."""

from collections.abc import Callable

from brython_app.notation.guesses import parse_code
from brython_app.rules.errors import InputError
from brython_app.rules.variants import CLASSIC_GAME
from brython_app.web.paste import pasting, preview
from brython_app.web.paste.pasting import Paste, can_load
from brython_app.web.paste.preview import ShownLine
from brython_app.web.shared import dom
from brython_app.web.shared.dom import Element
from brython_app.web.solver.moves.setting_up import tell_code
from brython_app.web.solver.page_state import State
from brython_app.web.solver.views.parts import (
    ListView,
    PegSetView,
    Typing,
    draw_button,
    draw_code,
    draw_offers,
    draw_score,
    draw_score_keys,
    draw_words,
)
from brython_app.web.solver.worksheet import BLACK, WHITE, Position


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
_PAUSE_MS = 300


class PasteDialog:
    def __init__(self) -> None:
        self._box, self._pegs = dom.by_id("paste-text"), PegSetView("#paste")
        self._lines = ListView(dom.by_id("paste-lines"), "pasted-line", _paint_line)
        self._paste = pasting.begin(Position(CLASSIC_GAME, []), "")
        self._typing = Typing(self._box, _PAUSE_MS, self._typed)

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
        paste = self._paste = pasting.as_it_reads(pasting.begin(state.position, text))
        if pasting.is_plain(paste):
            return pasting.load(state, paste)
        self.open(state.position, text)
        return state

    def tapped(self, action: str, argument: str) -> bool:
        """Make the move of one of the dialog's own buttons. Return whether it is one."""
        if action in _BUTTONS:
            self._show(_BUTTONS[action](self._paste, argument))
        return action in _BUTTONS

    def load(self, state: State) -> State:
        self._typing.catch_up()
        if can_load(self._paste):
            dom.set_property(self._box, "value", "")
            dom.close_dialogs()
        else:
            self._reveal_open_line()
        return pasting.load(state, self._paste)

    def check_code(self, state: State) -> State:
        """Read the secret that was typed under Check my scores."""
        position, text = state.position, dom.by_id("my-code").value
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

    def _typed(self, text: str) -> None:
        if text != self._paste["text"]:
            self._show(pasting.edit(self._paste, text))

    def _show(self, paste: Paste) -> None:
        self._paste = paste
        self._pegs.show(paste["setup"])
        ask, offers = preview.question(paste)
        draw_words(dom.by_id("paste-ask"), ask)
        draw_offers(dom.by_id("paste-offers"), offers)
        dom.set_text(dom.by_id("paste-status"), preview.status(paste))
        button = dom.find("[data-action=load]")
        dom.set_text(button, preview.load_label(paste))
        dom.set_state(button, "disabled", not can_load(paste))
        self._lines.show(preview.shown_lines(paste), paste["setup"].peg_names())


def _paint_line(item: Element, index: int, line: ShownLine, names: tuple[str, ...]) -> None:
    code, given = dom.find(".code", item), dom.find(".given", item)
    item.setAttribute("data-status", line["status"])
    dom.set_text(dom.find("samp", item), line["text"])
    dom.show(code, bool(line["guess"]))
    draw_code(code, line["guess"], names)
    dom.show(given, line["score"] is not None)
    if line["score"]:
        draw_score(given, line["score"])
    draw_words(dom.find("p", item), line["why"])
    draw_button(dom.find(".text-button", item), line["button"])
    draw_score_keys(dom.find(".score-keys", item), line["keys"], f"{index} ")


def main() -> PasteDialog:
    return PasteDialog()
