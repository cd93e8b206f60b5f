"""Let a game's last moment play out before a dialog opens over it."""

from collections.abc import Callable

from brython_app.game.state import WON, Game
from brython_app.web.shared import dom, stray_taps

_WIN_MS, _LOSS_MS = 1900, 1400


class Ending:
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
