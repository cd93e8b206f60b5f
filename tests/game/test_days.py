"""Which puzzle opens, and days in a row."""

import pytest

from brython_app.game.days import (
    PuzzleError,
    latest_unplayed,
    puzzle_to_open,
    unfinished_near,
)
from brython_app.game.stats import days_in_a_row
from brython_app.game.store import Shelf
from tests.support.records import FakeStorage, record, store_on, stored
from tests.support.sites import CALENDAR, NOON, milliseconds


def shelf_of(records):
    return Shelf(store_on(FakeStorage(stored(records))), CALENDAR)


@pytest.mark.parametrize("today", [359, -2192])
def test_a_game_that_is_begun_always_opens(today):
    shelf = shelf_of({360: record(360, 1, None)})
    assert puzzle_to_open("360", today, shelf) == 360
    with pytest.raises(PuzzleError):
        puzzle_to_open("361", today, shelf)


@pytest.mark.parametrize("text", ["300.", "300).", "300/", "300 ", "300?utm_source=chat", "300”"])
def test_what_a_chat_app_adds_to_a_link_is_passed_over(text):
    assert puzzle_to_open(text, 359, shelf_of({})) == 300


@pytest.mark.parametrize("text", ["360", "0", "-3", "abc", "9" * 400, "", "1.5", "٣", "3x"])
def test_a_link_to_no_puzzle_is_refused_in_few_words(text):
    with pytest.raises(PuzzleError) as refusal:
        puzzle_to_open(text, 359, shelf_of({}))
    assert "359" in str(refusal.value)
    assert len(str(refusal.value)) < 100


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
