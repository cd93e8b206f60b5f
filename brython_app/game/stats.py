"""What the records come to: the stats, and how each day went. All of it is counted afresh."""

from brython_app.game.days import DailyGames
from brython_app.game.state import LOST, UNDER_WAY, UNPLAYED, WON, Record, status, tries_on
from brython_app.language.words import gettext, marked, ngettext
from brython_app.rules.board import CLASSIC

_SUMMARIES = {
    LOST: ("✕", marked("lost")),
    UNDER_WAY: ("…", marked("under way")),
    UNPLAYED: ("", marked("unplayed")),
}
_DRIFT_MS = 300_000  # Two devices that are both set right may differ by this much.


class Stats:
    """What a player's finished games add up to. Games that ended together count in given order.

    A game that ends after `now` was dated by a wrong clock. When it was played is unknown, so it
    counts before all others, where it cannot hold up the streak.
    """

    def __init__(self, records: list[Record], now: int) -> None:
        finished = [record for record in records if record["outcome"]]
        finished.sort(key=lambda record: record["finished"])
        past = len([record for record in finished if record["finished"] <= now + _DRIFT_MS])
        finished = finished[past:] + finished[:past]
        self.finished = finished  # In the order in which they ended.
        self.played = len(finished)
        self.wins_by_tries = [0] * tries_on(CLASSIC)
        self.streak = self.longest_streak = 0
        times = []
        for record in finished:
            if record["outcome"] == WON:
                self.wins_by_tries[len(record["guesses"]) - 1] += 1
                times.append(record["elapsed"])
                self.streak += 1
                if self.streak > self.longest_streak:
                    self.longest_streak = self.streak
            else:
                self.streak = 0
        self.wins = len(times)
        self.losses = self.played - self.wins
        self.total_time = sum(times)
        self.best_time: int = min(times, default=0)
        by_tries = list(enumerate(self.wins_by_tries, 1))
        self.total_tries = sum([tries * wins for tries, wins in by_tries])
        self.best_tries = min([tries for tries, wins in by_tries if wins], default=0)


def day_summary(record: Record | None) -> tuple[str, str, str]:
    """Return a day's status, its mark on a calendar, and the same in words."""
    state = status(record)
    if record is not None and state == WON:
        tries = len(record["guesses"])
        return state, str(tries), ngettext("won in {count} try", "won in {count} tries", tries)
    mark, words = _SUMMARIES[state]
    return state, mark, gettext(words)


def riddle_summary(record: Record | None) -> tuple[str, str, str]:
    """Return what `day_summary` does, for a riddle."""
    state = status(record)
    if state == WON:
        return state, "✓", gettext("solved")
    return (state, "✕", gettext("not solved")) if state == LOST else day_summary(record)


def latest_unplayed(today: int, dailies: DailyGames) -> int | None:
    """Return the newest puzzle that has not been begun."""
    number = today
    while number > 0 and status(dailies.record(number)) != UNPLAYED:
        number -= 1
    return number if number > 0 else None
