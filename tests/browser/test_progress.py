from brython_app.solver.analysis.cost_and_luck import worth
from brython_app.web.review.ledger import Ledger, decimal
from tests.support.records import record, stored
from tests.support.sites import CALENDAR, TODAY


def open_progress(page):
    page.press("results")
    page.visible("#results")
    page.press("progress")
    page.wait_for("#progress-body[aria-busy=false]")


def test_older_games_are_worked_out_once_and_their_mistakes_can_be_retried(page):
    records = {number: record(number, 7 - number) for number in range(1, 6)}
    page.store(stored(records | {TODAY: record(TODAY, 2, None)}))
    page.open()
    assert not [path for path in page.host.requests if "worker" in path or "progress" in path]
    open_progress(page)
    ledgers = [Ledger(worth(CALENDAR.code(n), one["guesses"])) for n, one in records.items()]
    assert page.values("data-worth") == [decimal(ledger.worth) for ledger in ledgers]
    assert page.text("#trend").startswith("You’re improving: your last 2 games")
    assert page.text("#worth-chart .unseen").startswith("Puzzle 1: won in 6 tries, worth ")
    assert not page.shown("#key-lost")
    before = page.storage()
    page.click("#mistakes button")
    page.visible("#retry .row")
    page.click("#retry .dialog-head button")
    page.press("close")
    assert page.shown("#results")
    assert page.storage() == before
    page.host.answer_with("/worker.", "503 Service Unavailable")
    page.cdp("Network.clearBrowserCache")
    open_progress(page.reload())
    assert len(page.values("data-worth")) == 5


def test_the_key_explains_the_mark_of_a_lost_game(page):
    page.store(stored({1: record(1, 4), 2: record(2, 8, "lost")}))
    open_progress(page.open())
    assert (len(page.shown("#worth-chart [data-lost]")), page.visible("#key-lost").text) == (
        1,
        "Lost",
    )


def test_it_reads_well_with_no_game_and_with_one(page):
    open_progress(page.open())
    assert (page.text("#trend")[:19], page.shown("#worth-figure")) == ("Finish a daily game", [])
    page.open().try_rows("1122", "3344", "1536", "1135")
    page.visible("#results")
    page.wait_for_text("#verdict", "worth 4.68")
    page.press("progress")
    page.wait_for_text("#trend", "Your first game was worth 4.68 tries.")
