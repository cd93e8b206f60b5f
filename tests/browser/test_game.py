"""Whole games, and the ways of making a move."""

import json

import pytest
from selenium.webdriver import ActionChains, Keys

from tests.support import oracle
from tests.support.page import spot
from tests.support.records import misses, record, stored
from tests.support.sites import CALENDAR, ROOT, TODAY

CODE = CALENDAR.code(TODAY)


def stats(page):
    page.visible("#results")
    return [page.text(f"#stat-{name}") for name in ("best", "average", "cracked", "streak")]


def test_a_win_by_touch(page):
    page.phone().open()
    for guess in ("1356", CODE):
        for color in guess:
            page.tap(f'[data-pick="{color}"]')
        page.tap("[data-action=try]")
    assert page.values("data-score") == ["{},{}".format(*oracle.score(CODE, "1356")), "4,0"]
    assert page.values("data-pin", "[data-guess='1356'] .pin") == ["solid", "open", "open", "empty"]
    assert page.outcome() == "won"
    assert stats(page) == ["2", "2.0", "1", "1"]
    assert "/api/today" in page.host.requests


def test_a_loss_reveals_the_code_and_cannot_be_replayed(page):
    page.store(stored({1: record(1, 3), 2: record(2, 4)}))
    page.open().try_rows(*misses(TODAY, 8))
    assert stats(page) == ["3", "3.5", "2", "0"]
    assert page.text("[data-share-text]").startswith(f"Enigma #{TODAY} / ❌ 0:")
    page.reload().try_rows(CODE)
    assert (page.outcome(), len(page.guesses())) == ("lost", 8)
    assert "".join(page.values("data-color", "#ending-code .peg")) == CODE


def test_a_win_with_tab_and_enter_alone(page):
    def reach_and_press(selector):
        for _ in range(60):
            if page.js("return document.activeElement.matches(arguments[0])", selector):
                assert (
                    page.js("return getComputedStyle(document.activeElement).outlineStyle")
                    != "none"
                )
                return page.keys(Keys.ENTER)
            page.keys(Keys.TAB)
        return pytest.fail(f"Tab never reaches {selector}")

    page.open()
    reach_and_press(f'[data-pick="{CODE[0]}"]')
    reach_and_press("[data-action=lock]")
    reach_and_press(spot(1, 1))
    assert page.locks() == CODE[0] + "..."
    for color in CODE[1:]:
        reach_and_press(f'[data-pick="{color}"]')
    reach_and_press("[data-action=try]")
    assert page.outcome() == "won"


def test_the_browser_has_the_pinned_codes(page):
    page.open()
    page.set_time("2060-01-01T12:00:00Z")
    for puzzle in json.loads((ROOT / "tests/fixtures/puzzles.json").read_text()):
        page.open(f"?n={puzzle['number']}").try_rows(puzzle["code"])
        assert (page.puzzle(), page.outcome()) == (puzzle["number"], "won")


def test_selecting_deleting_and_notes(page):
    page.open().keys("12")
    page.click(spot(1, 4))
    page.click('[data-pick="5"]')
    page.press("try")
    assert (page.row(), page.text("#message")) == ("12.5", "Fill all 4 spots first.")
    page.press("delete")
    page.press("notes")
    page.click('[data-pick="6"]')
    page.press("notes")
    page.keys("6")
    assert (page.row(), page.values("data-pick", "[data-crossed]")) == ("126.", ["6"])


def test_a_double_tap_locks_and_unlocks_without_zooming(page):
    page.phone().open().try_rows("1356", "2256")
    page.keys("44")
    page.tap(spot(1, 2), times=2)
    assert (page.row(), page.locks()) == ("43..", ".3..")
    page.tap(spot(2, 2), times=2)
    page.tap(spot(1, 3), times=2)
    assert (page.row(), page.locks()) == ("425.", ".25.")
    page.tap(spot(2, 3), times=2)
    assert (page.row(), page.locks()) == ("425.", ".2..")
    page.tap(spot(3, 1), times=2)
    assert page.locks() == "42.."
    assert page.js("return visualViewport.scale") == 1


