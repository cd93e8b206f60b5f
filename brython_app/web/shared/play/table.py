"""Turn taps and keys into moves, and keep the page in step with the session."""

from collections.abc import Callable

from browser import document, window

from brython_app.game import moves
from brython_app.game.captions import caption, pin_words
from brython_app.game.moves import MoveError
from brython_app.game.session import Move, Session
from brython_app.game.share import duration
from brython_app.rules.board import EMPTY
from brython_app.rules.score import Score, score
from brython_app.web.shared import dom, site
from brython_app.web.shared.dom import Event
from brython_app.web.shared.keys import Keys
from brython_app.web.shared.play import teaching
from brython_app.web.shared.play.board import BoardView
from brython_app.web.shared.play.dock import LOCK, NOTES, DockView, ending_words
from brython_app.web.shared.stray_taps import DOUBLE_TAP_MS
from brython_app.web.shared.view import View

_PROMPTS = {
    NOTES: "Tap colors to cross them off. Press Cross off again to go on.",
    LOCK: "Tap a peg in any row to lock or unlock it.",
}


class Table:
    """The board and its controls. `on_try` is called after each try that is made here.

    A page may also set `on_move`, which is called after every move, and `may_try`, which can hold
    a try back by returning False.
    """

    def __init__(self, session: Session, on_try: Callable[[], None]) -> None:
        self.session = session
        self.board = BoardView(dom.find("[data-board]"))
        self.on_move: Callable[[], None] = lambda: None
        self.may_try: Callable[[], bool] = lambda: True
        self._dock = DockView()
        self._timer = View(lambda time: dom.set_text(dom.by_id("timer"), time), ("0:00",))
        self._on_try = on_try
        self._selected: int | None = None
        self._mode: str | None = None
        self._reminder = ("", 0)  # With the count of tries at which it was given.
        self._message = ""
        self._marked: int | None = None  # The row that the message is about.
        self._warned_of = ""  # The row that the message advises against.
        self._last_tap = (-1, -1, 0)  # Row, spot and time.
        self._keys = Keys(self._key)
        teaching.start()
        dom.on_actions(
            {"try": self._try, "delete": self._delete, NOTES: self._notes, LOCK: self._lock_tool}
        )
        dom.on(dom.find("#controls [data-palette]"), "click", self._palette_clicked)
        dom.on(self.board.element, "click", self._board_clicked)
        dom.on(window, "storage", self._stored_elsewhere)
        dom.on(document, "visibilitychange", lambda _: self._watch(not document.hidden))
        dom.on(window, "pagehide", lambda _: self._watch(False))
        dom.on(window, "pageshow", lambda _: self._watch(not document.hidden))
        window.setInterval(lambda *_: self._draw_time(), 250)
        self.seat(session)
        self._place_early_picks()

    def seat(self, session: Session) -> None:
        """Put another game on the table."""
        self.session, self._selected, self._mode = session, None, None
        self._reminder = ("", 0)
        self._hush()
        self._watch(not document.hidden)
        if session.game.guesses:
            teaching.dismiss_welcome()

    def play(self, move: Move) -> bool:
        """Make a move and return True, or say why it cannot be made."""
        try:
            self.session.play(move)
        except MoveError as error:
            self.say(str(error))
            return False
        self._selected = None
        if self._mode == LOCK:
            self._mode = None
        self._hush()
        self._draw()
        self.on_move()
        return True

    def spend_try(self) -> None:
        """Try the current row, without asking `may_try`."""
        self._mode = None
        if not self.play(moves.submit):
            return
        game = self.session.game
        guess, name = game.guesses[-1], game.variant.code_words
        pins = pin_words(score(game.code, guess), game.variant)
        words = f"Try {len(game.guesses)}: {name(guess)}. {pins}."
        teaching.dismiss_welcome()
        if game.outcome():
            words += f" {ending_words(game)}. The code was {name(game.code)}."
            dom.focus(dom.find("#ending .button:last-child"))
            teaching.count_game()
        dom.announce(words)
        self._on_try()

    def remind(self, words: str) -> None:
        """Show some words until the next try, whenever there is nothing else to say."""
        self._reminder = (words, len(self.session.game.guesses))
        self._draw()

    def say(self, message: str, marked: int | None = None, warned_of: str = "") -> None:
        """Show a message until the next move. It may mark a row, and advise against the next."""
        self._message, self._marked, self._warned_of = message, marked, warned_of
        self._draw()

    def situation(self) -> tuple[str, int, str]:
        """Return the game, the count of its tries and its row, to tell if an answer is stale."""
        return self.session.key, len(self.session.game.guesses), self.session.game.row

    def is_warned(self) -> bool:
        """Return whether the message advises against the current row."""
        return self._warned_of == self.session.game.row

    def _hush(self) -> None:
        self._message, self._marked, self._warned_of = "", None, ""

    def _place_early_picks(self) -> None:
        game = self.session.game
        if game.started is None and not game.crossed:
            for color in site.LOADER.picks[: game.board.pegs]:
                if color in game.board.digits:
                    self._pick(color)

    def _stored_elsewhere(self, event: Event) -> None:
        if not isinstance(event.key, str) or event.key.endswith(self.session.key):
            tries = len(self.session.game.guesses)
            self.session.sync()
            if len(self.session.game.guesses) != tries:
                self._hush()
            self._draw()

    def _watch(self, visible: bool) -> None:
        self.session.watch(visible)
        self._draw()

    def _draw(self) -> None:
        game = self.session.game
        self.board.draw(game, self._selected, self._mode == LOCK, self._marked)
        self._dock.draw(game, self._mode, self.session.trouble, self.is_warned())
        words, given = self._words()
        self._dock.draw_message(words, given, game.board.pegs)
        self._draw_time()

    def _words(self) -> tuple[str, Score | None]:
        """Return what the line under the board says now, and the pins that it explains."""
        game, row = self.session.game, self._marked
        if self._message:
            return self._message, None
        if row is None and self._mode:
            return _PROMPTS[self._mode], None
        reminder, tries = self._reminder
        if row is None and reminder and tries == len(game.guesses):
            return reminder, None
        if row is None or row >= len(game.guesses):
            if game.outcome() or not game.guesses or not teaching.is_learning():
                return "", None
            row = -1
        given = score(game.code, game.guesses[row])
        return caption(given, game.variant), given

    def _draw_time(self) -> None:
        self._timer.show(duration(self.session.elapsed()))

    def _key(self, key: str) -> bool:
        game = self.session.game
        if game.outcome() or dom.by_id("play").hidden:
            return False
        if len(key) == 1 and key in game.board.digits:
            self._pick(key)
        elif key == "Enter":
            if not (self._keys.is_held and self.is_warned()):
                self._try()
        elif key in ("Backspace", "Delete"):
            self._delete()
        elif key in ("ArrowLeft", "ArrowRight"):
            step = 1 if key == "ArrowRight" else -1
            start = min(0, step) if self._selected is None else self._selected + step
            self._select(start % game.board.pegs)
        elif key == "l":
            self._lock_key()
        elif key in ("x", "n"):
            self._notes()
        elif key == "Escape":
            self._set_mode(None)
        else:
            return False
        return True

    def _palette_clicked(self, event: Event) -> None:
        button = dom.closest(event.target, "[data-pick]")
        if button:
            self._pick(button.getAttribute("data-pick"))

    def _board_clicked(self, event: Event) -> None:
        pins = dom.closest(event.target, ".score:enabled")
        if pins:
            row = self.board.locate(pins)[0]
            self.say("", None if row == self._marked and not self._message else row)
            return
        button = dom.closest(event.target, ".spot")
        game = self.session.game
        if not button or game.outcome():
            return
        row, spot = self.board.locate(button)
        if row > len(game.guesses):
            return
        color = [*game.guesses, game.row][row][spot]
        # Taps are timed here, as not all phones send `dblclick`. A key's click has no count.
        now, clicks = int(event.timeStamp), event.detail
        last_row, last_spot, then = self._last_tap
        is_quick = clicks > 0 and (clicks == 2 or now - then < DOUBLE_TAP_MS)
        self._last_tap = (row, spot, now)
        if self._mode == LOCK or (
            is_quick and (row, spot) == (last_row, last_spot) and color != EMPTY
        ):
            self._last_tap = (-1, -1, 0)
            self._toggle_lock(color, spot)
        elif row == len(game.guesses):
            self._select(None if spot == self._selected else spot)

    def _select(self, spot: int | None) -> None:
        self._selected = spot
        self._draw()
        dom.announce("No spot selected" if spot is None else f"Spot {spot + 1} selected")

    def _pick(self, color: str) -> None:
        name, spot = self.session.game.variant.code_words(color), self._selected
        if self._mode == NOTES:
            if self.play(lambda game: moves.toggle_note(game, color)):
                crossed = color in self.session.game.crossed
                dom.announce(name + (" crossed off" if crossed else " restored"))
            return
        place = self.session.game.row.find(EMPTY) if spot is None else spot
        if self.play(lambda game: moves.place(game, color, spot)):
            dom.announce(f"{name} in spot {place + 1}")

    def _delete(self) -> None:
        if self.play(lambda game: moves.delete(game, self._selected)):
            dom.announce("Peg removed")

    def _try(self) -> None:
        if self.may_try():
            self.spend_try()

    def _set_mode(self, mode: str | None) -> None:
        self._mode, self._selected = mode, None
        self.say("")

    def _notes(self) -> None:
        self._set_mode(None if self._mode == NOTES else NOTES)

    def _lock_tool(self) -> None:
        """Lock the selected peg, or else wait for a peg to be tapped."""
        spot, row = self._selected, self.session.game.row
        if spot is not None and row[spot] != EMPTY:
            self._toggle_lock(row[spot], spot)
        else:
            self._set_mode(None if self._mode == LOCK else LOCK)

    def _lock_key(self) -> None:
        """Lock the selected peg, or else the last one placed."""
        if self._selected is None:
            self._selected = moves.last_loose_peg(self.session.game)
        self._lock_tool()

    def _toggle_lock(self, color: str, spot: int) -> None:
        if self.play(lambda game: moves.toggle_lock(game, color, spot)):
            state = "locked" if self.session.game.locks[spot] == color else "unlocked"
            name = self.session.game.variant.code_words(color)
            self.say(f"{name.capitalize()} {state} in spot {spot + 1}.")
