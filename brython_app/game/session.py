"""A game in play: it runs the timer, saves every move, and follows other tabs."""

from collections.abc import Callable
from typing import TypeAlias

from brython_app.game.records import Record, RecordError, progress, record_of, restored
from brython_app.game.state import Game
from brython_app.game.store import Store
from brython_app.rules.board import EMPTY

Move: TypeAlias = Callable[[Game], Game]
Clock: TypeAlias = Callable[[], int]

REFUSED, UNREADABLE = "refused", "unreadable"


class Session:
    """One tab's hold on one game.

    Storage is read before every write, so a stale tab can neither lose a try nor win one back.
    `now` gives milliseconds since 1970, and `ticks` milliseconds on a clock that is never reset.
    """

    def __init__(self, store: Store, key: str, blank: Game, now: Clock, ticks: Clock) -> None:
        self._store, self.key, self._blank = store, key, blank
        self._now, self._ticks = now, ticks
        self._watched = True
        self._counted_to = ticks()
        self._written: Record | None = None
        self.game = blank
        self.trouble: str | None = None  # Why moves are not being saved: REFUSED or UNREADABLE.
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
            game.started = self._now()
        if game.outcome():
            game.finished = self._now()
        self.game = game
        self._save()

    def watch(self, visible: bool) -> None:
        """Run the timer only while the page is visible."""
        self.sync()
        self._watched = visible
        if not visible and self.game.is_under_way():
            self._save()

    def sync(self) -> None:
        """Take over what another tab has saved, unless this one has got further."""
        mine = self.game.copy()
        mine.elapsed, self._counted_to = self.elapsed(), self._ticks()
        self.game = mine
        data = self._store.read(self.key)
        if data is not None and data == self._written:
            return
        if data is None:
            if self.trouble is None:  # Never played, or erased.
                self.game, self._written = self._blank, None
            return
        try:
            theirs = restored(self._blank, data)
        except RecordError:
            self.trouble = UNREADABLE
            return
        ours, stored = progress(record_of(mine)), progress(record_of(theirs))
        if ours > stored and not theirs.outcome():
            self._save()
        elif ours != stored or self.trouble is None:
            if theirs.is_under_way():
                theirs.elapsed = max(theirs.elapsed, mine.elapsed)
            self.game, self.trouble, self._written = theirs, None, None

    def _save(self) -> None:
        if self.trouble != UNREADABLE or self._store.read(self.key) is None:
            record = record_of(self.game)
            is_saved = self._store.write(self.key, record)
            self._written, self.trouble = (record, None) if is_saved else (None, REFUSED)
