"""What the latest daily games were worth, kept in a cache that may be lost at any time.

Figures are in hundredths of a try, as the review shows them.
"""

from typing import Any

from brython_app.game.records import Record, restored
from brython_app.game.state import Game
from brython_app.game.store import CACHE, Store
from brython_app.rules.calendar import Calendar
from brython_app.rules.numbers import rounded

MOST_GAMES = 30
_VERSION = 1
_LEAST_FOR_A_TREND = 4
_SMALL = 10  # A change of worth, or a guess's cost, up to this is not worth a mention.
_MOST_MISTAKES = 3


class Played:
    """A finished daily game. `costs` has one figure a guess, and is empty until worked out."""

    def __init__(self, number: int, game: Game) -> None:
        self.number, self.game = number, game
        self.name = " ".join([game.code, *game.guesses])  # All that its figures depend on.
        self.worth = 0
        self.costs: list[int] = []


class Progress:
    """`finished` is the records in the order in which they ended, each with its "number"."""

    def __init__(self, finished: list[Record], calendar: Calendar, store: Store) -> None:
        self._store = store
        self.games = [
            Played(record["number"], restored(Game(calendar.code(record["number"])), record))
            for record in finished[-MOST_GAMES:]
        ]
        for entry in _entries(store.read(CACHE)):
            for played in self.games:
                if entry.get("game") == played.name and _is_sound(entry, played):
                    played.worth, played.costs = entry["worth"], entry["costs"]

    def known(self) -> list[Played]:
        return [played for played in self.games if played.costs]

    def next_to_work_out(self) -> Played | None:
        """Return the newest game whose figures are not known yet."""
        waiting = [played for played in self.games if not played.costs]
        return waiting[-1] if waiting else None

    def note(self, played: Played, worth: int, costs: list[int]) -> None:
        played.worth, played.costs = worth, costs
        entries = [
            {"game": one.name, "worth": one.worth, "costs": one.costs} for one in self.known()
        ]
        self._store.write(CACHE, {"version": _VERSION, "games": entries})

    def trend(self) -> tuple[int, int, int]:
        """Return how many games are the latest, their mean worth, and that of those before them.

        The games are cut in half. With too few to compare, all are the latest, and the last is 0.
        """
        worths = [played.worth for played in self.known()]
        if len(worths) < _LEAST_FOR_A_TREND:
            return len(worths), _mean(worths), 0
        half = len(worths) // 2
        return half, _mean(worths[-half:]), _mean(worths[:-half])

    def mistakes(self) -> list[tuple[Played, int]]:
        """Return the costliest guesses, one a game at most, each as its game and its index."""
        games = [played for played in self.known()[::-1] if max(played.costs) > _SMALL]
        games.sort(key=lambda played: -max(played.costs))
        return [
            (played, played.costs.index(max(played.costs))) for played in games[:_MOST_MISTAKES]
        ]


def direction(latest: int, before: int) -> int:
    """Return -1 if play has become better, 1 if worse, and 0 if it is about the same."""
    return 0 if abs(latest - before) <= _SMALL else -1 if latest < before else 1


def _mean(figures: list[int]) -> int:
    return rounded(sum(figures), max(1, len(figures)))


def _entries(cache: object) -> list[dict[str, Any]]:
    if not (isinstance(cache, dict) and cache.get("version") == _VERSION):
        return []
    games = cache.get("games")
    return [one for one in games if isinstance(one, dict)] if isinstance(games, list) else []


def _is_sound(entry: dict[str, Any], played: Played) -> bool:
    costs = entry.get("costs")
    if not isinstance(costs, list) or len(costs) != len(played.game.guesses):
        return False
    return all([type(one) is int and 0 <= one < 2000 for one in [entry.get("worth"), *costs]])
