"""Records in bulk: export them, find an export in a mangled text, merge it in, and erase them.

docs/formats.md describes the export file.
"""

from collections.abc import Callable
from typing import Any, TypeAlias

from brython_app.game.days import FRIEND, DailyGames
from brython_app.game.riddle import DailyRiddles
from brython_app.game.state import LAST_MOMENT, Record, RecordError, zone_of
from brython_app.game.store import CACHE, StorageError, calendar_in
from brython_app.language.words import gettext, marked
from brython_app.rules.board import EMPTY
from brython_app.rules.calendar import Calendar
from brython_app.rules.dates import WESTMOST, iso_date
from brython_app.rules.errors import InputError

FORMAT, VERSION = "enigma-records", 1
_NOT_AN_EXPORT = marked("It is not an export, which is JSON text with the format “enigma-records”.")
_MAX_NUMBER = 999_999_999
_MAX_BYTES = 5_000_000
_CUT_SHORT = marked("It is damaged, or it has been cut short.")
_FAULTS = {
    "no record": marked("It is not a record."),
    "newer": marked("It comes from a newer version."),
    "no version": marked("It has no version."),
    "guesses": marked("Its guesses are damaged."),
    "row": marked("Its current row is damaged."),
    "notes": marked("Its notes are damaged."),
    "outcome": marked("Its outcome does not match its guesses."),
    "times": marked("Its times are damaged."),
    "locks": marked("Its locks do not match its row."),
    "here": marked("This device has an unreadable record of it, which stays as it is."),
}
"""What each RecordError means. Only an import has to say."""

_Day: TypeAlias = tuple[str, int]
"""The export's list that a record is in, "records" or "riddles", and its puzzle's number."""


def export_of(dailies: DailyGames) -> dict[str, Any]:
    """Return the contents of the export file, or raise StorageError."""
    export = {
        "format": FORMAT,
        "version": VERSION,
        "calendar": dailies.calendar.fingerprint,
        "launch": iso_date(dailies.calendar.launch),
        "records": dailies.records(is_strict=True),
    }
    riddles = DailyRiddles(dailies.store, dailies.calendar).records(is_strict=True)
    return {**export, "riddles": riddles} if riddles else export


def _entries_in(export: object, calendar: Calendar, field: str) -> list[object]:
    """Return an export's "records" or its "riddles", still unchecked, or raise InputError."""
    if not isinstance(export, dict) or export.get("format") != FORMAT:
        raise InputError(gettext(_NOT_AN_EXPORT))
    version, entries = export.get("version"), export.get(field, [] if field == "riddles" else None)
    if type(version) is int and version > VERSION:
        raise InputError(
            gettext("It comes from a newer version of this site. Reload this page first.")
        )
    if version != VERSION or not isinstance(entries, list):
        raise InputError(gettext("It is damaged: its version or its list of records is missing."))
    if export.get("calendar") != calendar.fingerprint:
        raise InputError(gettext("It comes from a site with another calendar, whose codes differ."))
    return entries


class Import:
    """Exports on their way in: check each entry, show what would change, then apply it.

    It leaves out puzzles that cannot be out yet in any time zone near `today`.
    """

    def __init__(self, dailies: DailyGames, exports: list[object], today: int) -> None:
        riddles = DailyRiddles(dailies.store, dailies.calendar)
        self._shelves = {"records": dailies, "riddles": riddles}
        self._entries = [
            (field, entry)
            for one in exports
            for field in self._shelves
            for entry in _entries_in(one, dailies.calendar, field)
        ]
        self._latest = today + 1
        self._winners: dict[_Day, Record] = {}
        self._replaced: dict[_Day, Record] = {}
        self._beaten: set[_Day] = set()
        self.total = len(self._entries)
        self.checked = 0
        self.left_out: list[str] = []

    def changes(self) -> int:
        """Return how many records applying would write, new ones and replacements together."""
        return len(self._winners)

    def riddles(self) -> int:
        """Return how many of those are riddles."""
        return len([day for day in self._winners if day[0] == "riddles"])

    def kept(self) -> int:
        """Return for how many of the imported puzzles the record that is here stays."""
        return len([day for day in self._beaten if day not in self._winners])

    def replacements(self) -> list[tuple[int, Record, Record]]:
        """Return each puzzle whose record would be replaced, with the old one and the new."""
        return [(day[1], self._replaced[day], self._winners[day]) for day in sorted(self._replaced)]

    def check(self, count: int) -> None:
        """Check up to `count` more entries against their codes."""
        for field, entry in self._entries[self.checked : self.checked + count]:
            self.checked += 1
            number = entry.get("number") if isinstance(entry, dict) else None
            if type(number) is not int or not 1 <= number <= _MAX_NUMBER:
                self.left_out.append(
                    gettext("Entry {place} has no puzzle number.", place=self.checked)
                )
                continue
            day = field, number
            if number > self._latest:
                self._leave_out(day, gettext("Its day is still to come."))
                continue
            try:
                self._weigh(day, self._shelves[field].blank(number).restored(entry).record())
            except RecordError as error:
                self._leave_out(day, gettext(_FAULTS[str(error)]))
            except StorageError:
                self._leave_out(day, gettext("This browser’s storage cannot be read."))

    def apply(self) -> tuple[int, int]:
        """Write the records that win. Return how many are in, and how many storage refused.

        Each write swaps one whole record for a better one, so there is never anything to undo.
        """
        written = failed = 0
        for day, record in self._winners.items():
            try:
                here = self._here(day)
            except RecordError:
                continue  # A newer version has saved this puzzle since the check.
            except StorageError:
                failed += 1
                continue
            if here is not None and not is_preferred(record, here):
                continue  # Another tab has played on since the check.
            if here is not None and here["outcome"] and here != self._replaced.get(day):
                continue  # It has finished the game, and nobody was told that this would go.
            shelf = self._shelves[day[0]]
            if shelf.store.write(shelf.key(day[1]), record):
                written += 1
            else:
                failed += 1
        return written, failed

    def _leave_out(self, day: _Day, cause: str) -> None:
        name = marked("Riddle {puzzle}:") if day[0] == "riddles" else marked("Puzzle {puzzle}:")
        self.left_out.append(" ".join([gettext(name, puzzle=str(day[1])), cause]))

    def _here(self, day: _Day) -> Record | None:
        shelf = self._shelves[day[0]]
        data = shelf.store.fetch(shelf.key(day[1]))
        try:
            return None if data is None else shelf.record_in(data, day[1])
        except RecordError as error:
            raise RecordError("here") from error

    def _weigh(self, day: _Day, record: Record) -> None:
        here = self._here(day)
        rival = self._winners.get(day, here)
        if rival is not None and not is_preferred(record, rival):
            self._beaten.add(day)
            return
        if here is not None:
            self._replaced[day] = here
        self._winners[day] = record


