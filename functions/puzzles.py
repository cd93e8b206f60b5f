"""What the three routes answer, apart from HTTP."""

from brython_app.rules.calendar import Calendar
from brython_app.rules.dates import DAY_MS, EASTMOST, WESTMOST, day_at, iso_date, long_date
from brython_app.rules.errors import quoted
from brython_app.rules.numbers import whole_number

YEAR_SECONDS = 365 * 86_400

Query = dict[str, str]
Answer = tuple[dict[str, object], int]
"""A JSON object, and for how many seconds it stays true."""


class Refusal(Exception):
    """A request that gets an error, with its HTTP status."""

    def __init__(self, status: int, cause: str) -> None:
        super().__init__(cause)
        self.status = status


def today(calendar: Calendar, now_ms: int, query: Query) -> Answer:
    """Answer with the puzzle of a time zone, and when the next one comes."""
    offset = _integer(query, "utc_offset", 0, WESTMOST, EASTMOST)
    number = calendar.number_on(day_at(now_ms, offset))
    if number < 1:
        raise Refusal(404, f"Play starts on {long_date(calendar.launch)}.")
    midnight = _next_midnight(now_ms, offset)
    hours, minutes = divmod(midnight % DAY_MS // 60_000, 60)
    next_at = f"{iso_date(midnight // DAY_MS)}T{hours:02d}:{minutes:02d}:00Z"
    return {**_puzzle(calendar, number), "next_at": next_at}, (midnight - now_ms) // 1000


def puzzle(calendar: Calendar, now_ms: int, text: str) -> Answer:
    """Answer with one puzzle, once its date has begun somewhere on Earth."""
    digits = text.removeprefix("-")
    if not (digits.isascii() and digits.isdigit()):
        raise Refusal(400, f"A puzzle number is a whole number, not {quoted(text)}.")
    number = whole_number(text)
    if not number or number > calendar.number_on(day_at(now_ms, EASTMOST)):
        raise Refusal(404, f"No puzzle numbered {quoted(text)} is out.")
    return _puzzle(calendar, number), YEAR_SECONDS


def archive(calendar: Calendar, now_ms: int, query: Query) -> Answer:
    """Answer with one page of the puzzles up to a time zone's today, newest first."""
    offset = _integer(query, "utc_offset", 0, WESTMOST, EASTMOST)
    limit = _integer(query, "limit", 100, 1, 400)
    latest = calendar.number_on(day_at(now_ms, offset))
    newest = min(latest, _integer(query, "before", latest + 1, 1, 999_999_999) - 1)
    oldest = max(1, newest - limit + 1)
    page: dict[str, object] = {
        "puzzles": [_puzzle(calendar, number) for number in range(newest, oldest - 1, -1)],
        "next_before": oldest if oldest > 1 else None,
    }
    return page, (_next_midnight(now_ms, offset) - now_ms) // 1000


def _puzzle(calendar: Calendar, number: int) -> dict[str, object]:
    date = iso_date(calendar.day_of(number))
    return {"number": number, "date": date, "seed": calendar.seed(number)}


def _next_midnight(now_ms: int, offset: int) -> int:
    return (day_at(now_ms, offset) + 1) * DAY_MS - offset * 60_000


def _integer(query: Query, name: str, default: int, low: int, high: int) -> int:
    if name not in query:
        return default
    text = query[name]
    # A plus sign that was not escaped arrives as a space.
    size = whole_number(text[1:] if text.startswith(("-", "+", " ")) else text)
    if size is not None:
        value = -size if text.startswith("-") else size
        if low <= value <= high:
            return value
    raise Refusal(400, f"{name} must be a whole number from {low} to {high}, not {quoted(text)}.")
