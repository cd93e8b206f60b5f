"""Days in a row. Puzzle 355 is on Monday, December 21."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from brython_app.game.run import Run
from brython_app.game.session import Session
from brython_app.game.state import Game
from brython_app.rules.dates import DAY_MS
from tests.support.records import FakeStorage, filled, record, store_on
from tests.support.sites import CALENDAR

SAT, SUN, MON, TUE, WED, THU = range(353, 359)
HOUR = 3_600_000


def game(number, day=None, hour=12, zone=0, outcome="won"):
    """Return a puzzle's record, begun at a local hour of some puzzle's day, by default its own."""
    started = CALENDAR.day_of(day or number) * DAY_MS + int(hour * HOUR) - zone * 60_000
    tries = 8 if outcome == "lost" else 2
    return {number: record(number, tries, outcome, started, HOUR) | {"zone": zone}}


def run(records, today):
    found = Run(records.get, today, CALENDAR)
    return found.days, found.catch_up


THREE = game(SAT) | game(SUN, outcome="lost") | game(MON)


@pytest.mark.parametrize(
    ("records", "today", "days", "catch_up"),
    [
        pytest.param({}, 1, 0, 0, id="none"),
        pytest.param(THREE, MON, 3, 0, id="won or lost"),
        pytest.param(THREE, TUE, 3, 0, id="today is still to play"),
        pytest.param(THREE, WED, 3, TUE, id="a day missed"),
        pytest.param(THREE | game(WED), WED, 3, TUE, id="today won, the offer stands"),
        pytest.param(THREE | game(WED) | game(TUE, WED), WED, 5, 0, id="caught up"),
        pytest.param(THREE | game(TUE, WED), WED, 4, 0, id="caught up first"),
        pytest.param(THREE | game(WED), THU, 1, 0, id="the offer has lapsed"),
        pytest.param(THREE | game(WED) | game(TUE, THU), THU, 1, 0, id="two days late"),
        pytest.param(THREE, THU, 0, 0, id="two days missed"),
        pytest.param(game(MON, hour=22) | game(WED, hour=0.5), WED, 1, TUE, id="26 hours apart"),
        pytest.param(THREE | game(TUE, hour=23.97), WED, 4, 0, id="finished after midnight"),
        pytest.param(THREE | game(TUE, outcome=None), WED, 3, TUE, id="left unfinished"),
        pytest.param(THREE, SUN, 3, 0, id="flown west"),
        pytest.param(game(MON) | game(724), MON, 1, 0, id="a clock that was a year fast"),
        pytest.param(game(1) | game(2), 2, 2, 0, id="from the launch"),
    ],
)
def test_the_run(records, today, days, catch_up):
    assert run(records, today) == (days, catch_up)


@pytest.mark.parametrize("zone", [-660, 0, 345, 840])
@pytest.mark.parametrize("hour", [0.1, 12, 23.9])
def test_a_first_visit_has_no_run_to_keep_at_any_hour_or_place(zone, hour):
    assert run(game(WED, WED, hour, zone) | game(TUE, WED, hour, zone), WED) == (1, 0)


def test_a_flight_over_the_date_line_is_a_day_to_catch_up():
    records = game(MON, MON, 20, -480) | game(WED, WED, 9, 660)
    assert run(records, WED) == (1, TUE)
    assert run(records | game(TUE, WED, 10, 660), WED) == (3, 0)


@pytest.mark.parametrize("stored", [None, "east", 841, True])
def test_a_record_with_no_sound_zone_counts_if_it_was_begun_on_its_date_anywhere(stored):
    def days(hour, zone):
        month = [game(number, hour=hour, zone=zone)[number] for number in range(MON - 19, MON + 1)]
        return run({MON - 19 + at: one | {"zone": stored} for at, one in enumerate(month)}, MON)[0]

    assert [days(20, -300), days(23.9, -720), days(0.1, 840), days(24.1, -720)] == [20, 20, 20, 0]


@pytest.mark.parametrize(("hour", "days"), [(9, 3), (23.5, 1)])
def test_a_flight_between_records_with_no_zone_keeps_the_run_that_it_did_in_1_1(hour, days):
    records = game(SUN, SUN, 20, -480) | game(MON, MON, 20, -480) | game(WED, WED, hour, 660)
    assert run({number: one | {"zone": None} for number, one in records.items()}, THU)[0] == days


def test_the_zone_of_the_first_peg_is_stored_with_the_game():
    storage, zones = FakeStorage(), iter([-480, 660])
    blank = Game(CALENDAR.code(1))
    session = Session(store_on(storage), "game", blank, lambda: 0, lambda: 0, lambda: next(zones))
    for color in "12":
        session.play(lambda now, color=color: filled(now, color))
    assert blank.restored(store_on(storage).read("game")).record()["zone"] == -480


@given(
    st.dictionaries(st.integers(10, 16), st.tuples(st.integers(0, 2), st.booleans())),
    st.integers(12, 16),
    st.integers(10, 16),
)
def test_a_win_never_lowers_the_number_and_the_offer_is_true(history, today, number):
    records = {}
    for one, (late, is_finished) in history.items():
        records |= game(one, one + late, outcome="won" if is_finished else None)

    def winning(number):
        begun = records.get(number) or game(number, max(number, today))[number]
        return records | {number: begun | {"outcome": "won"}}

    days, catch_up = run(records, today)
    assert run(winning(number), today)[0] >= days
    if catch_up:
        kept, offer = run(winning(catch_up), today)
        assert (kept > days, offer) == (True, 0)
