"""Turn taps and keys into moves, and keep the page in step with the session."""

from collections.abc import Callable

from browser import document, window

from brython_app.game import moves
from brython_app.game.moves import MoveError
from brython_app.game.session import Move, Session
from brython_app.game.share import duration
from brython_app.rules.board import EMPTY
from brython_app.rules.palette import color_name, color_names
from brython_app.web.shared import dom, pieces, site
from brython_app.web.shared.dom import Event
from brython_app.web.shared.keys import Keys
from brython_app.web.shared.play.board import BoardView
from brython_app.web.shared.play.dock import LOCK, NOTES, DockView, ending_words

_DOUBLE_TAP_MS = 450
_PROMPTS = {
    NOTES: "Cross colors off, then tap Notes again.",
    LOCK: "Tap a peg in any row to lock or unlock it.",
}


class Table:
    """The board and its controls. `on_try` is called after each try that is made here."""

    def __init__(self, session: Session, on_try: Callable[[], None]) -> None:
        self.session = session
        self.board = BoardView()
        self._dock = DockView()
        self._on_try = on_try
        self._selected: int | None = None
        self._mode: str | None = None
        self._last_tap = (-1, -1, 0)  # Row, spot and time.
        self._message, self._timer, self._time = dom.by_id("message"), dom.by_id("timer"), ""
        self._has_message = False
        Keys(self._key)
        dom.on_actions(
            {"try": self._try, "delete": self._delete, NOTES: self._notes, LOCK: self._lock_tool}
        )
        dom.on(dom.find("[data-palette]"), "click", self._palette_clicked)
        dom.on(self.board.element, "click", self._board_clicked)
        dom.on(window, "storage", lambda _: self._sync())
        dom.on(document, "visibilitychange", lambda _: self._watch(not document.hidden))
        dom.on(window, "pagehide", lambda _: self._watch(False))
        dom.on(window, "pageshow", lambda _: self._watch(not document.hidden))
        window.setInterval(lambda *_: self._draw_time(), 250)
        self.seat(session)
        self._place_early_picks()

    def seat(self, session: Session) -> None:
        """Put another game on the table."""
        self.session, self._selected, self._mode = session, None, None
        self.say("")
        self._watch(not document.hidden)

    def play(self, move: Move) -> bool:
        """Make a move and return True, or say why it cannot be made."""
        try:
            self.session.play(move)
        except MoveError as error:
            self.say(str(error))
            self._draw()
            return False
        self._selected = None
        if self._mode == LOCK:
            self._mode = None
        self.say(_PROMPTS[self._mode] if self._mode else "")
        self._draw()
        return True

    def say(self, message: str) -> None:
        if message or self._has_message:
            dom.set_text(self._message, message)
        self._has_message = bool(message)

    def _place_early_picks(self) -> None:
        game = self.session.game
        if game.started is None and not game.crossed:
            for color in site.LOADER.picks[: game.board.pegs]:
                if color in game.board.digits:
                    self._pick(color)

    def _sync(self) -> None:
        self.session.sync()
        self._draw()

    def _watch(self, visible: bool) -> None:
        self.session.watch(visible)
        self._draw()

    def _draw(self) -> None:
        self.board.draw(self.session.game, self._selected, self._mode == LOCK)
        self._dock.draw(self.session.game, self._mode, self.session.trouble)
        self._draw_time()

    def _draw_time(self) -> None:
        time = duration(self.session.elapsed())
        if time != self._time:
            self._time = time
            dom.set_text(self._timer, time)

    def _key(self, key: str) -> bool:
        game = self.session.game
        if game.outcome() or dom.by_id("play").hidden:
            return False
        if len(key) == 1 and key in game.board.digits:
            self._pick(key)
        elif key == "Enter":
            self._try()
        elif key in ("Backspace", "Delete"):
            self._delete()
        elif key in ("ArrowLeft", "ArrowRight"):
            step = 1 if key == "ArrowRight" else -1
            start = min(0, step) if self._selected is None else self._selected + step
            self._select(start % game.board.pegs)
        elif key == "l":
            self._lock_key()
        elif key == "n":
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
        is_quick = clicks > 0 and (clicks == 2 or now - then < _DOUBLE_TAP_MS)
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

    def _free_selection(self) -> int | None:
        """Return the selected spot, unless it is locked: filling and deleting skip those."""
        spot = self._selected
        return spot if spot is not None and self.session.game.locks[spot] == EMPTY else None

    def _pick(self, color: str) -> None:
        name, spot = color_name(color), self._free_selection()
        if self._mode == NOTES:
            if self.play(lambda game: moves.toggle_note(game, color)):
                crossed = color in self.session.game.crossed
                dom.announce(name + (" crossed off" if crossed else " restored"))
            return
        place = self.session.game.row.find(EMPTY) if spot is None else spot
        if self.play(lambda game: moves.place(game, color, spot)):
            dom.announce(f"{name} in spot {place + 1}")

    def _delete(self) -> None:
        if self.play(lambda game: moves.delete(game, self._free_selection())):
            dom.announce("Peg removed")

    def _try(self) -> None:
        self._mode = None
        if not self.play(moves.submit):
            return
        game = self.session.game
        guess, given = game.rows()[-1]
        words = f"Try {len(game.guesses)}: {color_names(guess)}. {pieces.score_words(given)}."
        if game.outcome():
            words += f" {ending_words(game)}: {color_names(game.code)}."
            dom.find("#ending .button:last-child").focus({"preventScroll": True})
        dom.announce(words)
        self._on_try()

    def _set_mode(self, mode: str | None) -> None:
        self._mode, self._selected = mode, None
        self.say(_PROMPTS[mode] if mode else "")
        self._draw()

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
            self.say(f"{color_name(color).capitalize()} {state} in spot {spot + 1}.")
