"""The function as a WSGI app, and what its three routes answer."""

import json
import time
from collections.abc import Callable
from email.utils import formatdate
from http import HTTPStatus
from urllib.parse import parse_qsl

from brython_app.rules.calendar import Calendar
from brython_app.rules.dates import DAY_MS, EASTMOST, WESTMOST, day_at, iso_date, long_date
from brython_app.rules.errors import quoted
from brython_app.rules.numbers import whole_number

Clock = Callable[[], float]
"""Returns seconds since 1970, as `time.time` does."""

Environ = dict[str, str]  # As far as it is read here.
StartResponse = Callable[[str, list[tuple[str, str]]], object]
App = Callable[[Environ, StartResponse], list[bytes]]

_PUZZLES = "/api/puzzles/"

YEAR_SECONDS = 365 * 86_400

Query = dict[str, str]
Answer = tuple[dict[str, object], int]
"""A JSON object, and for how many seconds it stays true."""


class Refusal(Exception):
    """A request that gets an error, with its HTTP status."""

    def __init__(self, status: int, cause: str) -> None:
        super().__init__(cause)
        self.status = status


def create_app(launch: str, phrase: str, clock: Clock = time.time, base: str = "") -> App:
    """Return the app for one calendar. `base` is the site's sub-path, such as "/enigma"."""
    calendar = Calendar(launch, phrase)

    def app(environ: Environ, start_response: StartResponse) -> list[bytes]:
        now = clock()
        method = environ["REQUEST_METHOD"]
        try:
            if method not in ("GET", "HEAD"):
                raise Refusal(405, f"Use GET or HEAD, not {quoted(method)}.")
            path = environ.get("PATH_INFO", "").removeprefix(base)
            query = _parse_query(environ.get("QUERY_STRING", ""))
            content, lifetime = _route(calendar, int(now * 1000), path, query)
            # Vercel's CDN goes by s-maxage alone.
            status, caching = 200, f"public, max-age={lifetime}, s-maxage={lifetime}"
        except Refusal as refusal:
            content, status, caching = {"error": str(refusal)}, refusal.status, "no-store"
        body = json.dumps(content, separators=(",", ":")).encode()
        headers = [
            ("Content-Type", "application/json"),
            ("Content-Length", str(len(body))),
            ("Cache-Control", caching),
            ("Date", formatdate(now, usegmt=True)),
            ("X-Content-Type-Options", "nosniff"),
        ]
        if status == 405:
            headers.append(("Allow", "GET, HEAD"))
        start_response(f"{status} {HTTPStatus(status).phrase}", headers)
        return [] if method == "HEAD" else [body]

    return app


def _route(calendar: Calendar, now_ms: int, path: str, query: Query) -> Answer:
    route = path.removesuffix("/")
    if route == "/api/today":
        return _today(calendar, now_ms, query)
    if route == "/api/archive":
        return _archive(calendar, now_ms, query)
    if route.startswith(_PUZZLES) and route.count("/") == _PUZZLES.count("/"):
        return _numbered(calendar, now_ms, route.removeprefix(_PUZZLES))
    raise Refusal(404, "No such route. There are /api/today, /api/puzzles/N and /api/archive.")


def _parse_query(text: str) -> Query:
    query: Query = {}
    for name, value in parse_qsl(text, keep_blank_values=True):
        if query.setdefault(name, value) != value:
            raise Refusal(400, f"{quoted(name)} is given twice, with different values.")
    return query


def _today(calendar: Calendar, now_ms: int, query: Query) -> Answer:
    """Answer with the puzzle of a time zone, and when the next one comes."""
    offset = _integer(query, "utc_offset", 0, WESTMOST, EASTMOST)
    number = calendar.number_on(day_at(now_ms, offset))
    if number < 1:
        raise Refusal(404, f"Play starts on {long_date(calendar.launch)}.")
    midnight = _next_midnight(now_ms, offset)
    hours, minutes = divmod(midnight % DAY_MS // 60_000, 60)
    next_at = f"{iso_date(midnight // DAY_MS)}T{hours:02d}:{minutes:02d}:00Z"
    return {**_puzzle(calendar, number), "next_at": next_at}, (midnight - now_ms) // 1000


def _numbered(calendar: Calendar, now_ms: int, text: str) -> Answer:
    """Answer with one puzzle, once its date has begun somewhere on Earth."""
    digits = text.removeprefix("-")
    if not (digits.isascii() and digits.isdigit()):
        raise Refusal(400, f"A puzzle number is a whole number, not {quoted(text)}.")
    number = whole_number(text)
    if not number or number > calendar.number_on(day_at(now_ms, EASTMOST)):
        raise Refusal(404, f"No puzzle numbered {quoted(text)} is out.")
    return _puzzle(calendar, number), YEAR_SECONDS


def _archive(calendar: Calendar, now_ms: int, query: Query) -> Answer:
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
