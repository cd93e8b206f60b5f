"""The text with a link that a game is shared as, kept up to date in the page."""

from collections.abc import Callable

from brython_app.explain.comparison import INVITE, skill_and_luck, text_with_link
from brython_app.explain.graded_game import Verdict
from brython_app.game.friend_links import challenge_link, daily_link, player_of
from brython_app.game.state import Game
from brython_app.web.shared import dom, site
from brython_app.web.shared.parts import with_part


class GameText:
    """The text of the element with the id `name`."""

    def __init__(self, name: str) -> None:
        self._element = dom.by_id(name)
        self._game: Game | None = None

    def show_plain(self, text: str) -> None:
        self._game = None
        dom.set_text(self._element, text)

    def show_with_link(self, game: Game, number: int = 0, closing: str = INVITE) -> None:
        """Show it at once, and add the verdict when that comes. A daily game has a `number`."""
        title = f"{site.NAME} #{number}" if number else f"{site.NAME} {game.variant.name}"
        link = site.address() + "/" + (daily_link(game, number) if number else challenge_link(game))

        def write(verdict: Verdict | None) -> None:
            if self._game is game:
                words = skill_and_luck(player_of(game), verdict)
                text = text_with_link(game, title, words, link, closing)
                dom.set_text(self._element, text)

        self._game = game
        write(None)
        if game.outcome():
            ask_verdict(game, write)


def ask_verdict(game: Game, then: Callable[[Verdict | None], object]) -> None:
    """Call `then` with any finished game's verdict, or with None if it cannot be had."""
    with_part("review", lambda part: part.ask_verdict(game, then), lambda: then(None))
