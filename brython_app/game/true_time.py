"""How far the device's clock is out, going by the function's answers. Times are milliseconds."""

from typing import TypedDict

from brython_app.rules.dates import DAY_MS

_HOUR_MS = 3_600_000
_TRAVEL_MS = 60_000  # An answer may have been this long on its way.
_ROUNDING_MS = 5_000  # Headers count whole seconds, and a server may stamp Date a little late.


class Stamps(TypedDict):
    """The times that come with an answer. A header that is missing is 0."""

    arrived: int  # By the device's clock.
    date: int
    age: int
    lifetime: int  # Cache-Control's max-age, which ran to the day's end when the answer was made.


def correction_from(stamps: Stamps, day_ends: int) -> int | None:
    """Return what the device's clock needs added, or None if the answer's day is not today.

    A correction always leads into the answer's own day, so no header can bring about a third one.
    A device that has that day, or the right time to a minute, keeps its own finer time.
    """
    arrived = stamps["arrived"]
    day_began = day_ends - DAY_MS
    if day_began <= arrived < day_ends:
        return 0
    if stamps["date"]:
        moment = _moment(stamps, day_ends)
    elif day_began - _TRAVEL_MS < arrived < day_ends + _TRAVEL_MS:
        moment = arrived
    else:
        moment = day_began + (arrived - day_began) % DAY_MS  # Only the date can be corrected.
    if abs(moment - arrived) < _TRAVEL_MS:
        return 0
    return moment - arrived if day_began <= moment < day_ends else None


def _moment(stamps: Stamps, day_ends: int) -> int:
    """Return when an answer left the last cache.

    A cache should keep the first Date and count the time since in Age (RFC 9111, 5.1), but some
    also renew the Date. So Age is added only if the lifetime shows that the Date is the first, or
    if the device's clock agrees with the sum.
    """
    date = stamps["date"]
    age = stamps["age"]
    is_first_date = abs(day_ends - stamps["lifetime"] - date) < _ROUNDING_MS
    leeway = max(_TRAVEL_MS, min(age // 2, _HOUR_MS))
    is_confirmed = abs(date + age - stamps["arrived"]) < leeway
    return date + age if is_confirmed or (stamps["lifetime"] and is_first_date) else date


def correction_after(jump: int, correction: int) -> int:
    """Return what the device's clock still needs added, once it has jumped by itself.

    A jump of about the correction means that the clock was mended. Any other jump forward may
    only be a sleep. One backward is never time passing, so it is made up for.
    """
    if abs(correction - jump) < max(_HOUR_MS, abs(correction) // 4):
        return 0
    return correction - jump if correction and jump < 0 else correction
