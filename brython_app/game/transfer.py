"""The export file, and merging one into a device's records. docs/formats.md describes it."""

from typing import Any

from brython_app.game.records import Record, RecordError, is_preferred, record_of, restored
from brython_app.game.state import Game
from brython_app.game.store import Shelf
from brython_app.rules.dates import iso_date
from brython_app.rules.errors import InputError

FORMAT, VERSION = "enigma-records", 1
MAX_BYTES = 5_000_000
_MAX_DEPTH = 16
_MAX_NUMBER = 999_999_999


class FileError(InputError):
    """A file cannot be imported."""


def export_of(shelf: Shelf) -> dict[str, Any]:
    """Return the contents of the export file."""
    return {
        "format": FORMAT,
        "version": VERSION,
        "calendar": shelf.calendar.fingerprint,
        "launch": iso_date(shelf.calendar.launch),
        "records": shelf.records(),
    }


def check_size(size: int) -> None:
    """Raise FileError for a file too large to be an export."""
    if size > MAX_BYTES:
        raise FileError("It is over 5 MB, which is more than any export holds.")


def check_text(text: str) -> None:
    """Raise FileError for text that is not worth handing to a JSON parser."""
    check_size(len(text))
    if not text.strip():
        raise FileError("It is empty.")
    depth, in_string, escaped = 0, False, False
    for character in text:
        if in_string:
            in_string = escaped or character != '"'
            escaped = not escaped and character == "\\"
        elif character == '"':
            in_string = True
        elif character == "[" or character == "{":
            depth += 1
            if depth > _MAX_DEPTH:
                raise FileError("It is nested far more deeply than an export is.")
        elif character == "]" or character == "}":
            depth -= 1


class Import:
    """An export file on its way in: check each entry, show what would change, then apply it."""

    def __init__(self, shelf: Shelf, data: object) -> None:
        if not isinstance(data, dict) or data.get("format") != FORMAT:
            raise FileError("It is not an Enigma export.")
        version, entries = data.get("version"), data.get("records")
        if type(version) is int and version > VERSION:
            raise FileError("It comes from a newer version of Enigma. Reload this page first.")
        if version != VERSION or not isinstance(entries, list):
            raise FileError("It is damaged: its version or its list of records is missing.")
        if data.get("calendar") != shelf.calendar.fingerprint:
            raise FileError("It comes from a site with another calendar, whose codes differ.")
        self._shelf = shelf
        self._entries = entries
        self._winners: dict[int, Record] = {}
        self.total = len(entries)
        self.checked = self.kept = self.replacing = 0
        self.left_out: list[str] = []

    def changes(self) -> int:
        """Return how many records applying would write. `replacing` of them are already here."""
        return len(self._winners)

    def check(self, count: int) -> None:
        """Check up to `count` more entries against their codes."""
        for entry in self._entries[self.checked : self.checked + count]:
            self.checked += 1
            number = entry.get("number") if isinstance(entry, dict) else None
            if type(number) is not int or not 1 <= number <= _MAX_NUMBER:
                self.left_out.append(f"Entry {self.checked}: it has no puzzle number.")
                continue
            try:
                game = restored(Game(self._shelf.calendar.code(number)), entry)
                self._weigh(number, record_of(game))
            except RecordError as error:
                self.left_out.append(f"Puzzle {number}: {error}.")

    def apply(self) -> int:
        """Write the records that win and return their count, or raise FileError and write none."""
        store = self._shelf.store
        written: list[tuple[str, object]] = []
        for number, record in self._winners.items():
            key = self._shelf.key(number)
            before, here = store.read(key), self._shelf.record(number)
            if before is not None and (here is None or not is_preferred(record, here)):
                continue  # Another tab has played on since the check.
            if not store.write(key, record):
                self._undo(written)
                raise FileError("This browser’s storage is full or blocked.")
            written.append((key, before))
        return len(written)

    def _weigh(self, number: int, record: Record) -> None:
        here = self._shelf.record(number)
        if here is None and self._shelf.store.read(self._shelf.key(number)) is not None:
            raise RecordError("this device has an unreadable record of it, which stays as it is")
        rival = self._winners.get(number, here)
        if rival is not None and not is_preferred(record, rival):
            self.kept += 1
            return
        if here is not None and number not in self._winners:
            self.replacing += 1
        self._winners[number] = record

    def _undo(self, written: list[tuple[str, object]]) -> None:
        for key, _ in written:  # Removing first makes room for what is put back.
            self._shelf.store.remove(key)
        for key, before in written:
            if before is not None:
                self._shelf.store.write(key, before)
