"""Each read, write and removal fails in turn, once or from then on, in play and in an import."""

import json
import random

import pytest

from brython_app.game.days import DailyGames
from brython_app.game.practice import PracticeGames
from brython_app.game.session import Session
from brython_app.game.state import Game
from brython_app.game.store import StorageError
from brython_app.game.transfer import Import, erase, export_of
from tests.support.records import (
    FakeStorage,
    export,
    misses,
    place,
    played,
    record,
    record_key,
    store_on,
    stored,
)
from tests.support.sites import CALENDAR


class FailingStorage(FakeStorage):
    """Fails the calls whose numbers are in `failing`."""

    def __init__(self, items, failing):
        super().__init__(items)
        self.failing, self.calls = failing, 0

    def __getattribute__(self, name):
        if name in ("getItem", "setItem", "removeItem", "key", "length"):
            self.calls += 1
            if self.calls in self.failing:
                raise OSError(name)
        return super().__getattribute__(name)


def with_every_failure(items, scenario):
    """Run a scenario with no failure, and then with outages of three lengths from each call."""
    scenario(storage := FailingStorage(items, ()))
    assert storage.calls > 1
    for first in range(1, storage.calls + 1):
        for length in (1, 5, 10**6):
            scenario(FailingStorage(items, range(first, first + length)))


def held(storage, number):
    return json.loads(storage.items.get(record_key(number), "null"))


@pytest.mark.parametrize("seed", range(12))
def test_no_try_is_lost_in_play_and_the_warning_is_true(seed):
    dice = random.Random(seed)
    before = dice.randrange(4)
    rows = [*misses(1, 8)[before : before + dice.randint(1, 3)], CALENDAR.code(1)]
    hides = [dice.random() < 0.4 for _ in rows]

    def scenario(storage):
        dailies = DailyGames(store_on(storage), CALENDAR)
        session = Session(
            dailies.store, dailies.key(1), Game(CALENDAR.code(1)), lambda: 5, lambda: 0
        )
        saved = misses(1, before)
        for guess, hide in zip(rows, hides, strict=True):
            session.play(lambda game, guess=guess: played(game, guess))
            session.watch(not hide)
            now = (held(storage, 1) or {"guesses": []})["guesses"]
            assert now[: len(saved)] == saved
            assert session.game.guesses[-1] == guess
            assert session.why_unsaved or now == session.game.guesses
            saved = now
        storage.failing = ()
        session.sync()
        assert (session.why_unsaved, held(storage, 1)["guesses"]) == (
            None,
            misses(1, before) + rows,
        )
        assert dailies.record(1)["outcome"] == "won"

    with_every_failure(stored({1: record(1, before, None)} if before else {}), scenario)


@pytest.mark.parametrize("seed", range(12))
def test_no_record_is_lost_in_an_import_and_its_counts_are_true(seed):
    dice = random.Random(seed)

    def some_records():
        return {
            number: record(
                number, dice.randint(1, 7), dice.choice(["won", None]), dice.randrange(99)
            )
            for number in dice.sample(range(1, 8), 5)
        }

    here, theirs = some_records(), some_records()
    merged = FakeStorage(stored(here))
    whole = Import(DailyGames(store_on(merged), CALENDAR), [export(theirs)], 7)
    whole.check(whole.total)
    whole.apply()

    def scenario(storage):
        incoming = Import(DailyGames(store_on(storage), CALENDAR), [export(theirs)], 7)
        incoming.check(incoming.total)
        written, failed = incoming.apply()
        assert all(held(storage, n) in (here.get(n), held(merged, n)) for n in range(1, 8))
        assert written == sum(held(storage, n) != here.get(n) for n in range(1, 8))
        assert written + failed + incoming.kept() + len(incoming.left_out) == len(theirs)
        assert failed or incoming.left_out or storage.items == merged.items

    with_every_failure(stored(here), scenario)


def test_an_export_is_whole_or_refused():
    def scenario(storage):
        try:
            data = export_of(DailyGames(store_on(storage), CALENDAR))
        except StorageError:
            assert storage.failing
        else:
            assert [one["number"] for one in data["records"]] == [1, 2]

    with_every_failure(stored({1: record(1, 3), 2: record(2, 3)}), scenario)


def test_erasing_says_whether_it_all_went():
    def scenario(storage):
        assert erase(DailyGames(store_on(storage), CALENDAR)) == (not storage.items)

    with_every_failure(stored({1: record(1, 3), 2: record(2, 3)}), scenario)


@pytest.mark.parametrize("replace", [True, False])
def test_a_practice_game_goes_only_once_another_has_taken_its_place(replace):
    start = FakeStorage()
    games = PracticeGames(store_on(start), lambda: 1, lambda: 1)
    old = games.session(Game("1234"))
    games.keep(old, False)
    old.play(lambda game: place(game, "6"))

    def scenario(storage):
        games = PracticeGames(store_on(storage), lambda: 1, lambda: 1)
        is_kept = games.keep(games.session(Game("4321")), replace)
        storage.failing = ()
        own = games.own().game
        assert (own.code, own.row) == (("4321", "....") if is_kept else ("1234", "6..."))
        assert replace or not is_kept

    with_every_failure(start.items, scenario)
