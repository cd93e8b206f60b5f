"""The browser's storage, as JSON values by key."""

from collections.abc import Callable
from typing import Any

PREFIX = "enigma:"
CACHE = "cache"
"""The key of what can be worked out again. It makes way whenever anything else needs the room."""


class StorageError(Exception):
    """The storage refused to be read, so what it holds is unknown."""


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

    def fetch(self, key: str) -> object:
        """Return the value under a key, None if there is none, or False if it is not JSON.

        Raise StorageError if the storage will not say.
        """
        try:
            text = self._storage.getItem(PREFIX + key)
        except Exception as error:
            raise StorageError from error
        if not isinstance(text, str):
            return None
        try:
            value = self._parse(text)
        except Exception:
            return False
        return False if value is None else value

    def read(self, key: str) -> object:
        """Return what `fetch` does, or None if it fails. Never decide on a write from this."""
        try:
            return self.fetch(key)
        except StorageError:
            return None

    def write(self, key: str, value: object) -> bool:
        """Store a value, and return whether that worked."""
        text = self._dump(value)
        return self._put(key, text) or (
            key != CACHE and self.remove(CACHE) and self._put(key, text)
        )

    def _put(self, key: str, text: str) -> bool:
        try:
            self._storage.setItem(PREFIX + key, text)
        except Exception:
            return False
        return True

    def remove(self, key: str) -> bool:
        """Remove a key, and return whether that worked."""
        try:
            self._storage.removeItem(PREFIX + key)
        except Exception:
            return False
        return True

    def clear(self) -> None:
        """Remove every key of this app's."""
        for name in self.names():
            self.remove(name)

    def size(self) -> int:
        """Return how many keys there are, of this app or any other, or 0 if that is unknown."""
        try:
            return int(self._storage.length)
        except Exception:
            return 0

    def names(self, start: str = "", is_strict: bool = False) -> list[str]:
        """Return the rest of every key that begins with `start`.

        If the storage will not say, there are none, or with `is_strict` it raises StorageError.
        """
        try:
            keys = [self._storage.key(index) for index in range(self._storage.length)]
        except Exception as error:
            if is_strict:
                raise StorageError from error
            return []
        start = PREFIX + start
        return [key.removeprefix(start) for key in keys if key and key.startswith(start)]


def calendar_in(name: str) -> str:
    """Return the fingerprint that a key begins with, or "" for a key that all calendars share."""
    first = name.split(":")[0]
    return first if len(first) == 8 and not first.strip("0123456789abcdef") else ""
