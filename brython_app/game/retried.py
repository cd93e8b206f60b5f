"""The guesses of daily games for which the player has since found a best one in Retry."""

from brython_app.game.state import Game
from brython_app.game.store import Store

_KEY = "retried"
_MOST_KEPT = 200


def note_solved(store: Store, game: Game, index: int) -> None:
    name = position_name(game, index)
    store.write(_KEY, [*[one for one in solved(store) if one != name], name][-_MOST_KEPT:])


def solved(store: Store) -> list[str]:
    stored = store.read(_KEY)
    return [one for one in stored if isinstance(one, str)] if isinstance(stored, list) else []


def position_name(game: Game, index: int) -> str:
    """Return the code and the guesses up to this one, which is all that a retry depends on."""
    return " ".join([game.code, *game.guesses[: index + 1]])
