"""The archive page: every day since the launch, a year of month calendars at a time."""

from typing import Any

from browser import window

from brython_app.game.riddle import DailyRiddles
from brython_app.game.stats import latest_unplayed
from brython_app.game.store import CACHE, StorageError
from brython_app.language.words import gettext
from brython_app.rules.dates import date_of, day_of, long_date, month_and_year, place_in_week
from brython_app.rules.numbers import whole_number
from brython_app.web.shared import dom, frame, site
from brython_app.web.shared.clock import CALENDAR, DAILIES, Clock, json_in
from brython_app.web.shared.day_tiles import RIDDLE_PAGE, draw_day, puzzle_link


class ArchivePage:
    """A year is drawn from the page's own calendar at once, then from the function's index."""

    def __init__(self) -> None:
        self._dailies, self._page = DAILIES, ""
        self._clock = Clock(self._draw)
        self._today, self._year, self._numbers = 0, 0, range(0)
        dom.on(dom.by_id("year"), "change", self._year_chosen)
        dom.on(dom.by_id("kinds"), "change", self._kind_chosen)
        site.on_stored_elsewhere(self._draw)
        dom.on(window, "hashchange", lambda _: self._draw())
        window.setInterval(lambda *_: self._tick(), 1000)
        self._draw()

    def _tick(self) -> None:
        if self._clock.today() != self._today:
            self._draw()

    def _year_chosen(self, event: Any) -> None:
        window.history.replaceState(0, "", "#" + event.target.value)
        self._draw()

    def _kind_chosen(self, event: Any) -> None:
        query = "?of=riddles" if event.target.value else ""
        window.history.replaceState(0, "", site.link(f"archive/{query}{window.location.hash}"))
        self._draw()

    def _draw(self) -> None:
        self._page = RIDDLE_PAGE if site.query("of") == "riddles" else ""
        self._dailies = DailyRiddles(site.STORE, CALENDAR) if self._page else DAILIES
        dom.set_property(dom.find(f"#kinds [value='{self._page}']"), "checked", True)
        today = self._today = self._clock.today()
        if self._clock.is_outdated:
            site.LOADER.update()
        dom.show(dom.by_id("unread"), not _is_storage_readable())
        if today < 1:
            dom.set_text(
                dom.by_id("archive-words"),
                gettext("Play starts on {date}.", date=long_date(CALENDAR.launch)),
            )
            return
        years = range(date_of(CALENDAR.day_of(today))[0], date_of(CALENDAR.launch)[0] - 1, -1)
        asked = whole_number(site.fragment())
        year = self._year = asked if asked is not None and asked in years else years[0]
        self._draw_tools(years, today)
        first = max(1, CALENDAR.number_on(day_of(year, 1, 1)))
        last = min(today, CALENDAR.number_on(day_of(year, 12, 31)))
        self._draw_months(range(first, last + 1))
        query = f"utc_offset={self._clock.utc_offset()}&before={last + 1}&limit={last - first + 1}"
        site.when_done(site.LOADER.ask("archive?" + query), lambda got: self._indexed(year, got))

    def _indexed(self, year: int, answer: Any) -> None:
        """Redraw the year if the function lists other days in it."""
        try:
            listed = [puzzle["number"] for puzzle in json_in(answer)["puzzles"]]
            numbers = range(
                max(listed[-1], self._numbers[0]), min(listed[0], self._numbers[-1]) + 1
            )
        except (KeyError, IndexError, TypeError):
            return
        if year == self._year and numbers != self._numbers and len(numbers):
            self._draw_months(numbers)

    def _draw_tools(self, years: range, today: int) -> None:
        chooser = dom.by_id("year")
        for option, year in zip(dom.resized(chooser, len(years), "option"), years, strict=True):
            dom.set_text(option, str(year))
        dom.set_property(chooser, "value", str(self._year))
        dom.show(dom.by_id("year-field"), len(years) > 1)
        unplayed = latest_unplayed(today, self._dailies)
        dom.by_id("unplayed").setAttribute(
            "href", puzzle_link(unplayed or today, today, self._page)
        )
        dom.show(dom.by_id("unplayed"), unplayed is not None)
        dom.set_text(
            dom.by_id("archive-words"),
            "" if unplayed else gettext("You have begun or finished every day."),
        )

    def _draw_months(self, numbers: range) -> None:
        self._numbers = numbers
        today, holder = self._clock.today(), dom.by_id("months")
        holder.replaceChildren()
        for month in range(12, 0, -1):
            start, end = day_of(self._year, month, 1), day_of(self._year, month + 1, 1)
            first = max(numbers[0], CALENDAR.number_on(start))
            last = min(numbers[-1], CALENDAR.number_on(end - 1))
            if first > last:
                continue
            section = dom.stamp("month", holder)
            dom.set_text(section.firstElementChild, month_and_year(start))
            days = section.lastElementChild
            dom.set_variable(days, "weekday", str(place_in_week(CALENDAR.day_of(first)) + 1))
            for number in range(first, last + 1):
                date = CALENDAR.day_of(number) - start + 1
                record = self._dailies.record(number)
                draw_day(dom.stamp("day", days), str(date), number, today, record, self._page)


def _is_storage_readable() -> bool:
    try:
        site.STORE.fetch(CACHE)
    except StorageError:
        return False
    return True


def main() -> None:
    frame.start()
    ArchivePage()
