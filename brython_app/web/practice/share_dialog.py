"""The dialog that sends a friend this game, or a code that is picked with pegs."""

from brython_app.game.practice import PracticeGames
from brython_app.game.state import Game
from brython_app.language.words import gettext
from brython_app.rules.board import EMPTY
from brython_app.web.compare.message import Message
from brython_app.web.shared import dom, pieces, sharing
from brython_app.web.shared.dom import Event
from brython_app.web.shared.keys import Keys
from brython_app.web.shared.play.palette import PaletteView


class ShareDialog:
    def __init__(self, games: PracticeGames) -> None:
        self._games, self._message = games, Message("challenge-text")
        self._game, self._pegs = Game(""), ""
        self._dialog = dom.by_id("challenge")
        self._palette: PaletteView | None = None
        Keys(self._key, within=self._dialog)
        dom.on_actions({"unpick": self._take_back, "send": lambda: sharing.share_from("challenge")})
        dom.on(self._dialog, "change", lambda _: self._draw())
        dom.on(self._dialog, "click", self._clicked)

    def open(self, game: Game) -> None:
        """Open the dialog on a game's own code, whatever was picked the last time."""
        self._game, self._pegs = game, ""
        dom.set_property(dom.find("[name=whose][value=this]"), "checked", True)
        self._draw()
        dom.open_dialog("challenge")

    def _clicked(self, event: Event) -> None:
        button = dom.closest(event.target, "[data-pick]")
        if button:
            self._add(button.getAttribute("data-pick"))

    def _key(self, key: str) -> bool:
        is_color = len(key) == 1 and key in self._game.board.digits
        if not _is_picking() or not (is_color or key == "Backspace"):
            return False
        if is_color:
            self._add(key)
        else:
            self._take_back()
        return True

    def _add(self, color: str) -> None:
        board = self._game.board
        if len(self._pegs) == board.pegs:
            problem = gettext("The code is full. Delete a peg to change it.")
        elif color in self._pegs and not board.repeats:
            problem = gettext("In this game a code has no repeats.")
        else:
            self._pegs, problem = self._pegs + color, ""
            self._draw()
        dom.set_text(dom.by_id("challenge-status"), problem)

    def _take_back(self) -> None:
        self._pegs = self._pegs[:-1]
        self._draw()

    def _draw(self) -> None:
        board, variant, holder = self._game.board, self._game.variant, dom.by_id("own-code")
        dom.show(holder, _is_picking())
        if not _is_picking():
            self._offer(self._game)
            return
        own = Game(self._pegs, board, variant)
        self._palette = self._palette or PaletteView(dom.stamp("own-palette", holder))
        self._palette.draw(own)
        row = dom.by_id("own-code-pegs")
        for spot, peg in enumerate(dom.resized(row, board.pegs, "peg")):
            pieces.draw_peg(peg, self._pegs[spot : spot + 1] or EMPTY)
        row.setAttribute("aria-label", variant.code_words(self._pegs) or gettext("No pegs yet"))
        self._offer(own if len(self._pegs) == board.pegs else None)

    def _offer(self, game: Game | None) -> None:
        """Show the message for a game, or none while its code is still being picked."""
        dom.set_text(dom.by_id("challenge-status"), "")
        dom.set_state(dom.find("[data-action=send]"), "disabled", game is None)
        if game is None:
            self._message.show_plain("")
        else:
            self._games.note_sent(game, _is_picking())  # It can be copied by hand from now on.
            self._message.show_with_link(game)


def _is_picking() -> bool:
    return bool(dom.find("[name=whose][value=own]:checked"))
