"""The strip of seven days in Results, which pages back through earlier weeks."""

from collections.abc import Callable

from brython_app.game.records import Record
from brython_app.rules.calendar import Calendar
from brython_app.rules.dates import short_date, weekday_name
from brython_app.web.shared import dom
from brython_app.web.shared.days import draw_day


def draw_week(
    calendar: Calendar, today: int, weeks_back: int, record: Callable[[int], Record | None]
) -> None:
    """Draw seven days. The latest go by their weekdays, and earlier ones by their dates."""
    last, strip = today - 7 * weeks_back, dom.by_id("week")
    strip.replaceChildren()
    for number in range(last - 6, last + 1):
        day = calendar.day_of(number)
        caption = short_date(day) if weeks_back else weekday_name(day, "short")
        draw_day(dom.stamp("day", strip), caption, calendar, number, today, record(number))
    dom.set_state(dom.find("[data-action=earlier]"), "disabled", last <= 7)
    dom.set_state(dom.find("[data-action=later]"), "disabled", not weeks_back)
