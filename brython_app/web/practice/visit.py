"""What the address of the practice page asks for, given what the player has already played."""

from brython_app.game.friend_links import CHALLENGE, Friend, challenge_in, friend_in
from brython_app.game.practice import PracticeGames
from brython_app.game.session import Session
from brython_app.game.state import Game
from brython_app.game.tokens import TokenError
from brython_app.web.compare.words import DAMAGED, NO_CODE, OWN_LINK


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
        try:
            blank = challenge_in(fragment)
        except TokenError:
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
