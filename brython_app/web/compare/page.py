"""Follow a friend's link to a daily puzzle. It reads the link, and stores nothing."""

from brython_app.game.friend_links import friend_in
from brython_app.game.state import Game
from brython_app.language.words import gettext
from brython_app.web.compare import words
from brython_app.web.compare.rival import Rival
from brython_app.web.shared import dom, site
from brython_app.web.shared.play.table import Table


class DailyRival:
    def __init__(self) -> None:
        self._rival = Rival()

    def follow(self, table: Table, number: int) -> None:
        """Take the friend's game from the address, and compare at once if that can be done."""
        game = table.session.game
        friend = friend_in(site.fragment(), Game(game.code))
        is_mine = friend is not None and friend.is_me(game)
        problem = words.DAMAGED if friend is None else words.OWN_LINK if is_mine else ""
        dom.set_text(dom.by_id("bad-link-words"), gettext(problem))
        dom.show(dom.by_id("bad-link"), bool(problem))
        dom.on_actions({"compare": lambda: self._rival.compare(table.session.game, number)})
        self._rival.meet(None if problem else friend)
        if not (problem or game.guesses):
            table.remind(words.greeting(friend))
        self._rival.compare(game, number)

    def compare(self, game: Game, number: int) -> None:
        self._rival.compare(game, number)


def main() -> DailyRival:
    return DailyRival()
