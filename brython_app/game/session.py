"""A game in play: it runs the timer, saves every move, and follows other tabs."""

from collections.abc import Callable
from typing import TypeAlias

from brython_app.game.state import Game, RecordError
from brython_app.game.store import StorageError, Store
from brython_app.rules.board import EMPTY

Move: TypeAlias = Callable[[Game], Game]
Clock: TypeAlias = Callable[[], int]

REFUSED, UNREADABLE = "refused", "unreadable"


class Session:
    """One tab's hold on one game.

    Nothing is written unless storage has just been read, so neither a stale tab nor a failed read
    can lose a try or win one back. `now` gives milliseconds since 1970, and `ticks` milliseconds
    on a clock that is never reset. A daily game also has `zone`, for the minutes east of UTC.
    """

    def __init__(
        self,
        store: Store,
        key: str,
        blank: Game,
        now: Clock,
        ticks: Clock,
        zone: Clock | None = None,
    ) -> None:
        self._store = store
        self.key = key
        self._blank = blank
        self.now = now
        self._ticks = ticks
        self._zone = zone
        self._watched = True
        self._counted_to = ticks()
        self._stored: object = None  # What storage held when it was last read or written.
        self._stored_tries = 0
        self._is_saved = True
        self.game = blank
        self.why_unsaved: str | None = None  # REFUSED or UNREADABLE, while moves are not saved.
        self.sync()

    def elapsed(self) -> int:
        """Return the milliseconds played so far."""
        running = self._watched and self.game.is_under_way()
        return self.game.elapsed + (self._ticks() - self._counted_to if running else 0)

    def play(self, move: Move) -> None:
        """Make a move on the latest state of the game, and save it."""
        self.sync()
        game = move(self.game)
        if game.started is None and (game.guesses or game.row.strip(EMPTY)):
            game.started = self.now()
            game.zone = self._zone() if self._zone else None
        if game.outcome():
            game.finished = self.now()
        self.game = game
        self._changed()

    def watch(self, visible: bool) -> None:
        """Run the timer only while the page is visible."""
        self.sync()
        self._watched = visible
        if not visible and self.game.is_under_way():
            self._changed()

    def sync(self) -> None:
        """Take over what another tab has saved, and save what could not be saved before."""
        mine = self.game.copy()
        mine.elapsed = self.elapsed()
        self._counted_to = self._ticks()
        self.game = mine
        try:
            data = self._store.fetch(self.key)
            if data is None:
                self._stored = None
                self._stored_tries = 0
                self.game = self._blank if self._is_saved else mine  # Never played, or erased.
            elif data != self._stored:
                self._take_in(self._blank.restored(data))
                self._stored = data
        except StorageError:
            self.why_unsaved = REFUSED
        except RecordError:
            self.why_unsaved = UNREADABLE
        else:
            self.why_unsaved = None
            if not self._is_saved:
                self._save()

    def _take_in(self, theirs: Game) -> None:
        """Join a game that was saved elsewhere with this one. No try of either is dropped."""
        mine = self.game
        known = len(theirs.guesses)
        unsaved = [] if self._is_saved else mine.guesses[self._stored_tries :]
        self._stored_tries = known
        is_ahead = len(mine.guesses) > known or (not self._is_saved and mine.is_under_way())
        if is_ahead and not theirs.outcome() and mine.guesses[:known] == theirs.guesses:
            self._is_saved = False  # This game carries theirs on, so it is the one to keep.
            return
        if theirs.is_under_way():
            theirs.elapsed = max(theirs.elapsed, mine.elapsed)
        for guess in unsaved:  # These were tried while storage was failing.
            if guess not in theirs.guesses and not theirs.outcome():
                theirs.guesses.append(guess)
                theirs.row = mine.row
                theirs.locks = mine.locks
                theirs.finished = self.now() if theirs.outcome() else None
        self.game = theirs
        self._is_saved = len(theirs.guesses) == known

    def _changed(self) -> None:
        self._is_saved = False
        if self.why_unsaved is None:
            self._save()

    def _save(self) -> None:
        record = self.game.record()
        self._is_saved = self._store.write(self.key, record)
        if self._is_saved:
            self._stored = record
            self._stored_tries = len(self.game.guesses)
        else:
            self.why_unsaved = REFUSED
