import json
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from brython_app.game import moves
from brython_app.game.days import DailyGames
from brython_app.game.session import REFUSED, UNREADABLE, Session
from brython_app.game.state import Game, RecordError
from brython_app.game.stats import Stats
from brython_app.game.transfer import Import, erase, export_of, foreign_games, is_preferred
from brython_app.game.transfer_reports import partly_imported
from brython_app.rules.errors import InputError
from tests.support.records import (
    FakeStorage,
    delete,
    export,
    place,
    played,
    record,
    record_key,
    store_on,
    stored,
)
from tests.support.sites import CALENDAR, NOW, ROOT, TODAY

FIXTURES = ROOT / "tests" / "fixtures"
json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=3)
    ),
)


def dailies_on(storage):
    return DailyGames(store_on(storage), CALENDAR)


def session_on(storage, time=(0,)):
    dailies = dailies_on(storage)
    return Session(
        dailies.store, dailies.key(1), Game(CALENDAR.code(1)), lambda: time[0], lambda: time[0]
    )


def imported(storage, data):
    incoming = Import(dailies_on(storage), [data], TODAY)
    incoming.check(incoming.total)
    assert incoming.apply()[1] == 0
    return incoming


def test_format_1_storage_opens_whole():
    dailies = dailies_on(FakeStorage(json.loads((FIXTURES / "storage-1.json").read_text())))
    stats = Stats(dailies.records(), NOW)
    assert (stats.wins, stats.played, stats.streak, stats.longest_streak) == (3, 4, 1, 2)
    game = Game(CALENDAR.code(359)).restored(dailies.record(359))
    assert (game.guesses, game.row, game.locks, game.crossed) == (["1122"], "13..", "1...", "6")


def test_a_format_1_export_opens_whole():
    data, storage = json.loads((FIXTURES / "export-1.json").read_text()), FakeStorage()
    assert imported(storage, data).left_out == []
    assert export_of(dailies_on(storage))["records"] == data["records"]


@given(st.sampled_from([*record(1, 3), "hinted", "zone"]), json_values)
def test_a_damaged_field_is_refused_or_harmless(field, value):
    try:
        game = Game(CALENDAR.code(1)).restored(record(1, 3) | {field: value})
    except RecordError:
        return
    assert Stats([game.record()], NOW).wins == 1


@pytest.mark.parametrize("text", ["{", "null", "[]", json.dumps(record(1, 3) | {"version": 2})])
def test_an_unreadable_record_is_left_as_it_is(text):
    storage = FakeStorage({record_key(1): text} | stored({2: record(2, 4)}))
    session = session_on(storage)
    session.play(lambda game: played(game, "1111"))
    session.play(lambda game: played(game, "2222"))
    imported(storage, export({1: record(1, 3)}))
    assert (session.why_unsaved, session.game.guesses) == (UNREADABLE, ["1111", "2222"])
    assert storage.items[record_key(1)] == text
    assert Stats(dailies_on(storage).records(), NOW).wins == 1


def test_play_goes_on_in_full_storage_and_is_saved_once_there_is_room():
    storage = FakeStorage(room=0)
    session = session_on(storage)
    session.play(lambda game: played(game, "1111"))
    assert (session.why_unsaved, storage.items) == (REFUSED, {})
    storage.room = 1
    session.play(lambda game: place(game, "2"))
    assert (session.why_unsaved, session_on(storage).game.guesses) == (None, ["1111"])


def test_the_timer_runs_from_the_first_peg_to_the_end_while_watched():
    time = [0]
    session = session_on(FakeStorage(), time)
    steps = [
        lambda: session.play(lambda game: moves.toggle_note(game, "6")),
        lambda: session.play(lambda game: place(game, "1")),
        lambda: session.watch(False),
        lambda: session.watch(True),
        lambda: session.play(lambda game: played(delete(game), game.code)),
        lambda: None,
    ]
    seen = []
    for step in steps:
        time[0] += 10
        step()
        seen.append(session.elapsed())
    assert seen == [0, 0, 10, 10, 20, 20]
    assert (session.game.started, session.game.finished) == (20, 50)


def test_a_try_that_a_racing_tab_overwrote_is_put_back():
    storage = FakeStorage()
    session = session_on(storage)
    session.play(lambda game: played(game, "1111"))
    stale = dict(storage.items)
    session.play(lambda game: played(game, "2222"))
    storage.items = stale
    session.sync()
    assert session_on(storage).game.guesses == ["1111", "2222"]


@pytest.mark.parametrize(
    ("winner", "loser"),
    [
        (record(1, 1, started=9), record(1, 7, None, started=1)),
        (record(1, 3, None, started=9), record(1, 2, None, started=1)),
        (record(1, 2, None, started=1), record(1, 2, None, started=9)),
        (record(1, 8, "lost", started=1), record(1, 1, started=9)),
        (record(1, 3, started=1), record(1, 5, started=9)),
        (record(1, 8, "lost", started=9, elapsed=1), record(1, 1, started=1)),
        (record(1, 3, started=1, elapsed=5), record(1, 8, "lost", started=1)),
    ],
)
def test_which_record_wins_a_merge(winner, loser):
    assert is_preferred(winner, loser)
    assert not is_preferred(loser, winner)


