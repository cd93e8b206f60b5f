"""Open the review of a finished game. Its code is downloaded only then."""

from brython_app.game.state import Game
from brython_app.web.shared import dom, site
from brython_app.web.shared.parts import with_part


def open_review(game: Game) -> None:
    if game.outcome():
        dom.open_dialog("review")
        dom.set_text(dom.by_id("review-status"), "Loading…")
        with_part("review", lambda show: show(game), report_failure)


def report_failure() -> None:
    """Say so, and look for a newer release in case this one's files are gone."""
    message = "The review could not load. Check your connection, and open it again."
    dom.set_text(dom.by_id("review-status"), message)
    site.LOADER.update()
