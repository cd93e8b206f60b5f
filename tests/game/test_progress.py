import json

import pytest

from brython_app.game.progress import Progress, direction
from brython_app.game.session import Session
from brython_app.game.state import Game
from brython_app.game.stats import Stats
from tests.support.records import FakeStorage, played, record, store_on
from tests.support.sites import CALENDAR, NOW


def progress_of(records, storage):
    numbered = [one | {"number": number} for number, one in records.items()]
    return Progress(Stats(numbered, NOW).finished, CALENDAR, store_on(storage))


def worked_out(progress, cost_of=lambda number: 50):
    order = []
    while one := progress.next_to_work_out():
        costs = [0] * (len(one.game.guesses) - 1) + [cost_of(one.number)]
        progress.note(one, 434 + sum(costs), costs)
        order.append(one.number)
    return order


def test_the_last_thirty_finished_games_are_worked_out_newest_first_and_once():
    records = {number: record(number, 3) for number in range(1, 41)}
    records |= {2: record(2, 8, "lost", started=10**6), 40: record(40, 2, None)}
    storage = FakeStorage()
    assert worked_out(progress_of(records, storage)) == [2, *range(39, 10, -1)]
    assert worked_out(progress_of(records, storage)) == []
    assert worked_out(progress_of(records | {20: record(20, 4)}, storage)) == [20]
    assert len(json.loads(storage.items["enigma:cache"])["games"]) == 30


@pytest.mark.parametrize(
    "damage",
    [
        lambda text: text[:20],
        lambda text: "[]",
        lambda text: text.replace('"version": 1', '"version": 2'),
        lambda text: text.replace("484", '"x"'),
        lambda text: text.replace("[0, 0, 50]", "[50]"),
        lambda text: text.replace('"games": [', '"games": [null], "x": ['),
    ],
)
def test_a_damaged_cache_is_worked_out_again(damage):
    storage, records = FakeStorage(), {1: record(1, 3)}
    worked_out(progress_of(records, storage))
    storage.items["enigma:cache"] = damage(storage.items["enigma:cache"])
    assert worked_out(progress_of(records, storage)) == [1]


def test_the_cache_makes_way_for_a_record_and_is_not_needed():
    storage = FakeStorage(room=1)
    worked_out(progress_of({1: record(1, 3)}, storage))
    session = Session(store_on(storage), "game", Game("1234"), lambda: 1, lambda: 1)
    session.play(lambda game: played(game, "1111"))
    assert worked_out(progress_of({1: record(1, 3)}, storage)) == [1]
    assert (session.trouble, list(storage.items)) == (None, ["enigma:game"])


def test_the_trend_compares_the_halves_and_the_costliest_guesses_come_first():
    progress = progress_of({number: record(number, 3) for number in range(1, 6)}, FakeStorage())
    worked_out(progress, {1: 90, 2: 120, 3: 90, 4: 6, 5: 20}.get)
    assert progress.trend() == (2, 447, 534)
    assert [(one.number, index) for one, index in progress.mistakes()] == [(2, 2), (3, 2), (1, 2)]
    assert [direction(latest, 500) for latest in (447, 495, 520)] == [-1, 0, 1]
