"""A game on the screen, from its first tap to its ending and the way into its review.

The review's own code is downloaded on first use.
"""

from collections.abc import Callable
from typing import Any

from browser import document

from brython_app.game.captions import pin_words
from brython_app.game.session import Session
from brython_app.game.state import WON, Game
from brython_app.language.words import gettext, marked, ngettext
from brython_app.rules.board import EMPTY, Code
from brython_app.rules.score import Score, score
from brython_app.rules.variants import CLASSIC_GAME, Variant
from brython_app.web.shared import dom, pieces, settings, site, stray_taps
from brython_app.web.shared.clock import DAILIES
from brython_app.web.shared.dom import Event
from brython_app.web.shared.parts import with_part
from brython_app.web.shared.play.board import BoardView, locate
from brython_app.web.shared.play.game_controls import GameControls
from brython_app.web.shared.play.row_controls import LOCK
from brython_app.web.shared.play.table import Table
from brython_app.web.shared.stray_taps import DOUBLE_TAP_MS
from brython_app.web.shared.view import View

FAILURE = marked("The review could not load. Check your connection, and open it again.")
_WIN_MS, _LOSS_MS = 1900, 1400
_TAUGHT_GAMES = 3


class GameScreen(GameControls):
    """The board and its controls. `on_try` is called after each try that is made here."""

    def __init__(self, session: Session, on_try: Callable[[Game], None]) -> None:
        GameControls.__init__(self, session)
        self.board = BoardView(dom.find("[data-board]"))
        self._table = Table(self, self._follow_other_tab)
        self._vault = View(_paint_vault, (None, "", CLASSIC_GAME))
        self._line = View(_paint_line, ("", None, 4))
        self._on_try = on_try
        self._tapped_at = 0
        self._has_history: bool | None = None  # Worked out once: there may be thousands of records.
        dom.on_actions({"dismiss": _dismiss_welcome, LOCK: self.press_lock})
        dom.on(self.board.element, "click", self._board_clicked)
        self.seat(session)
        # These were tapped or typed while the page was loading, and the stand-in has kept them.
        for key in ["Backspace"] * int(site.LOADER.deletes) + list(site.LOADER.picks):
            self.press_key(key)

    def seat(self, session: Session) -> None:
        """Put another game on the table."""
        self.take(session)
        self._table.watch(not document.hidden)
        if session.game.guesses:
            _dismiss_welcome()

    def draw(self) -> None:
        game = self.session.game
        outcome = game.outcome()
        self.board.draw(game, self.editor.selected, self.mode == LOCK, self.marked)
        self._table.draw(game.crossed, EMPTY in game.row, ending_words(game) if outcome else "")
        self._vault.show(outcome, game.code if outcome else "", game.variant)
        words, given = self.words()
        self._line.show(words, given, game.board.pegs)

    def is_learning(self) -> bool:
        """Return whether this is one of the player's first games, daily or practice."""
        if _games_finished() >= _TAUGHT_GAMES:
            return False
        if self._has_history is None:
            self._has_history = DAILIES.has_finished(_TAUGHT_GAMES)
        return not self._has_history

    def tried(self) -> None:
        game = self.session.game
        guess = game.guesses[-1]
        name = game.variant.code_words
        pins = pin_words(score(game.code, guess), game.variant)
        words = gettext(
            "Try {row}: {guess}. {pins}.", row=len(game.guesses), guess=name(guess), pins=pins
        )
        _dismiss_welcome()
        if game.outcome():
            ending = gettext(
                "{result}. The code was {code}.", result=ending_words(game), code=name(game.code)
            )
            words = " ".join([words, ending])
            dom.focus(dom.find("#ending .button:last-child"))
            if self.is_learning():
                settings.change("taught", _games_finished() + 1)
        dom.announce(words)
        self._on_try(game)
        # The review works ahead, so that a game's verdict can follow its last try.
        dom.later(dom.AFTER_PAINT_MS, lambda: with_part("review", lambda part: part.warm(game)))

    def _follow_other_tab(self) -> None:
        tries = len(self.session.game.guesses)
        self.session.sync()
        if len(self.session.game.guesses) != tries:
            self.say("")
        if len(self.session.game.guesses) < tries:
            dom.close_dialogs()  # The game was erased, and one of them may be showing it.

    def _board_clicked(self, event: Event) -> None:
        pins, button = [dom.closest(event.target, one) for one in (".score:enabled", ".spot")]
        if pins:
            self.tap_pins(locate(pins)[0])
        elif button:
            # Taps are timed here, as not all phones send `dblclick`. A key's click has no count.
            now = int(event.timeStamp)
            clicks = event.detail
            is_quick = clicks > 0 and (clicks == 2 or now - self._tapped_at < DOUBLE_TAP_MS)
            self._tapped_at = now
            row, spot = locate(button)
            self.tap_spot(row, spot, is_quick)


def _paint_vault(outcome: str | None, code: Code, variant: Variant) -> None:
    is_live = document.documentElement.hasAttribute("data-ready")
    dom.set_attribute(dom.by_id("play"), "data-just-over", outcome if is_live else None)
    dom.show(dom.by_id("ending-code"), bool(code))
    pieces.draw_code(dom.by_id("ending-code"), code, variant.code_words)


def _paint_line(words: str, given: Score | None, pegs: int) -> None:
    message = dom.by_id("message")
    dom.set_text(message, words)
    message.parentElement.toggleAttribute("data-speaking", bool(words))
    plate = dom.by_id("message-pins")
    dom.show(plate, given is not None)
    if given is None:
        plate.replaceChildren()
    else:
        pieces.draw_pins(plate, given, pegs)


def _dismiss_welcome() -> None:
    if settings.is_on("welcome"):
        settings.change("welcome", "off")


def _games_finished() -> int:
    count = settings.value("taught")
    return count if isinstance(count, int) else 0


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
        action = self._due
        self._due = None
        if action is not None and not dom.find("dialog[open]"):
            stray_taps.before_leaving(dom.find("#ending .buttons"))
            action()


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
