"""Gregorian dates as day counts, since the browser has no `datetime`."""

from brython_app.language.words import language
from brython_app.rules.errors import DateError, quoted
from brython_app.rules.numbers import whole_number

Day = int
"""Days since 1970-01-01."""

DAY_MS = 86_400_000
WESTMOST, EASTMOST = -720, 840
"""The ends of the world's time zones, in minutes east of UTC."""

_DAYS_BEFORE_MONTH = (0, 31, 59, 90, 120, 151, 181, 212, 243, 273, 304, 334, 365)
_LEAP_DAYS_BEFORE_1970 = 477


def day_of(year: int, month: int, date: int) -> Day:
    """Return the day with this date. Month 13 is the next January."""
    passed = year if month > 2 else year - 1  # The last year whose February is over.
    leap_days = passed // 4 - passed // 100 + passed // 400 - _LEAP_DAYS_BEFORE_1970
    return 365 * (year - 1970) + leap_days + _DAYS_BEFORE_MONTH[month - 1] + date - 1


def date_of(day: Day) -> tuple[int, int, int]:
    """Return a day's year, month and day of the month."""
    year = 1971 + day * 400 // 146_097  # Never too early.
    while day_of(year, 1, 1) > day:
        year -= 1
    month = (day - day_of(year, 1, 1)) // 31 + 1  # Never too late.
    if day_of(year, month + 1, 1) <= day:
        month += 1
    return year, month, day - day_of(year, month, 1) + 1


def day_at(moment_ms: int, utc_offset: int) -> Day:
    """Return the calendar day at a moment, `utc_offset` minutes east of UTC."""
    return (moment_ms + utc_offset * 60_000) // DAY_MS


def weekday(day: Day) -> int:
    """Return 0 for a Monday, up to 6 for a Sunday."""
    return (day + 3) % 7


def iso_date(day: Day) -> str:
    """Return "2026-12-25"."""
    year, month, date = date_of(day)
    return f"{year:04d}-{month:02d}-{date:02d}"


def long_date(day: Day) -> str:
    """Return "December 25, 2026"."""
    return language().date(*date_of(day), "long")


def short_date(day: Day) -> str:
    """Return "Dec 25"."""
    return language().date(*date_of(day), "short")


def month_and_year(day: Day) -> str:
    """Return "December 2026"."""
    return language().date(*date_of(day), "month")


def weekday_name(day: Day, style: str = "long") -> str:
    """Return "Friday", or in the style "short", "Fri"."""
    return language().weekday(weekday(day), style)


def place_in_week(day: Day) -> int:
    """Return 0 for the first day of the week in the reader's language, up to 6 for the last."""
    return (weekday(day) - language().first_weekday) % 7


def parse_date(text: str) -> Day:
    """Return the day written as YYYY-MM-DD, or raise DateError."""
    parts = [whole_number(part) or 0 for part in text.split("-")]
    if len(parts) == 3 and 1 <= parts[1] <= 12:
        day = day_of(parts[0], parts[1], parts[2])
        if iso_date(day) == text:
            return day
    raise DateError(f"{quoted(text)} is not a date in the form YYYY-MM-DD.")
