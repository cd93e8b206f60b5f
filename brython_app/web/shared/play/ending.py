"""What follows a game's last try: its words, a pause, and the ways into the review.

The review's own code is downloaded on first use.
"""

from collections.abc import Callable
from typing import Any

from brython_app.game.state import WON, Game
from brython_app.language.words import gettext, marked, ngettext
from brython_app.web.shared import dom, site, stray_taps
from brython_app.web.shared.parts import with_part

FAILURE = marked("The review could not load. Check your connection, and open it again.")
_WIN_MS, _LOSS_MS = 1900, 1400


def ending_words(game: Game) -> str:
    """Return how a finished game went."""
    tries = len(game.guesses)
    if game.outcome() != WON:
        return gettext("Out of tries, with help") if game.hinted else gettext("Out of tries")
    if game.hinted:
        return ngettext(
            "Cracked in {count} try, with help", "Cracked in {count} tries, with help", tries
        )
    return ngettext("Cracked in {count} try", "Cracked in {count} tries", tries)


class Ending:
    """Lets a game's last moment play out before a dialog opens over it."""

    def __init__(self) -> None:
        self._due: Callable[[], object] | None = None

    def then(self, game: Game, action: Callable[[], object]) -> None:
        """Run an action after the animations."""
        self._due = action
        dom.later(_WIN_MS if game.outcome() == WON else _LOSS_MS, self._go)

    def hurry(self) -> None:
        """Say that the dialog is ready. With no motion to wait for, it opens now."""
        if dom.matches_media("(prefers-reduced-motion)"):
            self._go()

    def cancel(self) -> None:
        self._due = None

    def _go(self) -> None:
        action, self._due = self._due, None
        if action is not None and not dom.find("dialog[open]"):
            stray_taps.before_leaving(dom.find("#ending .buttons"))
            action()


def warm_review(game: Game) -> None:
    """Load the review and have it work ahead, so that a game's verdict can follow its last try."""
    dom.later(dom.AFTER_PAINT_MS, lambda: with_part("review", lambda part: part.warm(game)))


def show_verdict(game: Game, then: Callable[[], object] = lambda: None) -> None:
    """Fill `#verdict` with the game in a line. Call `then` once that is there or has failed."""
    with_part("review", lambda part: part.show_verdict(game, then), then)


def open_review(game: Game, puzzle: str = "") -> None:
    """Open the review of a finished game. `puzzle` names a daily game, as in "#359"."""
    if game.outcome():
        dom.show(dom.by_id("review-body"), False)
        dom.by_id("review").setAttribute("data-of", puzzle)
        open_with_review("review", lambda part: part.show(game, puzzle))


def open_with_review(dialog: str, fill: Callable[[Any], object]) -> None:
    """Open "review" or "retry" over whichever dialog is open, for the review's part to fill."""

    def failed() -> None:
        dom.set_text(status, gettext(FAILURE))
        site.LOADER.update()  # In case this release's files are gone from the server.

    status = dom.by_id(dialog + "-status")
    dom.by_id(dialog).showModal()
    dom.set_text(status, gettext("Loading…"))
    with_part("review", fill, failed)
