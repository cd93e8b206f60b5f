"""The daily riddle's page. `tests/web/test_riddle_controls.py` has its moves."""

import json

import pytest
from selenium.webdriver import Keys

from brython_app.game.riddle import DailyRiddles
from tests.support.history import released_files_in_ci, run_in
from tests.support.sites import CALENDAR, TODAY

RIDDLES = DailyRiddles(None, CALENDAR)
RIDDLE = RIDDLES.blank(TODAY)
STRUCK = "#spot-notes [aria-pressed=true]"
BOTTOM = "return arguments[0].getBoundingClientRect().bottom"
# All that its pages count: the puzzles with anything stored, and the games of other calendars.
GAMES_IN_STORAGE = """from brython_app.game.store import DailyGames
from tests.support.records import CALENDAR, FakeStorage, store_on
dailies = DailyGames(store_on(FakeStorage(given)), CALENDAR)
result = dailies.numbers(), dailies.foreign_games()"""


def wrong(riddle, count):
    return [row for row in ("1111", "2222", "3333", "4444") if row != riddle.code][:count]


def test_notes_a_hint_and_a_slip_on_the_way_to_a_solved_riddle(page):
    page.phone().open("riddle/")
    assert (page.puzzle(), page.values("data-level")) == (TODAY, ["medium"])
    rows = zip(page.guesses(), page.values("data-score"), strict=True)
    assert list(rows) == [(guess, f"{black},{white}") for guess, (black, white) in RIDDLE.given]
    absent = next(color for color in "123456" if color not in RIDDLE.code)
    page.tap("#given .spot", times=2)
    page.tap(f"#spot-notes [data-strike='{absent}']")
    page.keys("x", absent, "x")
    assert len(page.all(STRUCK)) == 4
    page.press("undo")
    assert (len(page.reload().all(STRUCK)), page.values("data-mark")) == (1, ["ringed"])
    page.tap("#given .spot")

    page.press("hint")
    page.visible("#proof[open] [data-marked]")
    assert page.shown("[data-action=proof-next]") == []
    page.keys(Keys.ESCAPE)
    page.try_rows(*wrong(RIDDLE, 1))
    assert (len(page.all("#given [data-marked]")), "Slip 1 of 3" in page.text("#message")) == (
        1,
        True,
    )
    assert page.js(BOTTOM, page.visible("[data-action=try]")) <= 640
    page.try_rows(RIDDLE.code)
    assert page.outcome() == "won"
    first, second, address = page.text("[data-share-text]").split("\n")
    assert (first[:30], second) == ("Enigma riddle #359 / Medium / ", "1 slip · 1 hint")
    assert page.host.url("riddle/").endswith(address)
    assert page.visible("#next-step").text == "Play today’s code"
    page.press("proof")
    page.visible("[data-action=proof-next]")
    page.open().try_rows(CALENDAR.code(TODAY))
    assert page.visible("#next-step").text == "Play a practice code"
    assert page.text("#stat-cracked") == "1"


@pytest.mark.parametrize("slips", [0, 3])
def test_a_past_riddle_opens_from_the_archive_and_ends_in_its_proof(page, slips):
    page.open("archive/").click("#kinds [value='riddle/']")
    page.click(".day[href$='riddle/?n=355']")
    page.wait_for("html[data-ready] [data-level=easy]")
    page.try_rows(*wrong(RIDDLES.blank(355), slips))
    if not slips:
        page.press("ask-give-up")
        page.press("give-up")
    page.visible("[data-action=proof-next]")
    assert (page.reload().outcome(), page.row()) == ("lost", RIDDLES.blank(355).code)
    assert page.visible("#code-label").text == "The code"
    page.open("archive/?of=riddles")
    assert page.values("data-status", ".day[href$='n=355']") == ["lost"]


def test_midnight_brings_the_new_riddle_unless_this_one_is_begun(page):
    page.open("riddle/").set_time("2026-12-26T00:00:05Z")
    page.wait_for(f"[data-puzzle='{TODAY + 1}'][data-level=hard]")
    page.keys("1")
    page.set_time("2026-12-27T00:00:05Z")
    page.visible("#new-day")
    assert (page.reload().puzzle(), page.row()) == (TODAY + 1, "1...")
    assert "still to come" in page.open("riddle/?n=999").visible("#no-puzzle").text


def test_a_wrong_date_leaves_no_record_and_the_timer_runs_before_the_first_move(page):
    gate = page.host.hold("/api/")
    page.set_time("2027-12-25T12:00:00Z", function_too=False)
    assert page.open("riddle/").puzzle() == TODAY + 365
    gate.set()
    page.until(lambda: list(page.storage()) == ["enigma:" + RIDDLES.key(TODAY)])
    page.let_pass(61)
    page.wait_for_text("#timer", "1:0")


def test_riddles_are_exported_and_release_2_0_sees_nothing_damaged(page):
    page.open("riddle/").try_rows(RIDDLE.code)
    assert "1 riddle" in page.open("records/").text("#held")
    page.press("copy")
    export = json.loads(page.visible("#export-text").get_property("value"))
    assert [one["outcome"] for one in export["riddles"]] == ["won"]
    assert run_in("2.0", GAMES_IN_STORAGE, page.storage()) == ([], 0)


def test_the_pages_of_release_2_0_open_beside_a_solved_riddle(page):
    earlier = released_files_in_ci("2.0")
    page.open("riddle/").try_rows(RIDDLE.code)
    page.host.files = earlier
    page.cdp("Network.clearBrowserCache")
    assert page.open("records/").text("#held") == "This browser holds 0 daily games."
    assert page.open().guesses() == []
