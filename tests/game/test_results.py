import pytest

from brython_app.game.share import duration, share_text
from brython_app.game.state import Game
from brython_app.game.stats import Stats, day_summary
from brython_app.rules.dates import DAY_MS
from tests.support.records import MISSES, played, record
from tests.support.sites import NOW


def test_share_text():
    game = played(Game("1234"), "1356", "1245", "1234")
    game.elapsed = 151_900
    grid = "⚫⚪▫️▫️\n⚫⚫⚪▫️\n⚫⚫⚫⚫\n"
    assert (
        share_text(game, 10, 10, "https://example.org/enigma/", "Enigma")
        == f"Enigma #10 / 2:31\n{grid}example.org/enigma"
    )
    assert share_text(game, 10, 11, "https://example.org/enigma", "Enigma").endswith(
        "\nexample.org/enigma?n=10"
    )


def test_share_text_of_a_loss():
    lines = share_text(played(Game("1234"), *MISSES[:8]), 10, 10, "http://a.b", "Enigma").split(
        "\n"
    )
    assert (lines[0], len(lines)) == ("Enigma #10 / ❌ 0:00", 10)


@pytest.mark.parametrize(("seconds", "text"), [(5, "0:05"), (3599, "59:59"), (3600, "1:00:00")])
def test_duration(seconds, text):
    assert duration(seconds * 1000) == text


def test_the_streak_follows_the_order_of_finishing_and_ignores_gaps():
    stats = Stats(
        [
            record(1, 3, started=900),  # A past puzzle, played last.
            record(5, 4, started=100),
            record(6, 5, started=200),
            record(7, 6, started=300),
            record(8, 8, "lost", started=400),
            record(9, 2, None, started=500),
            record(20, 2, started=600),
        ],
        NOW,
    )
    assert (stats.streak, stats.longest_streak, stats.wins, stats.played) == (2, 3, 5, 6)
    assert (stats.best_tries, stats.total_tries) == (2, 20)
    assert stats.wins_by_tries == [0, 1, 1, 1, 1, 1, 0, 0]


def test_a_loss_that_a_wrong_clock_dated_a_year_ahead_does_not_hold_up_the_streak():
    loss = record(300, 8, "lost", started=NOW + 365 * DAY_MS)
    stats = Stats([record(1, 3), record(2, 3), record(3, 3), loss], NOW)
    assert (stats.streak, stats.losses) == (3, 1)
    just_now = record(300, 8, "lost", started=NOW)  # By a clock that is a minute ahead.
    assert Stats([record(1, 3), just_now], NOW).streak == 0


def test_each_day_is_told_in_words():
    days = [record(1, 1), record(1, 8, "lost"), record(1, 2, None), None]
    assert [day_summary(day)[2] for day in days] == [
        "won in 1 try",
        "lost",
        "under way",
        "unplayed",
    ]
