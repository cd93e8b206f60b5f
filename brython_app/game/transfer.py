"""The export file, and merging one into a device's records. docs/formats.md describes it."""

from typing import Any

from brython_app.game.records import Record, RecordError, is_preferred, record_of, restored
from brython_app.game.state import Game
from brython_app.game.store import Shelf, StorageError
from brython_app.rules.dates import iso_date
from brython_app.rules.errors import InputError

FORMAT, VERSION = "enigma-records", 1
MAX_BYTES = 5_000_000
_MAX_DEPTH = 16
_MAX_NUMBER = 999_999_999
_NOT_AN_EXPORT = f"It is not an export, which is JSON text with the format “{FORMAT}”."
# What chat apps and word processors put in place of quotes and spaces.
_PRETTIFIED = [(one, '"') for one in "“”„‟"] + [(one, " ") for one in "\u00a0\u202f\u200b"]


class FileError(InputError):
    """A file cannot be imported."""


class PartialImportError(FileError):
    """Storage refused some of an import. `written` records are in, and `failed` are not."""

    written = failed = 0


def export_of(shelf: Shelf) -> dict[str, Any]:
    """Return the contents of the export file, or raise StorageError."""
    return {
        "format": FORMAT,
        "version": VERSION,
        "calendar": shelf.calendar.fingerprint,
        "launch": iso_date(shelf.calendar.launch),
        "records": shelf.fetch_records(),
    }


def check_size(size: int) -> None:
    """Raise FileError for a file too large to be an export."""
    if size > MAX_BYTES:
        raise FileError("It is over 5 MB, which is more than any export holds.")


def json_within(text: str) -> str:
    """Return the export in a file or a paste, without what was put around it, or raise FileError.

    An export holds no free text, so quotes and spaces can be straightened all through it.
    """
    check_size(len(text))
    if text.strip() and FORMAT not in text:
        raise FileError(_NOT_AN_EXPORT)
    if 0 <= text.find("{") < text.rfind("}"):
        text = text[text.find("{") : text.rfind("}") + 1]
    for pretty, plain in _PRETTIFIED:
        text = text.replace(pretty, plain)
    check_text(text)
    return text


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
    """An export file on its way in: check each entry, show what would change, then apply it.

    Given `today`, it leaves out puzzles that cannot be out yet in any time zone near it.
    """

    def __init__(self, shelf: Shelf, data: object, today: int | None = None) -> None:
        if not isinstance(data, dict) or data.get("format") != FORMAT:
            raise FileError(_NOT_AN_EXPORT)
        version, entries = data.get("version"), data.get("records")
        if type(version) is int and version > VERSION:
            raise FileError("It comes from a newer version of this site. Reload this page first.")
        if version != VERSION or not isinstance(entries, list):
            raise FileError("It is damaged: its version or its list of records is missing.")
        if data.get("calendar") != shelf.calendar.fingerprint:
            raise FileError("It comes from a site with another calendar, whose codes differ.")
        self._shelf = shelf
        self._entries = entries
        self._winners: dict[int, Record] = {}
        self._latest = _MAX_NUMBER if today is None else today + 1
        self._replaced: dict[int, Record] = {}
        self.total = len(entries)
        self.checked = self.kept = self.replacing = 0
        self.left_out: list[str] = []

    def changes(self) -> int:
        """Return how many records applying would write. `replacing` of them are already here."""
        return len(self._winners)

    def replacements(self) -> list[tuple[int, Record, Record]]:
        """Return each puzzle whose record would be replaced, with the old one and the new."""
        return [(one, self._replaced[one], self._winners[one]) for one in sorted(self._replaced)]

    def check(self, count: int) -> None:
        """Check up to `count` more entries against their codes."""
        for entry in self._entries[self.checked : self.checked + count]:
            self.checked += 1
            number = entry.get("number") if isinstance(entry, dict) else None
            if type(number) is not int or not 1 <= number <= _MAX_NUMBER:
                self.left_out.append(f"Entry {self.checked}: it has no puzzle number.")
                continue
            if number > self._latest:
                self.left_out.append(f"Puzzle {number}: its day is still to come.")
                continue
            try:
                game = restored(Game(self._shelf.calendar.code(number)), entry)
                self._weigh(number, record_of(game))
            except RecordError as error:
                self.left_out.append(f"Puzzle {number}: {error}.")
            except StorageError:
                self.left_out.append(f"Puzzle {number}: this browser’s storage could not be read.")

    def apply(self) -> int:
        """Write the records that win and return their count, or raise PartialImportError.

        Each write swaps one whole record for a better one, so there is never anything to undo.
        """
        written = failed = 0
        for number, record in self._winners.items():
            try:
                here = self._here(number)
            except RecordError:
                continue  # A newer version has saved this puzzle since the check.
            except StorageError:
                failed += 1
                continue
            if here is not None and not is_preferred(record, here):
                continue  # Another tab has played on since the check.
            if here is not None and here["outcome"] and here != self._replaced.get(number):
                continue  # It has finished the game, and nobody was told that this would go.
            if self._shelf.store.write(self._shelf.key(number), record):
                written += 1
            else:
                failed += 1
        if failed:
            error = PartialImportError("This browser’s storage is full or blocked.")
            error.written, error.failed = written, failed
            raise error
        return written

    def _here(self, number: int) -> Record | None:
        data = self._shelf.store.fetch(self._shelf.key(number))
        here = self._shelf.record_in(data, number)
        if here is None and data is not None:
            raise RecordError("this device has an unreadable record of it, which stays as it is")
        return here

    def _weigh(self, number: int, record: Record) -> None:
        here = self._here(number)
        rival = self._winners.get(number, here)
        if rival is not None and not is_preferred(record, rival):
            self.kept += 1
            return
        if here is not None:
            self._replaced[number] = here
            self.replacing = len(self._replaced)
        self._winners[number] = record
