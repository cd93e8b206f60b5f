"""What each tap and key does to a game, and what the line under the board then says."""

from collections.abc import Callable

from brython_app.game import moves
from brython_app.game.captions import caption
from brython_app.game.row_editor import RowEditor
from brython_app.game.session import Move, Session
from brython_app.language.words import gettext
from brython_app.rules.board import EMPTY
from brython_app.rules.score import Score, score
from brython_app.web.shared.play.row_controls import LOCK, NOTES, PROMPTS, RowControls


class GameControls(RowControls):
    """Adds tries, locks and captions. `GameScreen` fills in the last two methods.

    A page may set `on_move`, which is called after every move, and `may_try`, which can hold a try
    back by returning False.
    """

    def __init__(self, session: Session) -> None:
        self.on_move: Callable[[], None] = lambda: None
        self.may_try: Callable[[], bool] = lambda: True
        RowControls.__init__(self, session)

    def take(self, session: Session) -> None:
        RowControls.take(self, session)
        self._reminder = ("", 0)  # With the count of tries at which it was given.
        self._tapped: tuple[int, int] | None = None  # A tap that a second one would make a double.
        self._has_tap_locked = False

    def remind(self, words: str) -> None:
        """Show some words until the next try, whenever there is nothing else to say."""
        self._reminder = (words, len(self.session.game.guesses))
        self.draw()

    def words(self) -> tuple[str, Score | None]:
        """Return what the line under the board says now, and the pins that it explains."""
        game = self.session.game
        row = self.marked[0] if self.marked else None
        reminder, tries = self._reminder
        if self.message:
            return self.message, None
        if row is None and reminder and tries == len(game.guesses):
            return reminder, None
        if row is None and self.mode:
            return gettext(PROMPTS[self.mode]), None
        if row is None or row >= len(game.guesses):
            if game.outcome() or not game.guesses or not self.is_learning():
                return "", None
            row = -1
        given = score(game.code, game.guesses[row])
        return caption(given, game.variant), given

    def play(self, move: Move) -> bool:
        """Whether or not the move can be made, the selection goes."""
        if self.editor.selected is not None:
            self.editor = self.editor.select(None)
        self._tapped = None
        if not RowControls.play(self, move):
            return False
        if self.mode == LOCK:
            self.set_mode(None)
        self.on_move()
        return True

    def set_mode(self, mode: str | None) -> None:
        self._tapped = None
        RowControls.set_mode(self, mode)

    def press_own_key(self, key: str) -> bool:
        if key == "l":
            game = self.session.game
            if self.editor.selected is None:
                row = self.editor.holding(game.row, game.locks)
                self.editor = row.select(row.last_placed())
            self.press_lock()
        return key == "l"

    def cross_off(self, color: str) -> None:
        if self.play(lambda game: moves.toggle_note(game, color)):
            self.announce_crossing(color, color in self.session.game.crossed)

    def press_try(self) -> None:
        game = self.session.game
        is_untouched = game.row == game.locks and EMPTY in game.row
        if is_untouched and self.words()[1] is not None:
            return  # A second press must not cover the caption that the first one earned.
        if self.may_try():
            self.spend_try()

    def spend_try(self) -> None:
        """Try the current row, without asking `may_try`."""
        self.mode = None
        if self.play(moves.submit):
            self.editor = RowEditor(self.session.game.row)
            self.tried()

    def press_notes(self) -> None:
        self.set_mode(None if self.mode == NOTES else NOTES)

    def press_lock(self) -> None:
        """Lock or unlock the selected peg, or else wait for a peg to be tapped."""
        spot = self.editor.selected
        row = self.session.game.row
        if spot is not None and row[spot] != EMPTY:
            self._toggle_lock(row[spot], spot)
        else:
            self.set_mode(None if self.mode == LOCK else LOCK)

    def tap_pins(self, row: int) -> None:
        self.say("", [] if [row] == self.marked and not self.message else [row])

    def tap_spot(self, row: int, spot: int, is_quick: bool) -> None:
        """Take a tap on the board. `is_quick` says that it came hard on the tap before."""
        game = self.session.game
        if game.outcome() or row > len(game.guesses):
            return
        color = [*game.guesses, game.row][row][spot]
        is_double = is_quick and self._tapped == (row, spot) and color != EMPTY
        if is_double:
            if not self._has_tap_locked:  # With the Lock tool, its first half has done the work.
                self._toggle_lock(color, spot)
            self._tapped = None
            return
        self._has_tap_locked = self.mode == LOCK
        if self.mode == LOCK:
            self._toggle_lock(color, spot)
        elif row == len(game.guesses) and game.locks[spot] != EMPTY:
            self.editor = self.editor.select(None)  # No color could go there.
            self.say(gettext("Spot {spot} is locked. Double-tap it to unlock it.", spot=spot + 1))
        elif row == len(game.guesses):
            self.select(self.editor.tap(spot))
        self._tapped = (row, spot)

    def _toggle_lock(self, color: str, spot: int) -> None:
        if self.play(lambda game: moves.toggle_lock(game, color, spot)):
            name = self.session.game.variant.code_words(color)
            if self.session.game.locks[spot] == color:
                self.say(gettext("{Color} locked in spot {spot}.", color=name, spot=spot + 1))
            else:
                self.say(gettext("{Color} unlocked in spot {spot}.", color=name, spot=spot + 1))

    def tried(self) -> None:
        """Follow up a try that was made here."""

    def is_learning(self) -> bool:
        """Return whether each try gets a caption."""
        return True
