"""Days in a row, by the player's own calendar.

A day counts when its code was begun on its own date and then finished, won or lost. It also counts
when it was begun a day late, if the day before it counts: that is how a run is kept.
"""

from collections.abc import Callable

from brython_app.game.records import Record, zone_of
from brython_app.language.words import gettext
from brython_app.rules.calendar import Calendar
from brython_app.rules.dates import day_at


class Run:
    """`days` is the run's length. `catch_up` is yesterday's puzzle while it can keep the run, or 0.

    `record` gives a puzzle's record. `zone_at` gives the device's minutes east of UTC at a moment,
    for the records that hold no zone of their own.
    """

    def __init__(
        self,
        record: Callable[[int], Record | None],
        today: int,
        calendar: Calendar,
        zone_at: Callable[[int], int],
    ) -> None:
        self._record, self._calendar, self._zone_at = record, calendar, zone_at
        self._lengths: dict[int, int] = {}
        up_to_yesterday = self._ending_on(today - 1)
        at_stake = 0 if up_to_yesterday else self._at_stake(today - 1)
        self.catch_up = today - 1 if at_stake else 0
        # Today may still be played, and after a flight west tomorrow may have been.
        later = max(self._ending_on(today), self._ending_on(today + 1))
        self.days = max(at_stake, up_to_yesterday, later)

    def words(self) -> str:
        """Return the rule in a sentence, or the offer to catch up while that is open."""
        if self.catch_up:
            return gettext("Play yesterday’s code today to keep your days in a row.")
        return gettext("A day counts when you start its code on that day, and finish it.")

    def _ending_on(self, number: int) -> int:
        """Return how many days count in a row, up to this puzzle's."""
        days = walked = 0
        while walked < number:
            if self._lengths.get(number - walked):
                days = walked + self._lengths[number - walked]
                break
            record = self._record(number - walked)
            late = self._days_late(number - walked, record)
            if record is None or not record["outcome"] or late > 1:
                break
            walked += 1
            if late < 1:
                days = walked  # The late days that were passed on the way have a run to keep.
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
        started, zone = record["started"], zone_of(record)
        day = day_at(started, self._zone_at(started) if zone is None else zone)
        return day - self._calendar.day_of(number)
