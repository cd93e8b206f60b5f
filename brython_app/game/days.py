"""What time it is, and which puzzle the page should show."""

from brython_app.game.stats import UNDER_WAY, UNPLAYED, status
from brython_app.game.store import Shelf
from brython_app.rules.calendar import Calendar
from brython_app.rules.dates import DAY_MS, long_date
from brython_app.rules.errors import InputError, quoted
from brython_app.rules.numbers import whole_number

_HOUR_MS = 3_600_000
_AGREEMENT_MS = 300_000


class PuzzleError(InputError):
    """There is no such puzzle, or not yet."""


def puzzle_asked_for(text: str | None, today: int, calendar: Calendar) -> int:
    """Return the number in a link's `n`, or today's if it has none. Raise PuzzleError otherwise."""
    if today < 1:
        raise PuzzleError(f"Play starts on {long_date(calendar.launch)}.")
    if text is None:
        return today
    number = whole_number(text)
    if not number:
        raise PuzzleError(f"There is no puzzle {quoted(text)}. They run from 1 to {today}.")
    if number > today:
        raise PuzzleError(f"Puzzle {number} is still to come. Today’s is number {today}.")
    return number


def puzzle_to_open(text: str | None, today: int, shelf: Shelf) -> int:
    """Return what `puzzle_asked_for` does, except that a game that is begun opens on any day."""
    number = whole_number(text or "")
    if number and status(shelf.record(number)) != UNPLAYED:
        return number
    return puzzle_asked_for(text, today, shelf.calendar)


def unfinished_near(today: int, shelf: Shelf) -> int | None:
    """Return a puzzle under way that a midnight or a flight may have taken off the table."""
    for number in (today + 1, today + 2, today - 1, today - 2):
        if number > 0 and status(shelf.record(number)) == UNDER_WAY:
            return number
    return None


def latest_unplayed(today: int, shelf: Shelf) -> int | None:
    """Return the newest puzzle that has not been begun."""
    number = today
    while number > 0 and status(shelf.record(number)) != UNPLAYED:
        number -= 1
    return number if number > 0 else None


def moment_of_answer(device_ms: int, date_ms: int | None, age_ms: int, day_ends_ms: int) -> int:
    """Return when one of the function's answers arrived, given its Date and Age headers.

    A cache keeps the first Date and counts the time since in Age (RFC 9111, 5.1). Some also renew
    the Date, so the Age is left out when the device's clock agrees with the Date alone.
    """
    if date_ms is None or not age_ms or abs(device_ms - date_ms) < _AGREEMENT_MS:
        return trusted_moment(device_ms, date_ms, day_ends_ms)
    return date_ms + age_ms


def correction_after(jump_ms: int, correction_ms: int) -> int:
    """Return what the device's clock still needs added, once it has jumped by itself.

    A jump of about the correction means that the clock was mended. Any other jump forward may
    only be a sleep. One backward is never time passing, so it is made up for.
    """
    if abs(correction_ms - jump_ms) < max(_HOUR_MS, abs(correction_ms) // 4):
        return 0
    return correction_ms - jump_ms if correction_ms and jump_ms < 0 else correction_ms


def trusted_moment(device_ms: int, stated_ms: int | None, day_ends_ms: int) -> int:
    """Return the time now, on the day that the function says it is.

    `stated_ms` is the Date header of its answer. Where that is missing or is not on that day,
    the device's time of day is kept and only its date is corrected.
    """
    day_began = day_ends_ms - DAY_MS
    if stated_ms is not None and day_began <= stated_ms < day_ends_ms:
        return stated_ms
    return day_began + (device_ms - day_began) % DAY_MS
