"""Where practice games are kept: each under its token, with a pointer to the player's own."""

from brython_app.game.challenge import ChallengeError, game_of, token_of
from brython_app.game.session import Clock, Session
from brython_app.game.state import Game
from brython_app.game.store import StorageError, Store
from brython_app.rules.variants import variant_on

_OWN, _OWN_VARIANT, _RECORD = "practice", "practice-game", "practice:"


class PracticeGames:
    def __init__(self, store: Store, now: Clock, ticks: Clock) -> None:
        self._store, self._now, self._ticks = store, now, ticks

    def session(self, token: str, blank: Game) -> Session:
        """Return the game that is kept under a token, as far as it has been played."""
        return Session(self._store, _RECORD + token, blank, self._now, self._ticks)

    def own(self) -> Session | None:
        """Return the player's own latest game, or None if there is none. May raise StorageError."""
        token = str(self._store.fetch(_OWN))
        try:
            game = game_of(token)
        except ChallengeError:
            return None
        variant = variant_on(game.board, str(self._store.read(_OWN_VARIANT)))
        return self.session(token, Game(game.code, game.board, variant))

    def new(self, blank: Game, salt: int) -> Session:
        """Return a new game. Nothing is stored until `keep` is called."""
        return self.session(token_of(blank, salt), blank)

    def keep(self, session: Session, replace: bool) -> bool:
        """Make a game the player's own, and return whether a reload will find it.

        With `replace`, the one before it is removed. Without, that one stays their own.
        """
        token, variant = session.key.removeprefix(_RECORD), session.game.variant
        try:
            previous = self._store.fetch(_OWN)
        except StorageError:
            return False
        if previous == token or not (replace or self._is_free(previous)):
            return previous == token
        if not self._store.write(_OWN, token):
            return False
        if isinstance(previous, str):
            self._store.remove(_RECORD + previous)
        if variant.has_digits:
            self._store.write(_OWN_VARIANT, variant.key)
        else:
            self._store.remove(_OWN_VARIANT)
        return True

    def _is_free(self, pointer: object) -> bool:
        try:
            game_of(str(pointer))
        except ChallengeError:
            return True
        return False
