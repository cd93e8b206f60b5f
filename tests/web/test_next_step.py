import pytest

from brython_app.game.days import RIDDLE, DailyGames
from brython_app.game.next_step import next_step, wait_words
from brython_app.game.state import status
from tests.support.records import FakeStorage, record, store_on, stored
from tests.support.sites import CALENDAR


@pytest.mark.parametrize(
    ("outcomes", "shown", "riddle", "step"),
    [
        ({}, 4, None, ("", "")),
        ({}, 1, None, ("Play today’s code", "")),
        ({4: None}, 1, None, ("Finish today’s code", "")),
        ({4: "won", 2: None}, 4, None, ("Solve today’s riddle", "riddle/")),
        ({4: "won", 2: None}, 4, "lost", ("Finish code #2", "?n=2")),
        ({4: "won"}, 4, "won", ("Play a practice code", "practice/")),
    ],
)
def test_there_is_one_next_thing_to_do(outcomes, shown, riddle, step):
    records = {number: record(number, 3, outcome) for number, outcome in outcomes.items()}
    dailies = DailyGames(store_on(FakeStorage(stored(records))), CALENDAR)
    dailies.store.write(dailies.key(4, RIDDLE), {"outcome": riddle})
    assert next_step(dailies, 4, status(dailies.record(4)), shown) == step


@pytest.mark.parametrize(
    ("seconds", "wait"),
    [(1, "1 min"), (589, "10 min"), (3590, "1 h 0 min"), (35_340, "9 h 49 min")],
)
def test_the_wait_names_its_units(seconds, wait):
    assert wait_words(seconds * 1000).replace("\xa0", " ") == "Next code in " + wait
