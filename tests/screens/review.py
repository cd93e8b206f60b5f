from tests.support.sites import CALENDAR


def screens(page):
    page.open("?n=1").try_rows("1356", CALENDAR.code(1))
    page.visible("#results")
    page.press("review")
    page.visible("#review-summary")
    yield "review"
