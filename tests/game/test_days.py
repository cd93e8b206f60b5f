"""The time by the function's answer, which puzzle opens, and days in a row."""

import pytest

from brython_app.game.days import (
    PuzzleError,
    correction_after,
    latest_unplayed,
    moment_of_answer,
    puzzle_to_open,
    unfinished_near,
)
from brython_app.game.stats import days_in_a_row
from brython_app.game.store import Shelf
from brython_app.rules.dates import DAY_MS
from tests.support.records import FakeStorage, record, store_on, stored
from tests.support.sites import CALENDAR, NOON, milliseconds

HOUR = 3_600_000
MIDNIGHT = milliseconds("2026-12-26T00:00Z")
MORNING = MIDNIGHT - 18 * HOUR


@pytest.mark.parametrize(
    ("device", "date", "age", "moment"),
    [
        (MORNING + DAY_MS + 5000, MORNING, DAY_MS, MORNING + DAY_MS),
        (0, MORNING, HOUR, MORNING + HOUR),
        (0, MORNING, 0, MORNING),
        (MIDNIGHT - HOUR, MIDNIGHT - HOUR, 10 * HOUR, MIDNIGHT - HOUR),
    ],
    ids=["stale", "cached", "fresh", "a cache that renews Date"],
)
def test_the_age_of_an_answer_counts(device, date, age, moment):
    assert moment_of_answer(device, date, age, MIDNIGHT) == moment


@pytest.mark.parametrize(
    ("jump", "correction", "after"),
    [
        (30 * DAY_MS + HOUR, 30 * DAY_MS, 0),
        (-365 * DAY_MS, -365 * DAY_MS, 0),
        (9 * HOUR, 30 * DAY_MS, 30 * DAY_MS),
        (9 * HOUR, DAY_MS, DAY_MS),
        (-DAY_MS, 30 * DAY_MS, 31 * DAY_MS),
    ],
    ids=["slow, mended", "fast, mended", "asleep", "a day slow, asleep", "set further back"],
)
def test_a_correction_ends_when_the_clock_is_mended(jump, correction, after):
    assert correction_after(jump, correction) == after


def shelf_of(records):
    return Shelf(store_on(FakeStorage(stored(records))), CALENDAR)


@pytest.mark.parametrize("today", [359, -2192])
def test_a_game_that_is_begun_always_opens(today):
    shelf = shelf_of({360: record(360, 1, None)})
    assert puzzle_to_open("360", today, shelf) == 360
    with pytest.raises(PuzzleError):
        puzzle_to_open("361", today, shelf)


def test_what_is_left_to_play():
    shelf = shelf_of({1: record(1, 3), 2: record(2, 1, None), 4: record(4, 3)})
    assert [unfinished_near(today, shelf) for today in (1, 2, 3, 5)] == [2, None, 2, None]
    assert [latest_unplayed(today, shelf) for today in (2, 4)] == [None, 3]


def finished_at(moments, outcome="won"):
    return [
        record(number, 8, outcome, milliseconds(moment), 0) | {"number": number}
        for number, moment in moments.items()
    ]


@pytest.mark.parametrize(
    ("moments", "now", "days"),
    [
        ({}, NOON, 0),
        ({358: "2026-12-24T08:00Z", 359: "2026-12-25T08:00Z"}, NOON, 2),
        ({357: "2026-12-23T08:00Z", 358: "2026-12-24T08:00Z"}, NOON, 2),
        ({356: "2026-12-22T08:00Z", 357: "2026-12-23T08:00Z"}, NOON, 0),
        ({357: "2026-12-23T08:00Z", 359: "2026-12-25T08:00Z"}, NOON, 1),
        ({357: "2026-12-25T08:00Z", 358: "2026-12-24T08:00Z", 359: NOON}, NOON, 2),
        ({358: "2026-12-25T00:03Z", 359: NOON}, NOON, 2),
        ({358: "2026-12-24T00:10+14:00", 359: "2026-12-25T23:50-11:00"}, "2026-12-26T11:00Z", 2),
        ({359: "2026-12-25T08:00Z", 360: "2026-12-26T00:30+13:00"}, NOON, 2),
        ({358: "2026-12-24T20:00-08:00", 360: "2026-12-26T19:00+11:00"}, "2026-12-26T09:00Z", 2),
        ({87: "2026-03-28T23:30+01:00", 88: "2026-03-29T23:30+02:00"}, "2026-03-30T09:00Z", 2),
        ({359: "2026-12-25T08:00Z", 724: "2027-12-25T08:00Z"}, NOON, 1),
    ],
    ids=[
        *("none", "to today", "today still to play", "a day missed", "a gap", "from the archive"),
        *(
            "just past midnight",
            "far east to far west",
            "flown back a day",
            "over the date line",
            "summer time",
        ),
        "a clock that was a year fast",
    ],
)
@pytest.mark.parametrize("outcome", ["won", "lost"])
def test_days_in_a_row(moments, now, days, outcome):
    assert days_in_a_row(finished_at(moments, outcome), CALENDAR, milliseconds(now)) == days


def test_an_unfinished_game_is_no_day_in_the_row():
    records = [*finished_at({358: "2026-12-24T08:00Z"}), record(359, 2, None) | {"number": 359}]
    assert days_in_a_row(records, CALENDAR, milliseconds(NOON)) == 1
