"""The practice page's own dialogs."""

from collections.abc import Callable

from brython_app.explain.comparison import ANSWER, INVITE
from brython_app.game.practice import PracticeGames
from brython_app.game.row_editor import RowEditor
from brython_app.game.state import Game, tries_on
from brython_app.language.words import gettext
from brython_app.rules.board import EMPTY, Board
from brython_app.rules.errors import InputError
from brython_app.rules.variants import Variant, variant_named, variant_on
from brython_app.web.shared import dom, pieces, settings, sharing
from brython_app.web.shared.dom import Event
from brython_app.web.shared.game_text import GameText
from brython_app.web.shared.keys import Keys
from brython_app.web.shared.play.table import draw_palette


class NewGameDialog:
    """Chooses the next game."""

    def __init__(self, on_start: Callable[[Variant], None]) -> None:
        self._replaces_a_game = False
        dom.on_actions({"start": lambda: on_start(_chosen())})
        dom.on(dom.by_id("new-game"), "change", lambda _: self._draw())

    def open(self, variant: Variant, replaces_a_game: bool) -> None:
        self._replaces_a_game = replaces_a_game
        dom.set_property(dom.find(f"[name=game][value='{variant.key}']"), "checked", True)
        dom.set_property(dom.by_id("pegs"), "value", str(variant.board.pegs))
        dom.set_property(dom.by_id("colors"), "value", str(variant.board.colors))
        dom.set_property(dom.by_id("repeats"), "checked", variant.board.repeats)
        settings.draw_fields()
        self._draw()
        dom.open_dialog("new-game")

    def _draw(self) -> None:
        dom.show(dom.by_id("custom-board"), not _chosen_key())
        try:
            board = _chosen().board
        except InputError as error:
            words, is_valid = str(error), False
        else:
            words = gettext(
                "{codes} codes, {tries} tries.", codes=board.size, tries=tries_on(board)
            )
            is_valid = True
            if self._replaces_a_game:
                words += " " + gettext("This replaces your practice game under way.")
        dom.set_text(dom.by_id("new-game-words"), words)
        dom.set_state(dom.find("[data-action=start]"), "disabled", not is_valid)


def _chosen_key() -> str:
    return str(dom.find("[name=game]:checked").value)


def _chosen() -> Variant:
    """Return the game in the fields, or raise BoardError."""
    if _chosen_key():
        return variant_named(_chosen_key())
    pegs, colors = int(dom.by_id("pegs").value), int(dom.by_id("colors").value)
    return variant_on(Board(pegs, colors, bool(dom.by_id("repeats").checked)))


class ShareDialog:
    """Sends a friend this game, or a code that is picked with pegs."""

    def __init__(self, games: PracticeGames) -> None:
        self._games, self._text = games, GameText("challenge-text")
        self._game, self._editor = Game(""), RowEditor("")
        self._closing = INVITE
        self._dialog = dom.by_id("challenge")
        Keys(self._key, within=self._dialog)
        dom.on_actions(
            {
                "unpick": lambda: self._key("Backspace"),
                "send": lambda: sharing.share_from("challenge"),
            }
        )
        dom.on(self._dialog, "change", lambda _: self._draw())
        dom.on(self._dialog, "click", self._clicked)

    def open(self, game: Game, is_answer: bool) -> None:
        """Open the dialog on a game's own code, as an answer if a friend has set that."""
        self._closing = ANSWER if is_answer else INVITE
        self._game, self._editor = game, RowEditor(EMPTY * game.board.pegs)
        dom.set_property(dom.find("[name=whose][value=this]"), "checked", True)
        self._draw()
        dom.open_dialog("challenge")

    def _clicked(self, event: Event) -> None:
        button = dom.closest(event.target, "[data-pick]")
        if button:
            self._key(button.getAttribute("data-pick"))

    def _key(self, key: str) -> bool:
        board, problem = self._game.board, ""
        is_color = len(key) == 1 and key in board.digits
        if not _is_picking() or not (is_color or key == "Backspace"):
            return False
        if is_color and self._editor.caret() is None:
            problem = gettext("The code is full. Delete a peg to change it.")
        elif key in self._editor.pegs and not board.repeats:
            problem = gettext("In this game a code has no repeats.")
        elif is_color or self._editor.last_placed() is not None:
            self._editor = self._editor.place(key) if is_color else self._editor.delete()
            self._draw()
        dom.set_text(dom.by_id("challenge-status"), problem)
        return True

    def _draw(self) -> None:
        board, variant, holder = self._game.board, self._game.variant, dom.by_id("own-code")
        dom.show(holder, _is_picking())
        if not _is_picking():
            self._offer(self._game)
            return
        own = Game(self._editor.pegs.strip(EMPTY), board, variant)
        draw_palette(dom.find(".palette", holder) or dom.stamp("own-palette", holder), "", variant)
        row = dom.by_id("own-code-pegs")
        pieces.draw_pegs(row, self._editor.pegs)
        row.setAttribute("aria-label", variant.code_words(own.code) or gettext("No pegs yet"))
        self._offer(own if self._editor.caret() is None else None)

    def _offer(self, game: Game | None) -> None:
        """Show the message for a game, or none while its code is still being picked."""
        dom.set_text(dom.by_id("challenge-status"), "")
        dom.set_state(dom.find("[data-action=send]"), "disabled", game is None)
        if game is None:
            self._text.show_plain("")
        else:
            self._games.note_sent(game, _is_picking())  # It can be copied by hand from now on.
            self._text.show_with_link(game, 0, self._closing)


def _is_picking() -> bool:
    return bool(dom.find("[name=whose][value=own]:checked"))
