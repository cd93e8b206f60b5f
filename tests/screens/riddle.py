from brython_app.game.riddle import DailyRiddles
from tests.support.sites import CALENDAR, TODAY


def screens(page):
    riddle = DailyRiddles(None, CALENDAR).blank(TODAY)
    page.open("riddle/")
    yield "riddle"
    page.press("hint")
    page.visible("#proof[open] [data-marked]")
    yield "riddle's hint"
    page.press("close")
    page.click("#given .spot")
    page.try_rows(riddle.given[0][0])
    yield "slip"
    for action in ("rules", "ask-give-up"):
        page.press(action)
        yield action
        page.press("close")
    page.try_rows(riddle.code)
    yield "solved riddle"
