"""Put the right day's puzzle on the table, and deal with the day changing under it."""

from typing import Any

from browser import document, window

from brython_app.game.days import PuzzleError, puzzle_asked_for
from brython_app.game.session import Session
from brython_app.game.share import share_text
from brython_app.game.state import Game
from brython_app.rules.dates import long_date
from brython_app.web.review.button import open_review
from brython_app.web.shared import dom, settings, site
from brython_app.web.shared.clock import Clock, ticks
from brython_app.web.shared.play.table import Table

_CELEBRATION_MS = 900
_PINNED = "pinned"
_ASLEEP_MS = 3_600_000


class DailyPage:
    def __init__(self) -> None:
        self._shelf = site.shelf()
        self._clock = Clock(self._shelf.calendar, self._follow_the_day)
        asked = window.URLSearchParams.new(window.location.search).get("n")
        self._asked = asked if isinstance(asked, str) else None
        self._table: Table | None = None
        self._results: Any = None
        self._number = 0  # Of the puzzle on the table, if there is one.
        self._today = self._clock.today()
        self._last_tick = self._clock.now()
        dom.on_actions(
            {"results": self._open_results, "review": self._review, "dismiss": _dismiss_welcome}
        )
        dom.on(document, "visibilitychange", lambda _: self._visibility_changed())
        window.setInterval(lambda *_: self._tick(), 1000)
        self._show_what_is_asked_for()
        if _is_pinned() and self._number:
            self._asked = None
            self._offer_today()
        self._follow_the_day()
        installed = dom.matches_media("(display-mode: standalone)") or (
            getattr(window.navigator, "standalone", False) is True
        )
        dom.show(dom.by_id("bring-records"), installed and not self._shelf.numbers())

    def _game(self) -> Game | None:
        return self._table.session.game if self._table and self._number else None

    def _tick(self) -> None:
        now, before = self._clock.now(), self._last_tick
        self._last_tick = now
        if not document.hidden and self._clock.today() != self._today:
            self._follow_the_day(returning=now - before > _ASLEEP_MS)
            self._clock.ask_again()

    def _visibility_changed(self) -> None:
        if not document.hidden:
            self._follow_the_day(returning=True)
            self._clock.ask_again()

    def _follow_the_day(self, returning: bool = False) -> None:
        """Show the puzzle that is asked for, or offer it if that would take a game away."""
        today, game = self._clock.today(), self._game()
        is_new_day, self._today = today != self._today, today
        is_under_way = game is not None and game.is_under_way()
        dom.show(dom.by_id("outdated"), self._clock.is_outdated)
        if self._clock.is_outdated and not is_under_way:
            site.LOADER.update()
        if not is_new_day:
            return
        if is_under_way or (game is not None and game.outcome() and not returning):
            self._offer_today()
        else:
            self._show_what_is_asked_for()

    def _show_what_is_asked_for(self) -> None:
        today = self._today
        try:
            self._show(puzzle_asked_for(self._asked, today, self._shelf.calendar))
        except PuzzleError as error:
            self._number = 0
            dom.set_text(dom.by_id("no-puzzle-cause"), str(error))
            dom.show(dom.by_id("to-today"), today >= 1)
        dom.show(dom.by_id("no-puzzle"), not self._number)
        dom.show(dom.by_id("play"), bool(self._number))

    def _offer_today(self) -> None:
        if self._asked is None:
            dom.set_text(dom.by_id("new-day-words"), f"Today’s code, #{self._today}, is ready.")
            dom.show(dom.by_id("new-day"), self._number != self._today)
        self._pin_address()
        self._draw_share_text()

    def _pin_address(self) -> None:
        """Make a reload stay with a game that midnight has overtaken, until that game is over."""
        game = self._game()
        is_overtaken = game is not None and game.is_under_way() and self._number < self._today
        query = f"?n={self._number}" if is_overtaken else ""
        if self._asked is None and (is_overtaken or _is_pinned()):
            window.history.replaceState(_PINNED if is_overtaken else 0, "", site.link(query))

    def _show(self, number: int) -> None:
        calendar = self._shelf.calendar
        blank = Game(calendar.code(number))
        session = Session(site.STORE, self._shelf.key(number), blank, self._clock.now, ticks)
        if number != self._number:
            dom.close_dialogs()
            if self._table is None:
                self._table = Table(session, self._tried)
            else:
                self._table.seat(session)
            self._table.board.element.setAttribute("data-puzzle", str(number))
        self._number = number
        dom.show(dom.by_id("new-day"), False)
        self._pin_address()
        dom.set_text(dom.by_id("title"), f"#{number} · {long_date(calendar.day_of(number))}")
        if session.game.guesses:
            _dismiss_welcome()
        self._draw_share_text()

    def _draw_share_text(self) -> None:
        game = self._game()
        is_over = game is not None and game.outcome()
        text = (
            share_text(game, self._number, self._today, site.address()) if game and is_over else ""
        )
        dom.set_text(dom.by_id("share-text"), text)

    def _tried(self) -> None:
        _dismiss_welcome()
        dom.show(dom.by_id("bring-records"), False)
        game = self._game()
        if game is not None and game.outcome():
            self._pin_address()
            self._draw_share_text()
            site.ask_to_keep_storage()
            pause = 0 if dom.matches_media("(prefers-reduced-motion)") else _CELEBRATION_MS
            dom.later(pause, lambda: None if dom.find("dialog[open]") else self._open_results())

    def _open_results(self) -> None:
        from brython_app.web.daily.results import Results  # Not needed to start playing.

        self._results = self._results or Results(self._shelf, self._clock)
        self._draw_share_text()
        self._results.open(self._number, self._game())

    def _review(self) -> None:
        game = self._game()
        if game is not None:
            open_review(game)


def _is_pinned() -> bool:
    """Return whether this page, and not a link, put the `n` in the address."""
    return bool(window.history.state == _PINNED)


def _dismiss_welcome() -> None:
    if settings.is_on("welcome"):
        settings.change("welcome", "off")


def main() -> None:
    settings.start()
    DailyPage()
