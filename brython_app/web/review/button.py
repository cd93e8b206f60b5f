"""The ways into the review of a finished game. The rest of its code is downloaded on first use."""

from collections.abc import Callable

from brython_app.game.state import Game
from brython_app.web.shared import dom, site
from brython_app.web.shared.parts import with_part

FAILURE = "The review could not load. Check your connection, and open it again."


def warm_review() -> None:
    """Load the review and start its worker, so that a game's verdict can follow its last try."""
    with_part("review", lambda part: part.warm(), lambda: None)


def show_verdict(game: Game, then: Callable[[], object] = lambda: None) -> None:
    """Fill `#verdict` with the review's first sentence. Call `then` once it is there or fails."""
    with_part("review", lambda part: part.show_verdict(game, then), then)


def open_review(game: Game, title: str = "") -> None:
    """Open it over whichever dialog is open. `title` names the game when shared, as in "#359"."""
    if game.outcome():
        dom.by_id("review").showModal()
        dom.set_text(dom.by_id("review-status"), "Loading…")
        with_part("review", lambda part: part.show(game, title), lambda: _failed("review-status"))


def open_retry(game: Game, index: int) -> None:
    """Play a guess of a classic game again, over whichever dialog is open. `index` is from 0."""
    if game.outcome():
        dom.by_id("retry").showModal()
        dom.set_text(dom.by_id("retry-task"), "Loading…")
        with_part("review", lambda part: part.retry(game, index), lambda: _failed("retry-task"))


def _failed(status: str) -> None:
    """Say so, and look for a newer release in case this one's files are gone."""
    dom.set_text(dom.by_id(status), FAILURE)
    site.LOADER.update()
