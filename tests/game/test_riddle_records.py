"""Riddles in storage and in exports."""

import json
from itertools import permutations

import pytest

from brython_app.game import riddle as moves
from brython_app.game import transfer_reports as reports
from brython_app.game.days import DailyGames
from brython_app.game.riddle import DailyRiddles
from brython_app.game.transfer import Import, erase, export_of, exports_in, is_preferred
from tests.support.records import FakeStorage, record, store_on, stored
from tests.support.sites import CALENDAR, TODAY

RIDDLES = DailyRiddles(None, CALENDAR)


def riddle(number=5, answers=(), struck="", started=1, finished=None, gives_up=False):
    one = RIDDLES.blank(number)
    for color in struck:
        one = moves.strike(one, color)
    for row in answers:
        one = moves.answer(moves.write(one, row or one.code, one.marks, one.struck))
    one = moves.give_up(one) if gives_up else one
    one.started, one.finished = started, finished
    return one.record()


def device(riddles, games=()):
    items = {f"enigma:{RIDDLES.key(number)}": json.dumps(one) for number, one in riddles.items()}
    storage = FakeStorage(items | stored(dict(games)))
    return storage, DailyGames(store_on(storage), CALENDAR)


def imported(dailies, export):
    incoming = Import(dailies, exports_in(json.dumps(export), json.loads), TODAY)
    incoming.check(incoming.total)
    assert incoming.apply()[1] == 0
    return incoming


def test_riddles_go_with_an_export_and_an_erase_and_are_never_taken_for_games():
    riddles = {5: riddle(5, [""], finished=9), 6: riddle(6, gives_up=True, finished=9)}
    (old, source), (new, target) = device(riddles, {5: record(5, 3)}), device({6: riddle(6)})
    assert (source.numbers(), len(source.records())) == ([5], 1)
    incoming = imported(target, export_of(source))
    assert (
        reports.preview(incoming) == "This will add 2 games and replace 1. That includes 2 riddles."
    )
    assert [reports.change(*one) for one in incoming.replacements()] == [
        "Riddle 6: “under way” becomes “not solved”."
    ]
    assert new.items == old.items
    assert imported(target, export_of(source)).changes() == 0
    assert (erase(target), new.items) == (True, {})


def test_of_any_two_records_one_wins_and_a_first_look_never_beats_notes():
    ranked = [
        riddle(gives_up=True, finished=5),
        riddle(answers=[""], finished=9),
        riddle(answers=[RIDDLES.blank(5).given[0][0]], started=4),
        riddle(struck="2", started=3),
        riddle(struck="1", started=3),
        riddle(started=1),
        riddle(started=2),
    ]
    for (place, one), (other_place, other) in permutations(enumerate(ranked), 2):
        assert is_preferred(one, other) == (place < other_place)


@pytest.mark.parametrize(
    "damage",
    [
        {"version": 2},
        {"marks": []},
        {"marks": None},
        {"struck": ["7", "", "", ""]},
        {"struck": ["11", "1", "1", ""]},
        {"hints": ["<b>"]},
        {"outcome": "won", "finished": 9},
        {"guesses": ["1111"] * 4, "outcome": "lost", "finished": 9},
    ],
    ids=str,
)
def test_a_damaged_riddle_is_named_and_never_overwritten(damage):
    (storage, damaged), (_, sound) = device({5: riddle() | damage}), device({5: riddle(struck="1")})
    before, export = dict(storage.items), export_of(sound)
    assert "riddles" not in export_of(damaged)
    assert imported(damaged, export).left_out[0].startswith("Riddle 5: This device has")
    assert storage.items == before
    export["riddles"][0] |= damage
    assert imported(device({})[1], export).left_out[0].startswith("Riddle 5:")


def test_a_lock_in_a_riddles_record_holds_no_peg():
    restored = RIDDLES.blank(5).restored(riddle() | {"row": "1...", "locks": "1..."})
    assert (restored.row, restored.locks) == ("1...", "....")
