"""Where records are kept, and under which keys."""

from collections.abc import Callable
from typing import Any

from brython_app.game.records import Record, RecordError, checked
from brython_app.rules.calendar import Calendar
from brython_app.rules.numbers import whole_number

PREFIX = "enigma:"


class Store:
    """JSON values by key, in something shaped like `localStorage`, which may refuse any call.

    `storage` is None where the browser will not even hand it over.
    """

    def __init__(
        self,
        storage: Any,
        parse: Callable[[str], object],
        dump: Callable[[object], str],
    ) -> None:
        self._storage, self._parse, self._dump = storage, parse, dump

    def read(self, key: str) -> object:
        """Return the value under a key, None if there is none, or False if it is not JSON."""
        try:
            text = self._storage.getItem(PREFIX + key)
        except Exception:
            return None
        if not isinstance(text, str):
            return None
        try:
            value = self._parse(text)
        except Exception:
            return False
        return False if value is None else value

    def write(self, key: str, value: object) -> bool:
        """Store a value, and return whether that worked."""
        text = self._dump(value)
        try:
            self._storage.setItem(PREFIX + key, text)
        except Exception:
            return False
        return True

    def remove(self, key: str) -> None:
        """Remove a key that `names` has listed, or that was just written."""
        self._storage.removeItem(PREFIX + key)

    def names(self, start: str = "") -> list[str]:
        """Return the rest of every key that begins with `start`."""
        try:
            keys = [self._storage.key(index) for index in range(self._storage.length)]
        except Exception:
            return []
        start = PREFIX + start
        return [key.removeprefix(start) for key in keys if key and key.startswith(start)]


class Shelf:
    """The daily records of one calendar."""

    def __init__(self, store: Store, calendar: Calendar) -> None:
        self.store = store
        self.calendar = calendar

    def key(self, number: int) -> str:
        """Return the key of a puzzle's record."""
        return f"{self.calendar.fingerprint}:{number}"

    def numbers(self) -> list[int]:
        """Return, in order, the puzzles that have something stored, readable or not."""
        names = self.store.names(self.calendar.fingerprint + ":")
        return sorted([number for number in [whole_number(name) for name in names] if number])

    def record(self, number: int) -> Record | None:
        """Return a puzzle's record, or None if it has none that this version can read."""
        data = self.store.read(self.key(number))
        try:
            return None if data is None else checked(data)
        except RecordError:
            return None

    def records(self) -> list[Record]:
        """Return every readable record in order, each with its puzzle's "number" added."""
        found = []
        for number in self.numbers():
            record = self.record(number)
            if record is not None:
                record["number"] = number
                found.append(record)
        return found
