"""Open the review of a finished game. Its code is downloaded only then."""

from collections.abc import Callable

from browser import window

from brython_app.game.state import Game
from brython_app.web.shared import dom, site

_MODULE = "brython_app.web.review.page"
_reviews: list[Callable[[Game], None]] = []  # What the module’s `main` returned, once it has run.


def open_review(game: Game) -> None:
    if not game.outcome():
        return
    dom.open_dialog("review")
    if _reviews:
        _reviews[0](game)
        return

    def loaded(succeeded: bool) -> None:
        if succeeded:
            _reviews.append(window.__BRYTHON__.run(_MODULE))
            _reviews[0](game)
        else:
            report_failure()

    dom.set_text(dom.by_id("review-status"), "Loading…")
    site.when_done(site.LOADER.load(site.setting("review")), loaded)


def report_failure() -> None:
    """Say so, and look for a newer release in case this one's files are gone."""
    message = "The review could not load. Check your connection, and open it again."
    dom.set_text(dom.by_id("review-status"), message)
    site.LOADER.update()
