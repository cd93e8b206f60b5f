from tests.support.page import spot
from tests.support.records import misses, record, stored
from tests.support.sites import CALENDAR, TODAY


def screens(page):
    page.store(
        stored({358: record(358, 3), 357: record(357, 8, "lost"), 356: record(356, 1, None)})
    )
    page.open()
    yield "first visit"
    page.try_rows("1356")
    page.keys("2ln6")
    page.click(spot(2, 3))
    yield "game"
    for action in ("settings", "results"):
        page.press(action)
        yield action
        page.press("close")
    page.open("?n=1").try_rows("1356", CALENDAR.code(1))
    page.visible("#results")
    yield "win"
    page.open("?n=2").try_rows(*misses(2, 8))
    page.visible("#results")
    page.press("close")
    yield "loss"
    page.open("practice/").press("challenge")
    yield "challenge"
    page.press("close")
    page.press("new")
    page.choose("#pegs", "6")
    page.choose("#colors", "10")
    yield "new game"
    page.press("start")
    page.try_rows("123456")
    yield "practice"
    for path in (f"?n={TODAY + 1}", "archive/", "records/"):
        page.open(path)
        yield path
    page.press("ask-erase")
    yield "erase"
    for path in ("how-to-play/", "help/", "faq/", "404.html"):
        page.open(path, ready=False).until(
            lambda: page.js("return document.readyState") == "complete"
        )
        yield path
    for button in page.shown(".menu-button"):
        button.click()
        yield "menu"
