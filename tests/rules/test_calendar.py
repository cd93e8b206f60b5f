import json
import runpy
from datetime import date, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from brython_app.rules import dates
from brython_app.rules.calendar import Calendar
from brython_app.rules.errors import DateError
from tests.support.sites import CALENDAR, ROOT, SITE


@pytest.mark.parametrize("puzzle", json.loads((ROOT / "tests/fixtures/puzzles.json").read_text()))
def test_released_puzzles_never_drift(puzzle):
    number = puzzle["number"]
    assert dates.iso_date(CALENDAR.day_of(number)) == puzzle["date"]
    assert (CALENDAR.seed(number), CALENDAR.code(number)) == (puzzle["seed"], puzzle["code"])


def test_the_pinned_calendar_is_the_default_one(monkeypatch):
    for name in ("ENIGMA_LAUNCH", "ENIGMA_SEED"):
        monkeypatch.delenv(name, raising=False)
    settings = runpy.run_path(str(ROOT / "pelicanconf.py"))
    assert (settings["ENIGMA_LAUNCH"], settings["ENIGMA_SEED"]) == (SITE.launch, SITE.phrase)


@given(st.text(max_size=20), st.integers(1, 100_000))
def test_any_1296_days_hold_every_code_once(phrase, first):
    calendar = Calendar("2026-01-01", phrase)
    seeds = [calendar.seed(number) for number in range(first, first + 1296)]
    assert len({seed % 1296 for seed in seeds}) == 1296
    assert 0 <= min(seeds) <= max(seeds) < 2**53


def test_tomorrow_shares_no_more_pegs_with_today_than_chance_would():
    codes = [CALENDAR.code(number) for number in range(1, 1298)]
    for spot in range(4):
        same = sum(codes[day][spot] == codes[day + 1][spot] for day in range(1296))
        assert 170 < same < 262  # 216 expected, with a standard deviation of 13.


def test_another_launch_or_phrase_is_another_calendar():
    others = [Calendar("2026-01-02", SITE.phrase), Calendar(SITE.launch, "other")]
    assert len({calendar.fingerprint for calendar in [CALENDAR, *others]}) == 3


@given(st.dates())
def test_dates_agree_with_the_standard_library(when):
    day = dates.parse_date(when.isoformat())
    assert date(1970, 1, 1) + timedelta(day) == when
    assert (dates.iso_date(day), dates.weekday(day)) == (when.isoformat(), when.weekday())


@pytest.mark.parametrize(
    "text", ["2026-02-29", "2026-13-01", "26-1-1", "", "tomorrow", "2026-01-00"]
)
def test_a_wrong_date_is_refused(text):
    with pytest.raises(DateError, match="YYYY-MM-DD"):
        dates.parse_date(text)
