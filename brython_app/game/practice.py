"""Practice games and challenges: where they are kept, and the moves that take help.

One code is one game, however it is reached.
"""

from brython_app.game.friend_links import (
    CHALLENGE,
    DAMAGED,
    NO_CODE,
    OWN_LINK,
    Friend,
    challenge_in,
    friend_in,
    game_of,
    token_of,
)
from brython_app.game.moves import playable
from brython_app.game.session import Clock, Session
from brython_app.game.state import Game
from brython_app.game.store import StorageError, Store
from brython_app.rules.board import EMPTY, Code
from brython_app.rules.variants import Variant, variant_on

_OWN, _OWN_VARIANT = "practice", "practice-game"
_RECORD, _SENT, _LINK = "practice:", "practice-sent:", "practice-link:"
_PICKED, _PLAYED = "picked", "played"


class PracticeGames:
    def __init__(self, store: Store, now: Clock, ticks: Clock) -> None:
        self._store, self._now, self._ticks = store, now, ticks

    def session(self, blank: Game) -> Session:
        """Return the game on a code, as far as it has been played.

        Stored tokens may have any salt, so a code can have several. The furthest game counts.
        """
        wanted = blank.code, blank.board
        tokens = [token for token, one in self._codes(_RECORD) if (one.code, one.board) == wanted]
        sessions = [self._at(token, blank) for token in tokens or [token_of(blank)]]
        return max(sessions, key=lambda one: (bool(one.game.outcome()), len(one.game.guesses)))

    def own(self) -> Session | None:
        """Return the player's own latest game, or None if there is none. May raise StorageError."""
        token = str(self._store.fetch(_OWN))
        game = game_of(token)
        if game is None:
            return None
        variant = variant_on(game.board, str(self._store.read(_OWN_VARIANT)))
        return self._at(token, Game(game.code, game.board, variant))

    def dealt(self, variant: Variant, rank: int, avoided: Code) -> Session:
        """Return a new game on the first code from `rank` on that the player has not met.

        Nothing is stored until `keep` is called.
        """
        board = variant.board
        met = [g.code for _, g in self._codes(_RECORD) + self._codes(_SENT) if g.board == board]
        codes = [board.code_at((rank + step) % board.size) for step in range(len(met) + 2)]
        allowed = [code for code in codes if code != avoided]
        fresh = [code for code in allowed if code not in met]
        blank = Game((fresh or allowed)[0], board, variant)
        if not fresh:  # A small board can run out of codes, and then an old game makes way.
            self._store.remove(self.session(blank).key)
        return self._at(token_of(blank), blank)

    def keep(self, session: Session, replace: bool) -> bool:
        """Make a game the player's own, and return whether a reload will find it.

        With `replace`, the one before it is removed, unless a friend has its code too.
        Without, that one stays their own.
        """
        token, variant = session.key.removeprefix(_RECORD), session.game.variant
        try:
            previous = str(self._store.fetch(_OWN))
        except StorageError:
            return False
        before = game_of(previous)
        if previous == token or (before is not None and not replace):
            return previous == token
        if not self._store.write(_OWN, token):
            return False
        if before is not None and not (self._about(_SENT, before) or self._about(_LINK, before)):
            self._store.remove(_RECORD + previous)
        if variant.has_digits:
            self._store.write(_OWN_VARIANT, variant.key)
        else:
            self._store.remove(_OWN_VARIANT)
        return True

    def note_sent(self, game: Game, is_picked: bool) -> None:
        """Remember a code that has gone to a friend, so that their answer finds it."""
        self._store.write(_SENT + token_of(game), _PICKED if is_picked else _PLAYED)

    def is_picked(self, game: Game) -> bool:
        """Return whether the player set this code for a friend, and has not played it."""
        return not game.guesses and self._about(_SENT, game) == _PICKED

    def note_link(self, game: Game, fragment: str) -> None:
        """Remember the link of a challenge that the player has begun."""
        self._store.write(_LINK + token_of(game), fragment)

    def unfinished_challenge(self) -> str:
        """Return the fragment of the challenge under way that was begun last, or ""."""
        own, begun = self._store.read(_OWN), []
        for token, blank in self._codes(_RECORD):
            game = self._at(token, blank).game
            if token != own and game.is_under_way():
                begun.append((game.started or 0, self._about(_LINK, game) or CHALLENGE + token))
        return max(begun)[1] if begun else ""

    def _at(self, token: str, blank: Game) -> Session:
        return Session(self._store, _RECORD + token, blank, self._now, self._ticks)

    def _about(self, kind: str, game: Game) -> str:
        note = self._store.read(kind + token_of(game))
        return note if isinstance(note, str) else ""

    def _codes(self, kind: str) -> list[tuple[str, Game]]:
        """Return each token that has a key of this kind, with a new game on its code."""
        pairs = [(token, game_of(token)) for token in self._store.names(kind)]
        return [(token, game) for token, game in pairs if game is not None]


def take_fact(game: Game) -> Game:
    """Note that the player was told a fact about the code."""
    after = playable(game)
    after.hinted = True
    return after


def take_hint(game: Game, guess: Code) -> Game:
    """Fill the row with a suggested guess, freeing the locks that disagree with it."""
    after = playable(game)
    after.row, after.hinted = guess, True
    after.locks = "".join([c if c == guess[spot] else EMPTY for spot, c in enumerate(game.locks)])
    return after


class Visit:
    """A link as it is opened once. `promises_a_game` is whether it should hold the sender's game.

    `challenge` is the game to put on the table, or None for the player's own. `picked` is a new
    game on the link's code if the player set that code themselves, and so has nothing to crack.
    `problem` is a message that has yet to be translated, or "".
    """

    def __init__(self, games: PracticeGames, fragment: str, promises_a_game: bool = False) -> None:
        self.fragment, self.problem = fragment, ""
        self.challenge: Session | None = None
        self.picked: Game | None = None
        self.friend: Friend | None = None
        if not (promises_a_game or fragment.startswith(CHALLENGE)):
            return
        blank = challenge_in(fragment)
        if blank is None:
            self.problem = NO_CODE
            return
        session, friend = games.session(blank), friend_in(fragment, blank)
        if friend is None:
            self.problem = DAMAGED if promises_a_game or "&play=" in fragment else ""
        elif friend.is_me(session.game):
            self.problem = OWN_LINK
        else:
            self.friend = friend
        if games.is_picked(session.game):
            self.picked = blank
        else:
            self.challenge = session
