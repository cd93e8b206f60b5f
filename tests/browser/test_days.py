"""Time zones, midnight, wrong clocks, and a function that is away."""

import json

import pytest

from tests.support.links import challenge
from tests.support.records import record, stored
from tests.support.sites import CALENDAR, NOON, TODAY


def open_at(page, moment, path="", function_too=True):
    page.open("404.html", ready=False).set_time(moment, function_too)
    return page.open(path)


@pytest.mark.parametrize(
    ("zone", "moment", "number", "has_function"),
    [
        ("Europe/Rome", "2026-03-29T00:30+01:00", 88, True),
        ("Europe/Rome", "2026-03-30T00:30+02:00", 89, False),
        ("Pacific/Kiritimati", "2026-12-26T00:30+14:00", 360, True),
        ("Pacific/Pago_Pago", "2026-12-24T23:30-11:00", 358, False),
        ("Asia/Kathmandu", "2026-12-25T00:05+05:45", 359, True),
    ],
)
def test_the_number_follows_the_local_date(page, zone, moment, number, has_function):
    if not has_function:
        page.host.answer_with("/api/", "200 OK", "<h1>Sign in to the Wi-Fi</h1>")
    page.set_zone(zone)
    open_at(page, moment).js("return enigma.asked")
    assert page.puzzle() == number


def test_the_countdown_allows_for_a_clock_change(page):
    page.set_zone("Europe/Rome")
    open_at(page, "2026-03-29T00:30+01:00").press("results")
    assert page.visible("#countdown").text.startswith("Next code in 22 h ")


def test_a_game_across_midnight_keeps_its_puzzle(page):
    page.store(stored({358: record(358, 3)}))
    open_at(page, "2026-12-25T23:58Z").try_rows("1356")
    page.set_time("2026-12-26T00:03Z")
    page.visible("#new-day")
    page.reload().try_rows(CALENDAR.code(TODAY))
    assert page.shown("#new-day")
    assert page.driver.current_url == page.host.url()
    page.visible("#results")
    assert (page.record(TODAY)["outcome"], page.text("#stat-streak")) == ("won", "2")
    assert page.record(TODAY)["zone"] == 0
    assert page.text("[data-share-text]").endswith("?n=359")
    page.click("#week [aria-current]")
    page.wait_for('html[data-ready] [data-puzzle="360"]')
    assert (page.guesses(), page.row()) == ([], "....")


@pytest.mark.parametrize(
    ("guesses", "shown"), [([], 360), ([CALENDAR.code(TODAY)], 360), (["1356"], 359)]
)
def test_a_tab_left_open_overnight(page, guesses, shown):
    page.open().try_rows(*guesses)
    page.set_hidden(True)
    page.set_time("2026-12-26T08:00Z")
    page.set_hidden(False)
    assert (page.puzzle(), bool(page.shown("#new-day"))) == (shown, shown == 359)


@pytest.mark.parametrize("moment", ["2025-12-25T12:00Z", "2027-12-25T12:00Z"])
@pytest.mark.parametrize("is_late", [False, True])
def test_a_device_that_is_a_year_off_gets_the_real_puzzle(page, moment, is_late):
    gate = page.host.hold("/api/" if is_late else "/never/")
    open_at(page, moment, function_too=False)
    gate.set()
    page.wait_for(f'[data-puzzle="{TODAY}"]')
    page.try_rows(CALENDAR.code(TODAY))
    assert page.outcome() == "won"


def test_a_late_answer_is_only_offered_beside_a_game_under_way(page):
    gate = page.host.hold("/api/")
    open_at(page, "2026-06-01T12:00Z", function_too=False).try_rows("1356")
    gate.set()
    assert "#359" in page.visible("#new-day").text
    assert (page.puzzle(), page.guesses()) == (152, ["1356"])


@pytest.mark.parametrize("fault", ["slow", "down", "nonsense"])
def test_the_game_does_not_need_the_function(page, fault):
    gate = page.host.hold("/api/")
    if fault == "down":
        page.expected_errors.append("503")
        page.host.answer_with("/api/", "503 Service Unavailable")
    elif fault == "nonsense":
        page.host.answer_with(
            "/api/", "200 OK", json.dumps({"number": "x", "seed": [], "next_at": 1})
        )
    page.open().try_rows(CALENDAR.code(TODAY))
    gate.set()
    page.js("return enigma.asked")
    assert (page.puzzle(), page.outcome()) == (TODAY, "won")


def test_a_link_opens_however_mail_has_escaped_it(page):
    for link in ("?n=300.", "?from=mail&amp;n=300", "?n%3D300"):
        assert page.open(link).puzzle() == 300
    page.open(challenge("1135").replace("=", "%3D") + "&amp;tries=4").try_rows("1135")
    assert page.outcome() == "won"
    assert page.js("return enigma.unescaped('a%253D1&amp;amp;b=5%')") == "a=1&b=5%"


