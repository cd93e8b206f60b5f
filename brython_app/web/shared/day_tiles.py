"""The player's days as a page shows them: a day's tile and link."""

from brython_app.game.state import Record
from brython_app.game.stats import day_summary, riddle_summary
from brython_app.language.words import gettext
from brython_app.rules.dates import long_date, weekday_name
from brython_app.web.shared import dom, site
from brython_app.web.shared.clock import CALENDAR
from brython_app.web.shared.dom import Element

RIDDLE_PAGE = "riddle/"


def puzzle_link(number: int, today: int, page: str = "") -> str:
    return site.link(page if number == today else f"{page}?n={number}")


def draw_day(
    item: Element, caption: str, number: int, today: int, record: Record | None, page: str = ""
) -> None:
    """Fill a copy of the "day" template. A day with no puzzle gets its caption alone.

    `page` is RIDDLE_PAGE for a riddle's day.
    """
    tile = item.firstElementChild
    dom.set_text(tile.firstElementChild, caption)
    if not 1 <= number <= today:
        tile.setAttribute("aria-hidden", "true")
        return
    day = CALENDAR.day_of(number)
    status, mark, words = riddle_summary(record) if page else day_summary(record)
    dom.set_text(tile.lastElementChild, mark)
    tile.setAttribute("href", puzzle_link(number, today, page))
    tile.setAttribute("data-status", status)
    label = gettext(
        "{weekday}, {date}, puzzle {puzzle}: {result}",
        weekday=weekday_name(day),
        date=long_date(day),
        puzzle=str(number),
        result=words,
    )
    tile.setAttribute("aria-label", label)
    if number == today:
        tile.setAttribute("aria-current", "date")
