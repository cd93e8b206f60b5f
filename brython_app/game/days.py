"""Which puzzle the page should show."""

from brython_app.rules.calendar import Calendar
from brython_app.rules.dates import DAY_MS, long_date
from brython_app.rules.errors import InputError, quoted
from brython_app.rules.numbers import whole_number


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


def trusted_moment(device_ms: int, stated_ms: int | None, day_ends_ms: int) -> int:
    """Return the time now, on the day that the function says it is.

    `stated_ms` is the Date header of its answer. Where that is missing or is not on that day,
    the device's time of day is kept and only its date is corrected.
    """
    day_began = day_ends_ms - DAY_MS
    if stated_ms is not None and day_began <= stated_ms < day_ends_ms:
        return stated_ms
    return day_began + (device_ms - day_began) % DAY_MS
