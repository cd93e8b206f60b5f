from selenium.webdriver import Keys

from tests.support.games import graded
from tests.support.records import record, stored
from tests.support.sites import CALENDAR, TODAY


def open_progress(page):
    page.press("results")
    page.visible("#results")
    page.press("progress")
    page.wait_for("#progress-body[aria-busy=false]")


def test_games_are_worked_out_once_open_on_a_tap_and_have_their_mistakes_marked_done(page):
    records = {number: record(number, 3) for number in range(1, 10)} | {10: record(10, 8, "lost")}
    page.store(stored(records | {TODAY: record(TODAY, 2, None)}))
    page.phone().open()
    assert not [path for path in page.host.requests if "worker" in path or "progress" in path]
    open_progress(page)
    games = {n: graded(*one["guesses"], code=CALENDAR.code(n)) for n, one in records.items()}
    assert page.values("data-skill") == [str(game.verdict().skill) for game in games.values()]
    newest = "#skill-chart li:last-child [data-lost]"
    box = page.js("return arguments[0].getBoundingClientRect()", page.visible(newest))
    assert 44 <= box["width"] < box["right"] < 360
    page.tap(newest)
    page.wait_for_text("#review-title", "Review of #10")
    page.keys(Keys.ESCAPE)

    number, guess = map(int, page.text("#mistakes small")[1:].split(", guess "))
    page.click("#mistakes button")
    page.visible("#retry .row")
    page.try_rows(games[number].rows[guess - 1]["best"])
    page.wait_for_text(".retry-answer", "Best")
    page.keys(Keys.ESCAPE)
    page.visible("#mistakes li:first-child .done")

    page.host.answer_with("/worker.", "503 Service Unavailable")
    page.cdp("Network.clearBrowserCache")
    open_progress(page.open())
    assert (len(page.values("data-skill")), len(page.shown("#mistakes .done"))) == (10, 1)
