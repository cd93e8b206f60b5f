"""What is stored, through reloads, second tabs and faults."""

import json

import pytest

from tests.support.records import record, record_key, stored
from tests.support.sites import CALENDAR, ROOT, TODAY

CODE = CALENDAR.code(TODAY)


def minutes(page):
    return int(page.text("#timer").split(":")[0])


def test_a_reload_in_mid_row_keeps_rows_pegs_locks_and_time(page):
    page.open().try_rows("1356")
    page.keys("2l4")
    page.let_pass(600)
    page.reload()
    assert (page.guesses(), page.row(), page.locks(), minutes(page)) == (
        ["1356"],
        "24..",
        "2...",
        10,
    )


def test_the_timer_does_not_run_before_the_first_peg_or_while_hidden(page):
    page.open().let_pass(600)
    page.keys("1")
    page.set_hidden(True)
    page.let_pass(20 * 60)
    page.set_hidden(False)
    page.let_pass(5 * 60)
    page.keys("2")
    assert minutes(page) == 5


def test_two_tabs_on_one_puzzle_see_each_others_tries(page, new_tab):
    page.open().try_rows("1356")
    other = new_tab().open()
    other.try_rows("2222")
    page.front().until(lambda: page.guesses() == ["1356", "2222"])
    page.try_rows(CODE)
    other.front().until(lambda: other.outcome() == "won")
    assert other.reload().guesses() == ["1356", "2222", CODE]


def test_two_tabs_on_two_puzzles_both_count(page, new_tab):
    page.open().try_rows("1356")
    new_tab().open("?n=10").try_rows(CALENDAR.code(10))
    page.front().until(lambda: record_key(10) in page.storage())
    page.try_rows(CODE)
    page.visible("#results")
    assert page.text("#stat-streak") == "2"


@pytest.mark.parametrize(
    "fault",
    [
        "Object.defineProperty(window, 'localStorage', {get() { throw new DOMException() }})",
        """for (let size = 1 << 23, n = 0; size; ) {
            try { localStorage.setItem(n++, 'x'.repeat(size)) } catch { size >>= 1 }
        }""",
    ],
    ids=["blocked", "full"],
)
def test_the_game_plays_on_when_it_cannot_save(page, fault):
    page.before_load(fault)
    page.open().try_rows("1356")
    assert "cannot save" in page.visible("#refused").text
    page.try_rows(CODE)
    page.visible("#results")
    assert (page.guesses(), page.outcome()) == (["1356", CODE], "won")
    assert [page.text(f"#stat-{name}") for name in ("cracked", "days")] == ["1", "1 day in a row"]
    assert page.shown("#results-unsaved")
    for path in ("archive/", "practice/", "records/", "solver/"):
        assert not page.open(path).shown(".failure")
    assert bool(page.open("archive/").shown("#unread")) == ("defineProperty" in fault)


def test_unreadable_records_are_left_as_they_are_and_the_rest_count(page):
    texts = [
        "{",
        "null",
        "1.5",
        '{"version":1}',
        '{"ob_type":1,"$kw":2}',
        '{"__proto__":null,"hasOwnProperty":0}',
    ]
    unreadable = {record_key(TODAY - 1 - age): text for age, text in enumerate(texts)}
    unreadable[record_key(TODAY)] = json.dumps(record(TODAY, 2) | {"version": 2})
    unreadable[record_key(9)] = json.dumps(record(9, 8, "lost") | {"outcome": "won"})
    page.store(
        unreadable
        | stored({1: record(1, 3), 2: record(2, 3)})
        | {"enigma:ffffffff:3": json.dumps(record(3, 3))}
    )
    page.open().try_rows(CODE)
    page.visible("#results")
    assert page.text("#stat-cracked") == "3"
    assert page.shown("#unreadable")
    assert "8 more cannot be read" in page.open("records/").text("#held")
    assert unreadable.items() <= page.storage().items()


def test_what_format_1_stored_opens_whole(page):
    page.store(json.loads((ROOT / "tests/fixtures/storage-1.json").read_text()))
    page.open().press("results")
    page.visible("#results")
    assert (page.guesses(), page.row(), page.locks()) == (["1122"], "13..", "1...")
    assert [page.text(f"#stat-{name}") for name in ("cracked", "streak")] == ["3", "1"]
    assert page.values("data-theme") == ["dark"]
    assert page.open("practice/").guesses() == ["1122"]
    assert page.open("solver/").values("aria-label", "[data-pick]")[:2] == ["Black, 1", "White, 2"]


def test_the_archive_shows_every_day_with_its_result(page):
    page.store(
        stored({359: record(359, 4), 358: record(358, 8, "lost"), 357: record(357, 2, None)})
    )
    page.open("archive/").until(lambda: "/api/archive" in page.host.requests)
    labels = page.values("aria-label", "#months a")
    assert len(set(labels)) == TODAY
    assert labels[21:25] == [
        "Tuesday, December 22, 2026, puzzle 356: unplayed",
        "Wednesday, December 23, 2026, puzzle 357: under way",
        "Thursday, December 24, 2026, puzzle 358: lost",
        "Friday, December 25, 2026, puzzle 359: won in 4 tries",
    ]
    page.click("#unplayed")
    assert page.puzzle() == 356


def test_the_archive_pages_by_year_with_or_without_the_function(page):
    page.open("archive/").set_time("2028-03-01T12:00Z")
    assert len(page.reload().all("#months a")) == 61
    page.host.answer_with("/api/", "200 OK", "<html>")
    page.choose("#year", "2027")
    assert len(page.all("#months a")) == 365
    page.click("#months a")
    assert page.ready().puzzle() == 700
    page.press("results")
    page.click("#results a[href*=archive]")
    page.wait_for_text("#months h2", "December 2027")


def test_reads_that_start_to_throw_cost_no_try(page):
    page.open().try_rows("1111", "2222", "3333")
    page.js(
        """window.getItem = Storage.prototype.getItem;
        Storage.prototype.getItem = () => { throw new DOMException() }"""
    )
    page.try_rows("4444")
    assert (len(page.guesses()), len(page.record(TODAY)["guesses"])) == (4, 3)
    assert page.shown("#refused")
    page.js("Storage.prototype.getItem = getItem")
    page.keys("5")
    assert (len(page.record(TODAY)["guesses"]), page.shown("#refused")) == (4, [])


def test_extra_fields_with_huge_numbers_do_no_harm(page):
    extra = {"x": 1e21}
    page.store(stored({1: record(1, 3) | extra}) | {"enigma:settings": json.dumps(extra)})
    page.open("records/").press("copy")
    assert len(json.loads(page.visible("#export-text").get_property("value"))["records"]) == 1
    page.press("settings")
    page.click("[name=timer]")
    assert json.loads(page.storage()["enigma:settings"]) == extra | {"timer": "off"}