def is_preferred(record: Record, other: Record) -> bool:
    """Return whether `record` replaces `other`, when both are of one puzzle or of one riddle.

    Of any two different records exactly one wins, so devices agree in whatever order they merge.
    """
    is_riddle = "marks" in record
    return _standing(record, is_riddle) > _standing(other, is_riddle)


def _standing(record: Record, is_riddle: bool) -> tuple[list[int], list[str]]:
    """Return a record's rank in a merge. docs/formats.md gives the order in words."""
    figures = [record["outcome"] is not None, -(record["finished"] or 0), len(record["guesses"])]
    texts = [*record["guesses"], record["row"], record["locks"], record["crossed"]]
    if is_riddle:
        notes = [*record["marks"], *record["struck"]]
        figures += [len(record["hints"]), len("".join([*notes, record["row"]]).replace(EMPTY, ""))]
        texts += [*notes, *record["hints"]]
    started = LAST_MOMENT + 1 if record["started"] is None else record["started"]
    zone = zone_of(record)
    place = WESTMOST - 1 if zone is None else zone
    return [*figures, -started, record["elapsed"], record.get("hinted") is True, place], texts


def check_size(size: int) -> None:
    """Raise InputError for a file too large to be an export."""
    if size > _MAX_BYTES:
        raise InputError(gettext("It is over 5 MB, which is more than any export holds."))


def exports_in(text: str, parse: Callable[[str], object]) -> list[object]:
    """Return each export in a text, as `parse` reads its JSON, or raise InputError."""
    check_size(len(text))
    text = _plain(text)
    if not text:
        raise InputError(gettext("It is empty."))
    if FORMAT not in text:
        raise InputError(gettext(_NOT_AN_EXPORT))
    found = [one for one in _objects_in(text) if FORMAT in one]
    # Words around the exports are passed over, but not the remains of another export.
    for mark in (f'"{FORMAT}"', '"guesses"'):
        if text.count(mark) != sum([one.count(mark) for one in found]):
            raise InputError(gettext(_CUT_SHORT))
    if not found:
        raise InputError(gettext(_NOT_AN_EXPORT))
    try:
        return [parse(one) for one in found]
    except Exception as error:
        raise InputError(gettext(_CUT_SHORT)) from error


def _plain(text: str) -> str:
    """Return text with straight quotes, and no spaces, line breaks or marks of a quoted mail.

    An export holds no free text, so that changes none of its values.
    """
    text = "".join(text.split())
    for mark in "\u200b\ufeff>":
        text = text.replace(mark, "")
    for quote in "“”„‟":
        text = text.replace(quote, '"')
    return text


def _objects_in(text: str) -> list[str]:
    """Return each stretch of a text from an outermost brace to the one that closes it."""
    found, depth, start, end = [], 0, 0, 0
    for piece in text.split("}")[:-1]:
        if not depth:
            start = end + piece.find("{")
        depth, end = depth + piece.count("{"), end + len(piece) + 1
        if depth == 1:
            found.append(text[start:end])
        depth = max(0, depth - 1)
    return found


def foreign_games(dailies: DailyGames) -> int:
    """Return how many games are stored for other calendars."""
    names = dailies.store.names()
    return len([name for name in names if _is_foreign(name, dailies) and FRIEND not in name])


def erase(dailies: DailyGames, foreign_too: bool = False) -> bool:
    """Remove what is stored, and return whether all that was meant to go went.

    Other calendars' games stay unless `foreign_too`. So does what all calendars share, such as
    the settings, since it may be another site's.
    """
    try:
        names = dailies.store.names(is_strict=True)
    except StorageError:
        return False
    if not foreign_too and any([_is_foreign(name, dailies) for name in names]):
        own = dailies.calendar.fingerprint
        names = [name for name in names if name == CACHE or calendar_in(name) == own]
    return all([dailies.store.remove(name) for name in names])


def _is_foreign(name: str, dailies: DailyGames) -> bool:
    return calendar_in(name) not in ("", dailies.calendar.fingerprint)
