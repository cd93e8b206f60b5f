"""What the records come to: the stats, how each day went, and what there is to play next.

All of it is counted afresh each time.
"""

from brython_app.game.days import RIDDLE, DailyGames, unfinished_near
from brython_app.game.state import LOST, UNDER_WAY, UNPLAYED, WON, Record, status, tries_on
from brython_app.language.words import gettext, marked, ngettext
from brython_app.rules.board import CLASSIC

_SUMMARIES = {
    LOST: ("✕", marked("lost")),
    UNDER_WAY: ("…", marked("under way")),
    UNPLAYED: ("", marked("unplayed")),
}
_DRIFT_MS = 300_000  # Two devices that are both set right may differ by this much.
_MINUTE_MS = 60_000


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


def next_step(dailies: DailyGames, today: int, state: str, shown: int) -> tuple[str, str]:
    """Return a button's words, or "" for no button, and the address in the site that it opens.

    `state` is the status of today's puzzle, and `shown` is the puzzle on the table.
    """
    if state not in (WON, LOST):
        words = (
            gettext("Finish today’s code") if state == UNDER_WAY else gettext("Play today’s code")
        )
        return words if 1 <= today != shown else "", ""
    riddle = dailies.store.read(dailies.key(today, RIDDLE))
    if not (isinstance(riddle, dict) and riddle.get("outcome")):
        return gettext("Solve today’s riddle"), "riddle/"
    left = unfinished_near(today, dailies)
    if left and left != shown:
        return gettext("Finish code #{puzzle}", puzzle=str(left)), f"?n={left}"
    return gettext("Play a practice code"), "practice/"


def wait_words(milliseconds: int) -> str:
    """Return the wait for the next code, in units that cannot be mistaken."""
    hours, minutes = divmod((milliseconds + _MINUTE_MS - 1) // _MINUTE_MS, 60)
    if not hours:
        return gettext("Next code in {minutes}\xa0min", minutes=minutes)
    return gettext("Next code in {hours}\xa0h\xa0{minutes}\xa0min", hours=hours, minutes=minutes)