def test_a_link_to_no_puzzle(page):
    page.open("?n=<img src=x onerror=alert(1)>")
    assert "359" in page.visible("#no-puzzle-cause").text
    assert not page.shown("[data-board]") + page.all("#no-puzzle img")
    page.click("#to-today")
    assert page.puzzle() == TODAY


@pytest.mark.parametrize("day", ["2025-12-01", "2025-12-31"])
def test_before_the_launch_the_page_says_when_play_starts(page, day):
    page.expected_errors.append("api/today")
    open_at(page, day + "T12:00Z")
    assert page.visible("#no-puzzle-cause").text == "Play starts on January 1, 2026."
    page.open("archive/")
    assert page.text("#archive-words") == "Play starts on January 1, 2026."


def test_the_archive_and_the_week_strip_follow_midnight(page):
    page.open("?n=358").keys("1")
    page.press("results")
    page.visible("#results")
    page.set_time("2026-12-26T00:01Z")
    page.wait_for('#week [aria-current][aria-label*="puzzle 360"]')
    page.open("archive/").set_time("2026-12-27T00:01Z")
    page.wait_for('#months [aria-current][aria-label*="puzzle 361"]')


def test_a_cached_answers_age_counts_and_the_new_day_comes(page):
    puzzle = {"number": TODAY, "date": "2026-12-25", "seed": CALENDAR.seed(TODAY)}
    body = json.dumps(puzzle | {"next_at": "2026-12-26T00:00:00Z"}).encode()
    age = 86397

    def cache(environ, start_response):
        start_response("200 OK", [("Date", "Fri, 25 Dec 2026 00:00:01 GMT"), ("Age", str(age))])
        return [body]

    page.host.overrides["/api/"] = cache
    open_at(page, "2026-12-26T00:00:03Z").js("return enigma.asked")
    age += 3  # The page asks again on the new day, and time has passed for the cache too.
    page.let_pass(3)
    page.wait_for('[data-puzzle="360"]')


def test_an_answer_from_just_before_midnight_is_asked_for_again(page):
    def late(environ, start_response):
        page.host.overrides.clear()
        page.host.set_time("2026-12-25T23:59:00Z")
        body = page.host.app()(environ, lambda *_: None)
        page.host.set_time("2026-12-26T00:00:01Z")
        start_response("200 OK", [("Date", "Sat, 26 Dec 2026 00:00:00 GMT")])
        return body

    page.host.overrides["/api/"] = late
    open_at(page, "2027-06-01T12:00Z", function_too=False).wait_for('[data-puzzle="360"]')


def test_a_clock_that_is_mended_while_the_function_is_down_gives_today(page):
    open_at(page, "2026-11-25T12:00Z", function_too=False).wait_for(f'[data-puzzle="{TODAY}"]')
    page.host.answer_with("/api/", "200 OK", "<html>")
    page.set_time(NOON)
    page.set_hidden(False)
    assert page.puzzle() == TODAY


def test_a_clock_set_to_before_the_launch_offers_nothing_and_keeps_the_game(page):
    page.host.answer_with("/api/", "200 OK", "<html>")
    page.open().try_rows("1356")
    page.set_time("2020-01-01T12:00Z")
    page.set_hidden(False)
    assert page.shown("#new-day") == []
    assert (page.reload().guesses(), page.shown("#new-day")) == (["1356"], [])


def test_a_game_begun_before_a_flight_west_opens_and_is_offered(page):
    page.store(stored({360: record(360, 2, None)}))
    assert "#360 unfinished" in page.open().visible("#new-day").text
    page.click("#new-day a")
    page.wait_for('html[data-ready] [data-puzzle="360"]')
    assert len(page.guesses()) == 2


def test_a_new_tab_after_midnight_offers_the_game_under_way(page, new_tab):
    page.open().try_rows("1356")
    other = open_at(new_tab(), "2026-12-26T00:05Z")
    assert (other.puzzle(), other.values("href", "#new-day a")) == (360, ["./?n=359"])
    assert other.shown("#new-day")


def test_results_open_at_midnight_say_that_a_new_code_is_out(page):
    open_at(page, "2026-12-25T23:58Z").try_rows(CALENDAR.code(TODAY))
    page.visible("#countdown")
    page.set_time("2026-12-26T00:00:03Z")
    page.wait_for_text("#new-code", "A new code is out")
    assert page.shown("#countdown") == []
    page.click("#next-step")
    page.wait_for('html[data-ready] [data-puzzle="360"]')
