"""The site's calendar, and what day it is.

That goes by the device's clock, corrected by the function whenever that disagrees.
"""

from collections.abc import Callable
from typing import Any

from browser import window
from javascript import JSON

from brython_app.game.days import DailyGames
from brython_app.game.true_time import Stamps, correction_after, correction_from
from brython_app.rules.calendar import Calendar
from brython_app.rules.dates import day_at, iso_date
from brython_app.web.shared import dom, site

CALENDAR = Calendar(site.setting("launch"), site.setting("phrase"))
DAILIES = DailyGames(site.STORE, CALENDAR)

_Date = window.Date
_performance = window.performance
_JUMP_MS = 60_000
_SECOND_ASK_MS = 1_000


def device_now() -> int:
    """Return the device's milliseconds since 1970."""
    return int(_Date.now())


def ticks() -> int:
    """Return milliseconds on a clock that nobody can set."""
    return int(_performance.now())


class Clock:
    """`on_news` is called when an answer from the function changes the day or `is_outdated`."""

    def __init__(self, on_news: Callable[[], None]) -> None:
        self._on_news = on_news
        self._correction = 0
        self._drift = 0  # The device's clock less `ticks`, which stays put unless that clock jumps.
        self._has_asked_twice = False
        self.is_outdated = False  # Whether the function has another calendar than this page.
        if site.LOADER.answer:
            self._heed(site.LOADER.answer)
        elif site.setting("dated"):
            site.when_done(site.LOADER.asked, self._answered)

    def now(self) -> int:
        device = device_now()
        if self._correction:
            jump = device - ticks() - self._drift
            self._drift += jump
            if abs(jump) > _JUMP_MS:
                self._correction = correction_after(jump, self._correction)
        return device + self._correction

    def utc_offset(self) -> int:
        """Return the minutes east of UTC."""
        return _utc_offset_at(self.now())

    def today(self) -> int:
        """Return the number of today's puzzle."""
        now = self.now()
        return CALENDAR.number_on(day_at(now, _utc_offset_at(now)))

    def ask_again(self) -> None:
        site.when_done(site.LOADER.ask(f"today?utc_offset={self.utc_offset()}"), self._answered)

    def _answered(self, answer: Any) -> None:
        before = self.today(), self.is_outdated
        self._heed(answer)
        if (self.today(), self.is_outdated) != before:
            self._on_news()

    def _heed(self, answer: Any) -> None:
        puzzle = json_in(answer)
        number = puzzle.get("number")
        seed = puzzle.get("seed")
        day_ends = _Date.parse(str(puzzle.get("next_at")))
        if not (type(number) is int and type(seed) is int and type(day_ends) is int):
            return
        date = iso_date(CALENDAR.day_of(number))
        self.is_outdated = (seed, puzzle.get("date")) != (CALENDAR.seed(number), date)
        if self.is_outdated:
            return
        stamps: Stamps = {
            "arrived": int(answer.arrived),
            "date": int(answer.date),
            "age": int(answer.age),
            "lifetime": int(answer.lifetime),
        }
        correction = correction_from(stamps, day_ends)
        if correction is not None:
            self._correction = correction
            self._drift = device_now() - ticks()
        elif not self._has_asked_twice:  # The answer's day may have ended while it was on its way.
            dom.later(_SECOND_ASK_MS, self.ask_again)
        self._has_asked_twice = correction is None


def json_in(answer: Any) -> dict[str, Any]:
    """Return the JSON object in one of the function's answers, or {} if it holds none."""
    try:
        data = JSON.parse(answer.text) if answer else None
    except Exception:
        return {}
    return data if isinstance(data, dict) else {}


def _utc_offset_at(moment: int) -> int:
    """Return the device's minutes east of UTC at a moment."""
    return -int(_Date.new(moment).getTimezoneOffset())
