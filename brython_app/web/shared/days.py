"""A day's tile, for the week strip and the archive."""

from brython_app.game.stats import day_summary
from brython_app.game.store import Shelf
from brython_app.rules.dates import WEEKDAYS, long_date, weekday
from brython_app.web.shared import dom, site
from brython_app.web.shared.dom import Element


def puzzle_link(number: int, today: int) -> str:
    return site.link("" if number == today else f"?n={number}")


def draw_day(item: Element, caption: str, shelf: Shelf, number: int, today: int) -> None:
    """Fill a copy of the "day" template. A day with no puzzle gets its caption alone."""
    tile = item.firstElementChild
    dom.set_text(tile.firstElementChild, caption)
    if not 1 <= number <= today:
        tile.setAttribute("aria-hidden", "true")
        return
    day = shelf.calendar.day_of(number)
    status, mark, words = day_summary(shelf.record(number))
    dom.set_text(tile.lastElementChild, mark)
    tile.setAttribute("href", puzzle_link(number, today))
    tile.setAttribute("data-status", status)
    label = f"{WEEKDAYS[weekday(day)]}, {long_date(day)}, puzzle {number}: {words}"
    tile.setAttribute("aria-label", label)
    if number == today:
        tile.setAttribute("aria-current", "date")
