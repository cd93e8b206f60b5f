"""What there is to play once a game is over, and how long it is until the next code."""

from brython_app.game.days import RIDDLE, DailyGames, unfinished_near
from brython_app.game.state import LOST, UNDER_WAY, WON
from brython_app.language.words import gettext

_MINUTE_MS = 60_000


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
