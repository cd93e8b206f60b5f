"""The results screen."""

import pytest

from tests.support.records import misses, record, stored
from tests.support.sites import CALENDAR, NOON, TODAY, milliseconds

CODE = CALENDAR.code(TODAY)


def figures(page, *names):
    page.visible("#results")
    return [page.text("#stat-" + name) for name in names]


def test_a_win_leads_with_its_pins_and_share_and_never_shows_the_code(page):
    yesterday = record(358, 3, started=milliseconds(NOON) - 86_400_000)
    page.store(stored({358: yesterday, 300: record(300, 3, started=milliseconds(NOON) - 99_000)}))
    page.phone().open().try_rows("1356", CODE)
    assert figures(page, "days", "streak", "played") == ["2", "3", "3"]
    assert page.values("data-pin", "#result-pins .pin")[:5] == [
        *("solid", "open", "open", "empty", "solid")
    ]
    assert page.shown("#results .peg, #results [data-action=challenge]") == []
    is_in_view = "return arguments[0].getBoundingClientRect().bottom <= innerHeight"
    assert all(
        page.js(is_in_view, page.visible(one)) for one in ("[data-action=share]", "#next-step")
    )
    assert page.visible("#share-text").size["height"] <= 2
    page.press("show-text")
    assert page.visible("#share-text").size["height"] > 40
    page.click("#next-step")
    page.wait_for('html[data-ready] [data-puzzle="357"]')


def test_a_loss_says_so_and_shows_the_code(page):
    page.open().try_rows(*misses(TODAY, 8))
    assert page.visible("#result-loss").text.startswith("You used all 8 tries. The code was")
    assert "".join(page.values("data-color", "#result-code .peg")) == CODE


def test_fewest_tries_and_the_fastest_win_are_figures_of_their_own(page):
    page.store(stored({1: record(1, 3, elapsed=300_000), 2: record(2, 7, elapsed=45_000)}))
    page.open().press("results")
    assert figures(page, "best", "fastest", "average", "time") == ["3", "0:45", "5.0", "2:52"]
    labels = [page.text(f"dt:has(+ #stat-{name})") for name in ("best", "fastest")]
    assert (labels, page.shown("#next-step")) == (["Fewest tries", "Fastest win"], [])


@pytest.mark.parametrize(
    ("records", "path", "words"),
    [
        ({}, "?n=5", "Play today’s code"),
        ({3: 3}, "", "Play yesterday’s code"),
        ({3: 3, 2: None}, "", "Finish code #2"),
        ({3: 3, 2: 3, 1: 3}, "", "Play a practice code"),
    ],
)
def test_there_is_one_next_thing_to_do(page, records, path, words):
    page.store(stored({n: record(n, 3, "won" if won else None) for n, won in records.items()}))
    if not path:
        page.set_time("2026-01-03T12:00Z")
    page.open(path).press("results")
    assert page.visible("#next-step").text == words


def test_a_past_day_can_be_sent_as_a_challenge_with_its_score(page):
    page.open("?n=300").try_rows("1111", "2222", CALENDAR.code(300))
    page.visible("#results")
    page.press("challenge")
    assert page.text("#challenge-words") == "I cracked this code in 3 tries. Can you beat that?"
    page.open(page.text("#challenge-link").removeprefix(page.host.url()))
    assert "They took 3 tries" in page.text("#message")
    page.try_rows("1111", CALENDAR.code(300))
    assert page.visible("#comparison").text == "You: 2 tries. Your friend: 3 tries. You win!"
    for shown in (0, 1):
        page.click(".score")
        assert len(page.shown("#comparison")) == shown


def test_results_that_cannot_load_say_so_and_can_be_tried_again(page):
    page.expected_errors += ["503", "/results."]
    page.host.answer_with("/results.", "503 Service Unavailable")
    page.open().try_rows(CODE)
    page.visible("#no-results")
    page.host.overrides.clear()
    page.click("#no-results button")
    assert figures(page, "cracked") == ["1"]


def test_a_record_that_cannot_be_read_is_owned_up_to_and_the_rest_count(page):
    page.store(stored({number: record(number, 3) for number in (1, 2, 3)}))
    page.open().js(
        """const getItem = Storage.prototype.getItem;
        Storage.prototype.getItem = function (key) {
            if (key.endsWith(":2")) throw new DOMException();
            return getItem.call(this, key);
        }"""
    )
    page.press("results")
    assert (figures(page, "cracked"), len(page.shown("#results-unread"))) == (["2"], 1)


def test_a_code_that_is_still_today_for_someone_is_no_challenge(page):
    page.store(stored({358: record(358, 3)}))
    page.set_time("2026-12-25T11:00Z")
    page.open("?n=358").press("results")
    page.visible("#this-game")
    assert page.shown("[data-action=challenge]") == []
