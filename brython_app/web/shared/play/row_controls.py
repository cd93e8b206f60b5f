"""The taps and keys that a game and a riddle have in common: those that fill the row.

Neither this nor the two kinds of controls touch the browser, so the tests play them on CPython.
"""

from collections.abc import Callable

from brython_app.game import moves
from brython_app.game.row_editor import MoveError, RowEditor
from brython_app.game.session import Move, Session
from brython_app.game.state import Game
from brython_app.language.words import gettext, marked

NOTES, LOCK = "notes", "lock"
PROMPTS = {
    NOTES: marked("Tap colors to cross them off. Press Cross off again to go on."),
    LOCK: marked("Tap a peg in any row to lock or unlock it."),
}


class RowControls:
    """A session, with the selection, the tool in use and the message.

    A page sets `announce`, which has a screen reader say something, and fills in `draw`.
    """

    def __init__(self, session: Session) -> None:
        self.announce: Callable[[str], None] = lambda _: None
        self.take(session)

    def take(self, session: Session) -> None:
        """Start afresh, on this session."""
        self.session = session
        self.editor = RowEditor(session.game.row)
        self.mode: str | None = None  # NOTES or LOCK, while that tool is in use.
        self.message = ""
        self.marked: list[int] = []

    def say(self, message: str, rows: list[int] | None = None) -> None:
        """Show a message until the next move, and mark the rows that it is about."""
        self.message = message
        self.marked = rows or []
        self.draw()

    def play(self, move: Move) -> bool:
        """Make a move and return True, or say why it cannot be made."""
        try:
            self.session.play(move)
        except MoveError as error:
            self.say(str(error))
            return False
        self.say("")
        return True

    def press_key(self, key: str, is_held: bool = False) -> bool:
        """Do what a key does, and return whether it does anything."""
        game = self.session.game
        if game.outcome():
            return False
        if len(key) == 1 and key in game.board.digits:
            self.pick(key)
        elif key == "Enter":
            if not is_held:
                self.press_try()
        elif key in ("Backspace", "Delete"):
            self.delete()
        elif key in ("ArrowLeft", "ArrowRight"):
            self.select(self.editor.step(1 if key == "ArrowRight" else -1))
        elif key in ("x", "n"):
            self.press_notes()
        elif key == "Escape":
            self.set_mode(None)
        else:
            return self.press_own_key(key)
        return True

    def pick(self, color: str) -> None:
        """Put a color in the row, or with the Cross off tool cross it off."""
        if self.mode == NOTES:
            self.cross_off(color)
        elif self._edit(lambda row: self.placed(row, color)):
            name = self.session.game.variant.code_words(color)
            spot = self.editor.placed[-1] + 1
            self.announce(gettext("{color} in spot {spot}", color=name, spot=spot))

    def placed(self, row: RowEditor, color: str) -> RowEditor:
        """Return the row once a color is picked for it."""
        return row.place(color)

    def delete(self) -> None:
        self.mode = None
        if self._edit(RowEditor.delete):
            self.announce(gettext("Peg removed"))

    def select(self, editor: RowEditor) -> None:
        """Take over an editor whose selection has changed."""
        self.editor = editor
        self.draw()
        if editor.selected is None:
            self.announce(gettext("No spot selected"))
        else:
            self.announce(gettext("Spot {spot} selected", spot=editor.selected + 1))

    def set_mode(self, mode: str | None) -> None:
        """Take up a tool, or put it down. The selection goes."""
        self.mode = mode
        self.editor = self.editor.select(None)
        self.say(gettext(PROMPTS[mode]) if mode else "")

    def announce_crossing(self, color: str, is_crossed: bool) -> None:
        words = marked("{color} crossed off") if is_crossed else marked("{color} restored")
        self.announce(gettext(words, color=self.session.game.variant.code_words(color)))

    def _edit(self, change: Callable[[RowEditor], RowEditor]) -> bool:
        """Change the row as it now stands, for another tab may have played on."""
        editor = self.editor

        def move(game: Game) -> Game:
            self.editor = change(editor.holding(game.row, game.locks))
            return moves.fill(game, self.editor.pegs)

        return self.play(move)

    def draw(self) -> None:
        """Show the state as it now is."""

    def press_try(self) -> None:
        """Hand in the row."""

    def press_notes(self) -> None:
        """Take up the Cross off tool, or put it down."""

    def cross_off(self, color: str) -> None:
        """Cross a color off, or restore it."""

    def press_own_key(self, key: str) -> bool:
        """Do what any other key does, and return whether it does anything."""
        return False
