"""A calendar's days: the record of each, and which puzzle the page should show."""

from brython_app.game.state import (
    UNDER_WAY,
    UNPLAYED,
    Game,
    Record,
    RecordError,
    status,
    tries_on,
    verified,
)
from brython_app.game.store import Store
from brython_app.language.words import gettext
from brython_app.rules.board import CLASSIC
from brython_app.rules.calendar import Calendar
from brython_app.rules.dates import long_date
from brython_app.rules.errors import InputError, quoted
from brython_app.rules.numbers import whole_number

FRIEND, RIDDLE = "friend-", "riddle-"
_AFTER_A_LINK = ".,;:!/)]>\"'’”… "  # What a chat app may take to be a part of it.
_TRIES = tries_on(CLASSIC)


class DailyGames:
    """The daily records of one calendar.

    What storage will not give is passed over, or with `is_strict` raises StorageError.
    """

    kind = ""  # What comes before the number in their keys.

    def __init__(self, store: Store, calendar: Calendar) -> None:
        self.store = store
        self.calendar = calendar

    def blank(self, number: int) -> Game:
        """Return a puzzle as it is before the first move."""
        return Game(self.calendar.code(number))

    def key(self, number: int, kind: str = "") -> str:
        """Return the key of a puzzle's record, or of another kind of thing that its day has."""
        return f"{self.calendar.fingerprint}:{kind or self.kind}{number}"

    def numbers(self, is_strict: bool = False) -> list[int]:
        """Return, in order, the puzzles that have something stored, readable or not."""
        names = self.store.names(f"{self.calendar.fingerprint}:{self.kind}", is_strict)
        return sorted([number for number in [whole_number(name) for name in names] if number])

    def record(self, number: int, is_strict: bool = False) -> Record | None:
        """Return a puzzle's record, or None if it has none that this version can read."""
        key = self.key(number)
        data = self.store.fetch(key) if is_strict else self.store.read(key)
        try:
            return None if data is None else self.record_in(data, number)
        except RecordError:
            return None

    def record_in(self, data: object, number: int) -> Record:
        """Return stored data if it is a true record of a puzzle, or raise RecordError."""
        return verified(data, self.calendar.code(number), CLASSIC, _TRIES, False)

    def records(self, is_strict: bool = False) -> list[Record]:
        """Return every readable record in order, each with its puzzle's "number" added."""
        found = []
        for number in self.numbers(is_strict):
            record = self.record(number, is_strict)
            if record is not None:
                record["number"] = number
                found.append(record)
        return found

    def is_finished(self, number: int) -> bool:
        return status(self.record(number)) not in (UNDER_WAY, UNPLAYED)

    def has_finished(self, count: int) -> bool:
        """Return whether at least so many games are finished. It reads no more than it must."""
        for number in self.numbers():
            count -= self.is_finished(number)
            if not count:
                return True
        return False


def puzzle_to_open(text: str | None, today: int, dailies: DailyGames) -> int:
    """Return the number in a link's `n`, or today's if it has none. Raise InputError otherwise.

    A game that is begun opens on any day. Punctuation or a tracker's query may follow the number.
    """
    number = whole_number((text or "").split("?")[0].rstrip(_AFTER_A_LINK))
    if number and status(dailies.record(number)) != UNPLAYED:
        return number
    if today < 1:
        launch = long_date(dailies.calendar.launch)
        raise InputError(gettext("Play starts on {date}.", date=launch))
    if text is None:
        return today
    if not number:
        raise InputError(
            gettext(
                "There is no puzzle {text}. They run from 1 to {today}.",
                text=quoted(text),
                today=str(today),
            )
        )
    if number > today:
        raise InputError(
            gettext(
                "Puzzle {puzzle} is still to come. Today’s is number {today}.",
                puzzle=str(number),
                today=str(today),
            )
        )
    return number


def unfinished_near(today: int, dailies: DailyGames) -> int | None:
    """Return a puzzle under way that a midnight or a flight may have taken off the table."""
    for number in (today + 1, today + 2, today - 1, today - 2):
        if number > 0 and status(dailies.record(number)) == UNDER_WAY:
            return number
    return None
