"""Days in a row, by the player's own calendar.

A day counts when its code was begun on its own date and then finished, won or lost. It also counts
when it was begun a day late, if the day before it counts: that is how a run is kept.

Records from before 2.0 hold no zone, and get the rule under which they were played: any place on
Earth will do for their date, and a date that a flight skipped between two of them is passed over.
"""

from collections.abc import Callable

from brython_app.game.state import Record, zone_of
from brython_app.language.words import marked
from brython_app.rules.calendar import Calendar
from brython_app.rules.dates import WESTMOST, day_at

CATCH_UP = marked("Play yesterday’s code today to keep your days in a row.")
_LONG_DAY_MS = 30 * 3_600_000


class Run:
    """`days` is the run's length. `catch_up` is yesterday's puzzle while it can keep the run, or 0.

    `record` gives a puzzle's record.
    """

    def __init__(
        self, record: Callable[[int], Record | None], today: int, calendar: Calendar
    ) -> None:
        self._record = record
        self._calendar = calendar
        self._lengths: dict[int, int] = {}
        up_to_yesterday = self._ending_on(today - 1)
        at_stake = 0 if up_to_yesterday else self._at_stake(today - 1)
        self.catch_up = today - 1 if at_stake else 0
        # Today may still be played, and after a flight west tomorrow may have been.
        later = max(self._ending_on(today), self._ending_on(today + 1))
        self.days = max(at_stake, up_to_yesterday, later)

    def counts(self, number: int) -> bool:
        """Return whether a puzzle's day is one of some run, even one that has ended."""
        return self._ending_on(number) > 0

    def _ending_on(self, number: int) -> int:
        """Return how many days count in a row, up to this puzzle's."""
        days = walked = 0
        for puzzle in range(number, 0, -1):
            if self._lengths.get(puzzle):
                days = walked + self._lengths[puzzle]
                break
            record = self._record(puzzle)
            late = self._days_late(puzzle, record)
            if record is not None and record["outcome"] and late <= 1:
                walked += 1
                if late < 1:
                    days = walked  # The late days that were passed on the way have a run to keep.
            elif not self._was_flown_over(puzzle):
                break
        self._lengths[number] = days  # A run may be years long, so it is walked only once.
        return days

    def _at_stake(self, missed: int) -> int:
        """Return the length of the run that finishing a missed day's code would keep."""
        is_too_late = self._days_late(missed, self._record(missed)) > 1
        return 0 if is_too_late else self._ending_on(missed - 1)

    def _days_late(self, number: int, record: Record | None) -> int:
        """Return how many days after its date a puzzle was begun, or 0 if it has not been."""
        if record is None or record["started"] is None:
            return 0
        zone = zone_of(record)
        day = day_at(record["started"], WESTMOST if zone is None else zone)
        return day - self._calendar.day_of(number)

    def _was_flown_over(self, number: int) -> bool:
        """Return whether the games on both sides have no zone, and ended about a day apart."""
        sides = [self._record(number - 1), self._record(number + 1)]
        ends = [one["finished"] for one in sides if one and one["outcome"] and zone_of(one) is None]
        return len(ends) == 2 and 0 < ends[1] - ends[0] <= _LONG_DAY_MS
