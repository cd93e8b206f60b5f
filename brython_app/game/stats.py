"""Stats, always counted afresh from the records."""

from brython_app.game.records import Record
from brython_app.game.state import LOST, WON, tries_on
from brython_app.rules.board import CLASSIC, EMPTY
from brython_app.rules.calendar import Calendar
from brython_app.rules.dates import EASTMOST, WESTMOST, day_at
from brython_app.rules.numbers import counted

UNDER_WAY, UNPLAYED = "under way", "unplayed"
_DRIFT_MS = 300_000  # Two devices that are both set right may differ by this much.
_LONG_DAY_MS = 30 * 3_600_000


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


def days_in_a_row(records: list[Record], calendar: Calendar, now_ms: int) -> int:
    """Return for how many days running the day's own code was finished, won or lost.

    A code counts if its date was today somewhere on Earth when it was finished, and a run lasts
    while its next date still is. No time zone comes into it, so neither travel nor a change of
    the clocks can break it. The records are in order, each with its "number".
    """
    newest = calendar.number_on(day_at(now_ms, EASTMOST))
    days, wanted, after = 0, calendar.number_on(day_at(now_ms, WESTMOST)) - 1, None
    for record in records[::-1]:
        number, finished = record["number"], record["finished"]
        if number < wanted - 1:
            break
        if finished is None or number > newest:
            continue
        day = calendar.day_of(number)
        if not day_at(finished, WESTMOST) <= day <= day_at(finished, EASTMOST):
            continue
        # A flight across the date line skips a date, though little more than a day has passed.
        if number < wanted and (after is None or after - finished > _LONG_DAY_MS):
            break
        days, wanted, after = days + 1, number - 1, finished
    return days


def status(record: Record | None) -> str:
    """Return WON, LOST, UNDER_WAY or UNPLAYED."""
    if record is None or (record["started"] is None and not record["row"].strip(EMPTY)):
        return UNPLAYED
    return record["outcome"] or UNDER_WAY


def day_summary(record: Record | None) -> tuple[str, str, str]:
    """Return a day's status, its mark on a calendar, and the same in words."""
    state = status(record)
    if record is not None and state == WON:
        tries = len(record["guesses"])
        return state, str(tries), "won in " + counted(tries, "try", "tries")
    return state, "✕" if state == LOST else "…" if state == UNDER_WAY else "", state
