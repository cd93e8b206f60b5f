"""Follow a friend's link to a daily puzzle. The daily page loads this only if there is a friend.

The friend's game then stays with that day. The tab keeps it at once, and the browser's storage once
the player has begun.
"""

from brython_app.explain import comparison
from brython_app.game.days import FRIEND
from brython_app.game.friend_links import DAMAGED, OWN_LINK, friend_in
from brython_app.game.state import Game
from brython_app.web.shared import dom, site
from brython_app.web.shared.clock import DAILIES
from brython_app.web.shared.play.game_screen import GameScreen
from brython_app.web.shared.rival import Rival

_LONGEST = 400  # Of a fragment. The game comes first in it, and what follows is a chat app's.


class DailyRival:
    def __init__(self) -> None:
        self.rival = Rival()

    def follow(self, screen: GameScreen, number: int, is_link: bool) -> None:
        """Meet the friend in the address, and compare at once if that can be done.

        With no link, meet the one who was kept for this day.
        """
        game = screen.session.game
        key = DAILIES.key(number, FRIEND)
        kept = site.TAB_STORE.read(key) or site.STORE.read(key)
        fragment = site.fragment()[:_LONGEST] if is_link else str(kept)
        friend = friend_in(fragment, Game(game.code))
        is_mine = friend is not None and friend.is_me(game)
        problem = DAMAGED if friend is None else OWN_LINK if is_mine else ""
        dom.on_actions({"compare": lambda: self.rival.compare(screen.session.game, number)})
        self.rival.meet(None if problem else friend, problem if is_link else "")

        def keep() -> None:
            if not problem and screen.session.game.started is not None:
                site.STORE.write(key, fragment)
                screen.on_move = lambda: None

        screen.on_move = keep
        if problem:
            return
        site.TAB_STORE.write(key, fragment)
        keep()
        if not game.guesses:
            screen.remind(comparison.greeting(friend))
        if is_link:
            self.rival.compare(game, number)


def main() -> DailyRival:
    return DailyRival()