near_twins = st.builds(
    lambda tries, outcome, started, elapsed, fields: (
        record(1, 8 if outcome == "lost" else tries, outcome, started, elapsed) | fields
    ),
    st.integers(1, 2),
    st.sampled_from(["won", "lost", None]),
    st.integers(0, 1),
    st.integers(0, 1),
    st.sampled_from(
        [
            {},
            {"row": "1..."},
            {"locks": "1..."},
            {"crossed": "6"},
            {"hinted": True},
            {"zone": -720},
            {"zone": 0},
        ]
    ),
)


@given(st.lists(near_twins, min_size=3, max_size=8))
def test_of_any_two_different_records_exactly_one_wins_and_no_three_go_round(records):
    wins = [[is_preferred(one, other) for other in records] for one in records]
    for one, two, three in product(range(len(records)), repeat=3):
        assert wins[one][two] + wins[two][one] == (records[one] != records[two])
        assert wins[one][three] >= (wins[one][two] and wins[two][three])


def test_a_forged_outcome_is_left_out_and_named():
    storage = FakeStorage()
    incoming = imported(
        storage, export({1: record(1, 8, "lost") | {"outcome": "won"}, 2: record(2, 3)})
    )
    assert incoming.left_out == ["Puzzle 1: Its outcome does not match its guesses."]
    assert list(storage.items) == [record_key(2)]


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        ({"version": None}, "It is not a record."),
        ({"version": 2}, "It comes from a newer version."),
        ({"version": 0}, "It has no version."),
        ({"guesses": ["7"]}, "Its guesses are damaged."),
        ({"row": ""}, "Its current row is damaged."),
        ({"crossed": "7"}, "Its notes are damaged."),
        ({"elapsed": -1}, "Its times are damaged."),
        ({"locks": "1..."}, "Its locks do not match its row."),
    ],
)
def test_an_import_explains_each_fault_of_a_record(damage, cause):
    incoming = imported(FakeStorage(), export({1: record(1, 3) | damage}))
    assert incoming.left_out == [f"Puzzle 1: {cause}"]


def test_an_import_that_does_not_fit_keeps_what_did_and_says_so():
    storage = FakeStorage(stored({5: record(5, 2, None)}), room=1)
    data = export({number: record(number, 3) for number in (5, 6)})
    incoming = Import(dailies_on(storage), [data], TODAY)
    incoming.check(incoming.total)
    assert incoming.apply() == (1, 1)
    assert "full" in partly_imported(1, 1)
    assert storage.items == stored({5: record(5, 3)})


def test_an_import_names_what_it_replaces_and_leaves_out_days_to_come():
    storage = FakeStorage(stored({7: record(7, 1, started=900_000)}))
    first = record(7, 8, "lost")
    data = export({7: first, 361: record(361, 3), 362: record(362, 3)})
    incoming = Import(dailies_on(storage), [data], today=360)
    incoming.check(incoming.total)
    assert incoming.replacements() == [(7, record(7, 1, started=900_000), first)]
    assert (incoming.changes(), incoming.left_out) == (2, ["Puzzle 362: Its day is still to come."])


def test_a_win_in_which_no_guess_is_the_code_is_not_counted():
    dailies = dailies_on(FakeStorage(stored({1: record(1, 8, "lost") | {"outcome": "won"}})))
    assert (dailies.record(1), dailies.records(), dailies.numbers()) == (None, [], [1])


def test_erasing_spares_other_apps_and_asks_before_what_may_be_another_sites():
    own, theirs = json.loads((FIXTURES / "storage-1.json").read_text()), {"theirs": "1"}
    storage = FakeStorage(own | theirs)
    assert erase(dailies_on(storage))
    assert storage.items == theirs

    foreign = {"enigma:0123abcd:4": "{}"}
    shared = {key: text for key, text in own.items() if CALENDAR.fingerprint not in key}
    storage = FakeStorage(own | theirs | foreign | {"enigma:cache": "{}"})
    assert erase(dailies_on(storage))
    assert (storage.items, foreign_games(dailies_on(storage))) == (theirs | foreign | shared, 1)
    assert erase(dailies_on(storage), foreign_too=True)
    assert storage.items == theirs


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": "other"}, "not an export"),
        ({"version": 2}, "newer version"),
        ({"records": {}}, "damaged"),
        ({"calendar": "0"}, "another calendar"),
    ],
)
def test_a_wrong_file_is_refused_with_the_cause(change, cause):
    with pytest.raises(InputError, match=cause):
        Import(dailies_on(FakeStorage()), [export({}) | change], TODAY)
