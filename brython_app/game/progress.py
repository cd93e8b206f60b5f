"""The skill and the mistakes of the latest daily games, and which of those Retry has mended.

The figures are kept in a cache that may be lost at any time.
"""

from typing import Any

from brython_app.game.state import Game, Record
from brython_app.game.store import CACHE, Store
from brython_app.rules.calendar import Calendar
from brython_app.rules.numbers import rounded

MOST_GAMES = 30
LEAST_FOR_A_TREND = 10
RULED_OUT, UNSETTLED, CROWDED = KINDS = ("ruled-out", "unsettled", "crowded")
"""The kinds of mistake: a guess that a row had ruled out, one that might leave open what the best
guess settles, and one that could leave more codes."""

_VERSION = 2
_STEADY = 5  # A change of skill up to this could well be chance.
_MOST_LISTED = 3
_RETRIED = "retried"
_MOST_RETRIED = 200


class Played:
    """A finished daily game. Its figures are empty until worked out."""

    def __init__(self, number: int, game: Game) -> None:
        self.number, self.game = number, game
        self.name = " ".join([game.code, *game.guesses])  # All that its figures depend on.
        self.skill = 0
        self.costs: list[int] = []  # Of each guess, in hundredths of a try.
        self.kinds: list[str] = []  # Of each guess's mistake, or "" for none.


class Mistake:
    """`is_done` once the player has found a best guess in its place."""

    def __init__(self, played: Played, index: int, solved: list[str]) -> None:
        self.played, self.index = played, index
        self.is_done = _position_name(played.game, index) in solved


class Progress:
    """`finished` is the records in the order in which they ended, each with its "number"."""

    def __init__(self, finished: list[Record], calendar: Calendar, store: Store) -> None:
        self._store = store
        self.games = [
            Played(record["number"], Game(calendar.code(record["number"])).restored(record))
            for record in finished[-MOST_GAMES:]
        ]
        for entry in _entries(store.read(CACHE)):
            for one in self.games:
                if entry.get("game") == one.name and _is_sound(entry, one):
                    one.skill, one.costs, one.kinds = entry["skill"], entry["costs"], entry["kinds"]

    def known(self) -> list[Played]:
        return [played for played in self.games if played.costs]

    def next_to_work_out(self) -> Played | None:
        """Return the newest game whose figures are not known yet."""
        waiting = [played for played in self.games if not played.costs]
        return waiting[-1] if waiting else None

    def note(self, played: Played, skill: int, costs: list[int], kinds: list[str]) -> None:
        played.skill, played.costs, played.kinds = skill, costs, kinds
        entries = [
            {"game": one.name, "skill": one.skill, "costs": one.costs, "kinds": one.kinds}
            for one in self.known()
        ]
        self._store.write(CACHE, {"version": _VERSION, "games": entries})

    def trend(self) -> tuple[int, int, int | None]:
        """Return how many games are the latest, their mean skill, and that of those before them.

        The games are cut in half. With too few to compare, all are the latest.
        """
        skills = [played.skill for played in self.known()]
        if len(skills) < LEAST_FOR_A_TREND:
            return len(skills), _mean(skills), None
        half = len(skills) // 2
        return half, _mean(skills[-half:]), _mean(skills[:-half])

    def habit(self) -> tuple[str, int]:
        """Return the most common kind of mistake, and how often it was made."""
        made = [kind for played in self.known() for kind in played.kinds]
        kind = max(KINDS, key=lambda one: made.count(one))
        return kind, made.count(kind)

    def mistakes(self) -> list[Mistake]:
        """Return the costliest of that kind. The list moves on once all of it is done."""
        kind, solved = self.habit()[0], _solved(self._store)
        found = [
            Mistake(played, index, solved)
            for played in self.known()[::-1]
            for index, one in enumerate(played.kinds)
            if one == kind
        ]
        found.sort(key=lambda mistake: -mistake.played.costs[mistake.index])
        waiting = [index for index, mistake in enumerate(found) if not mistake.is_done]
        return found[: max(_MOST_LISTED, waiting[0] + 1 if waiting else 0)][-_MOST_LISTED:]


def direction(latest: int, before: int) -> int:
    """Return 1 if play has become better, -1 if worse, and 0 if it is about the same."""
    return 0 if abs(latest - before) <= _STEADY else 1 if latest > before else -1


def _mean(figures: list[int]) -> int:
    return rounded(sum(figures), max(1, len(figures)))


def _entries(cache: object) -> list[dict[str, Any]]:
    if not (isinstance(cache, dict) and cache.get("version") == _VERSION):
        return []
    games = cache.get("games")
    return [one for one in games if isinstance(one, dict)] if isinstance(games, list) else []


def _is_sound(entry: dict[str, Any], played: Played) -> bool:
    costs, kinds, count = entry.get("costs"), entry.get("kinds"), len(played.game.guesses)
    if not (isinstance(costs, list) and isinstance(kinds, list)):
        return False
    is_figures = all([type(one) is int and 0 <= one <= 100 for one in [entry.get("skill"), *costs]])
    return is_figures and len(costs) == len(kinds) == count


def note_solved(store: Store, game: Game, index: int) -> None:
    name = _position_name(game, index)
    store.write(_RETRIED, [*[one for one in _solved(store) if one != name], name][-_MOST_RETRIED:])


def _solved(store: Store) -> list[str]:
    stored = store.read(_RETRIED)
    return [one for one in stored if isinstance(one, str)] if isinstance(stored, list) else []


def _position_name(game: Game, index: int) -> str:
    """Return the code and the guesses up to this one, which is all that a retry depends on."""
    return " ".join([game.code, *game.guesses[: index + 1]])
