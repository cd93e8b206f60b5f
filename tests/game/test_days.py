"""Which puzzle opens."""

import pytest

from brython_app.game.days import DailyGames, puzzle_to_open, unfinished_near
from brython_app.game.stats import latest_unplayed
from brython_app.rules.errors import InputError
from tests.support.records import FakeStorage, record, store_on, stored
from tests.support.sites import CALENDAR


def dailies_of(records):
    return DailyGames(store_on(FakeStorage(stored(records))), CALENDAR)


@pytest.mark.parametrize("today", [359, -2192])
def test_a_game_that_is_begun_always_opens(today):
    dailies = dailies_of({360: record(360, 1, None)})
    assert puzzle_to_open("360", today, dailies) == 360
    with pytest.raises(InputError):
        puzzle_to_open("361", today, dailies)


@pytest.mark.parametrize("text", ["300.", "300).", "300/", "300 ", "300?utm_source=chat", "300”"])
def test_what_a_chat_app_adds_to_a_link_is_passed_over(text):
    assert puzzle_to_open(text, 359, dailies_of({})) == 300


@pytest.mark.parametrize("text", ["360", "0", "-3", "abc", "9" * 400, "", "1.5", "٣", "3x"])
def test_a_link_to_no_puzzle_is_refused_in_few_words(text):
    with pytest.raises(InputError) as refusal:
        puzzle_to_open(text, 359, dailies_of({}))
    assert "359" in str(refusal.value)
    assert len(str(refusal.value)) < 100


def test_what_is_left_to_play():
    dailies = dailies_of({1: record(1, 3), 2: record(2, 1, None), 4: record(4, 3)})
    assert [unfinished_near(today, dailies) for today in (1, 2, 3, 5)] == [2, None, 2, None]
    assert [latest_unplayed(today, dailies) for today in (2, 4)] == [None, 3]
