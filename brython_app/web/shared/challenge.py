"""The dialog that sends a game to a friend."""

from brython_app.game.invitation import boast, fragment_of
from brython_app.game.state import Game
from brython_app.web.shared import dom, sharing, site

_SALT = site.random_below(1000)


def open_challenge(game: Game) -> None:
    dom.on_actions({"send": _send})
    draw_challenge(game)
    dom.by_id("challenge").showModal()


def draw_challenge(game: Game | None) -> None:
    """Show the message for a game, or none while its code is still being picked."""
    link = "" if game is None else f"{site.address()}/practice/#{fragment_of(game, _SALT)}"
    dom.set_text(dom.by_id("challenge-words"), "" if game is None else boast(game) + "\n")
    dom.set_text(dom.by_id("challenge-link"), link)
    dom.set_text(dom.by_id("challenge-status"), "")
    dom.set_state(dom.find("[data-action=send]"), "disabled", game is None)


def _send() -> None:
    shown_in = dom.by_id("challenge-text")
    sharing.share(shown_in.textContent, shown_in, dom.by_id("challenge-status"))
