import pytest

from brython_app.game import transfer_reports as reports
from brython_app.game.days import DailyGames
from brython_app.game.transfer import Import
from tests.support.records import FakeStorage, export, record, store_on, stored
from tests.support.sites import CALENDAR, TODAY


def preview(here, *exports):
    dailies = DailyGames(store_on(FakeStorage(stored(here))), CALENDAR)
    incoming = Import(dailies, [export(one) for one in exports], TODAY)
    incoming.check(incoming.total)
    return reports.preview(incoming)


def test_a_game_that_is_in_two_exports_counts_once():
    one, two = {1: record(1, 3)}, {2: record(2, 3)}
    assert preview({}, one, one | two) == "This will add 2 games."
    assert preview(one, one, one) == (
        "There is nothing to add. For 1 puzzle, the record already here stays."
    )


def test_a_loss_stays_when_its_code_is_entered_elsewhere():
    cheat = record(300, 1, started=1, elapsed=900_000)
    assert "nothing to add" in preview({300: record(300, 8, "lost", started=50)}, {300: cheat})


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        (record(1, 2, None), record(1, 3), "“unfinished after 2 tries” becomes “won in 3 tries”."),
        (record(1, 3), record(1, 8, "lost"), "becomes “lost”, which finished first."),
        (record(1, 2, None), record(1, 2, None) | {"guesses": ["1234", "2345"]}, "guesses differ"),
        (record(1, 2), record(1, 2) | {"guesses": ["1234", CALENDAR.code(1)]}, "guesses differ"),
        (record(1, 2, None), record(1, 2, None, elapsed=5), "the guesses are the same"),
    ],
)
def test_a_replacement_says_what_differs(old, new, said):
    assert said in reports.change(1, old, new)