def test_two_fast_taps_on_a_color_are_two_pegs(page):
    page.phone().open().tap('[data-pick="3"]', times=2)
    assert (page.row(), page.locks()) == ("33..", "....")


def test_locks_by_double_click_and_by_key(page):
    page.open().try_rows("1356")
    for column in (1, 2, 3):
        ActionChains(page.driver).double_click(page.visible(spot(1, column))).perform()
    page.keys("6l", Keys.BACKSPACE, Keys.ENTER)
    assert (page.locks(), page.guesses()) == ("1356", ["1356"])
    assert "Unlock" in page.text("#message")
    page.keys(Keys.ARROW_RIGHT, Keys.ARROW_RIGHT, "l", Keys.BACKSPACE)
    assert (page.row(), page.locks()) == ("1.56", "1.56")


def test_enter_after_a_click_tries_the_row(page):
    page.open()
    for color in "1356":
        page.click(f'[data-pick="{color}"]')
    page.keys(Keys.ENTER)
    assert (page.guesses(), page.row()) == (["1356"], "....")
    page.keys("2345", Keys.TAB, Keys.ENTER)
    assert (page.guesses(), page.values("data-mode")) == (["1356"], ["notes"])


def test_french_and_russian_keys_and_the_number_pad_work_and_ctrl_does_not(page):
    page.open().js("addEventListener('keydown', event => window.taken = event.defaultPrevented)")
    page.key_event("é", "Digit2")
    page.key_event("4", "Numpad4")
    assert page.js("return taken") is True
    page.key_event("1", "Digit1", modifiers=2)
    assert (page.row(), page.js("return taken")) == ("24..", False)
    page.key_event("д", "KeyL")
    assert page.locks() == ".4.."


def test_a_screen_reader_hears_each_peg_and_each_score(page):
    page.open().keys("13")
    assert page.text("#announcer") == "green in spot 2"
    page.try_rows("56")
    assert page.text("#announcer") == "Try 1: red, green, purple, orange. 1 solid, 2 open."


def test_settings_apply_at_once_and_last(page):
    page.open().press("settings")
    for field in ("[value=dark]", "[name=symbols]", "[name=timer]", "[name=shortcuts]"):
        page.click(f"#settings {field}")
    page.reload().keys("1")
    assert page.row() == "...."
    looks = "return getComputedStyle(document.querySelector(arguments[0]), arguments[1]).visibility"
    assert page.js(looks, "#timer", None) == page.js(looks, ".palette .peg", "::before") == "hidden"
    page.open("faq/", ready=False)
    assert page.js("return getComputedStyle(document.documentElement).colorScheme") == "dark"


def test_the_week_strip_pages_back_and_opens_a_past_day(page):
    page.store(
        stored({358: record(358, 3), 357: record(357, 8, "lost"), 356: record(356, 1, None)})
    )
    page.open().press("results")
    page.visible("#results")
    assert page.values("data-status", "#week a")[3:] == ["under way", "lost", "won", "unplayed"]
    assert not page.shown("[data-action=share], [data-action=review]")
    page.press("earlier")
    page.click("#week a")
    page.wait_for('html[data-ready] [data-puzzle="346"]')
    page.try_rows(CALENDAR.code(346))
    assert stats(page)[3] == "2"
    assert page.text("[data-share-text]").endswith(f"127.0.0.1:{page.host.port}?n=346")


def test_a_past_day_says_so_and_leads_back_to_today(page):
    page.open("?n=300")
    assert page.text("#title") == "Past day #300 · Oct 27"
    assert page.text("#menu [aria-current]") == "Archive"
    page.click("#back-to-today")
    page.wait_for(f'html[data-ready] [data-puzzle="{TODAY}"]')
    assert (page.text("#menu [aria-current]"), page.shown("#back-to-today")) == ("Today", [])
