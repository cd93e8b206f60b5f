"""Put the right day's puzzle on the table, and deal with the day changing under it."""

from typing import Any

from browser import document, window

from brython_app.game.days import FRIEND, unfinished_near
from brython_app.game.run import CATCH_UP, Run
from brython_app.game.session import Session
from brython_app.game.share import share_text
from brython_app.game.state import UNPLAYED, Game, status
from brython_app.language.words import gettext
from brython_app.rules.dates import date_of, long_date, short_date
from brython_app.rules.numbers import whole_number
from brython_app.web.shared import dom, frame, site
from brython_app.web.shared.clock import CALENDAR, DAILIES, Clock, ticks
from brython_app.web.shared.parts import with_part
from brython_app.web.shared.play.game_screen import Ending, GameScreen, open_review, show_verdict
from brython_app.web.shared.play.table import puzzle_for_table

_PINNED = "pinned"
_ASLEEP_MS = 3_600_000


class DailyPage:
    def __init__(self) -> None:
        self._clock = Clock(self._follow_the_day)
        self._asked = site.query("n")
        self._is_from_a_friend = window.location.pathname.endswith("/compare/")
        if self._is_from_a_friend and not whole_number(self._asked or ""):
            self._asked = None  # The link is damaged, and today's puzzle is the likeliest.
        self._screen: GameScreen | None = None
        self._number = 0  # Of the puzzle on the table, if there is one.
        self._begun = 0  # The last puzzle to have had a try here.
        self._ending = Ending()
        self._today = self._clock.today()
        self._last_tick = self._clock.now()
        dom.on_actions({"results": self._open_results, "review": self._review})
        dom.on(document, "visibilitychange", lambda _: self._visibility_changed())
        dom.on(window, "hashchange", lambda _: self._meet_friend())
        site.on_stored_elsewhere(self._draw)
        window.setInterval(lambda *_: self._tick(), 1000)
        self._show_what_is_asked_for()
        if _is_pinned() and self._number:
            self._asked = None
            self._draw()
        self._follow_the_day()
        installed = dom.matches_media("(display-mode: standalone)") or (
            getattr(window.navigator, "standalone", False) is True
        )
        dom.show(dom.by_id("bring-records"), installed and not DAILIES.numbers())

    def _session(self) -> Session | None:
        return self._screen.session if self._screen and self._number else None

    def _game(self) -> Game | None:
        session = self._session()
        return session.game if session else None

    def _tick(self) -> None:
        now = self._clock.now()
        before = self._last_tick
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
        today = self._clock.today()
        game = self._game()
        is_new_day = today != self._today
        self._today = today
        is_under_way = game is not None and game.is_under_way()
        dom.show(dom.by_id("outdated"), self._clock.is_outdated)
        if self._clock.is_outdated and not is_under_way:
            site.LOADER.update()
        if not is_new_day:
            return
        is_being_read = bool(dom.find("dialog[open]")) or (game is not None and game.outcome())
        if is_under_way or (self._number and is_being_read and not returning):
            self._draw()
        else:
            self._show_what_is_asked_for()

    def _show_what_is_asked_for(self) -> None:
        number = puzzle_for_table(self._asked, self._today, DAILIES)
        is_new = number != self._number
        self._number = number
        if number and is_new:
            self._seat(number)
        self._draw()

    def _seat(self, number: int) -> None:
        key, blank, clock = DAILIES.key(number), DAILIES.blank(number), self._clock
        session = Session(site.STORE, key, blank, clock.now, ticks, clock.utc_offset)
        dom.close_dialogs()
        if self._screen is None:
            self._screen = GameScreen(session, self._tried)
        else:
            self._screen.seat(session)
        self._screen.board.element.setAttribute("data-puzzle", str(number))
        self._ending.cancel()
        self._meet_friend()

    def _meet_friend(self) -> None:
        def follow(part: Any) -> None:
            part.follow(self._screen, self._number, self._is_from_a_friend)

        key = DAILIES.key(self._number, FRIEND)
        is_kept = site.TAB_STORE.read(key) or site.STORE.read(key)
        if self._number and (self._is_from_a_friend or is_kept or dom.find("[data-friend]")):
            with_part("compare", follow, lambda: dom.show(dom.by_id("no-compare"), True))

    def _draw(self) -> None:
        """Draw what depends on the day: the title, the offer, the address and the share text."""
        game, number, today = self._game(), self._number, self._today
        if game is None:
            return
        self._draw_title()
        self._draw_offer(game)
        self._pin_address(game)
        text = share_text(game, number, today, site.address(), site.NAME) if game.outcome() else ""
        if not dom.find("#results[open]"):  # Results keeps it up to date itself.
            dom.set_text(dom.by_id("share-text"), text)

    def _draw_title(self) -> None:
        number = self._number
        day = CALENDAR.day_of(number)
        is_other_day = number != self._today and self._today >= 1
        title = f"#{number} · {long_date(day)}"
        year = date_of(day)[0]
        is_this_year = year == date_of(CALENDAR.day_of(self._today))[0]
        if number < self._today:
            date = short_date(day) if is_this_year else long_date(day)
            title = gettext("Past day #{puzzle} · {date}", puzzle=str(number), date=date)
        dom.set_text(dom.by_id("title"), title)
        dom.show(dom.by_id("back-to-today"), is_other_day)
        archive = site.link("archive/" if is_this_year else f"archive/#{year}")
        for link in dom.find_all('a[href$="/archive/"], a[href*="/archive/#"]'):
            link.setAttribute("href", archive)
        for link in dom.find_all("#menu > a"):
            is_here = link.getAttribute("href") == (archive if is_other_day else site.link(""))
            dom.set_attribute(link, "aria-current", "page" if is_here else None)

    def _draw_offer(self, game: Game) -> None:
        """Offer today's code beside another day's game, or beside today's one left unfinished."""
        today, words, query = self._today, "", ""
        button = gettext("Play it")
        if self._asked is None and self._number != today:
            if today >= 1 and not DAILIES.is_finished(today):
                words = gettext("Today’s code, #{puzzle}, is ready.", puzzle=str(today))
        elif self._number == today and not game.guesses:
            left = unfinished_near(today, DAILIES)
            if left:
                words = gettext("You left code #{puzzle} unfinished.", puzzle=str(left))
                query = f"?n={left}"
                button = gettext("Finish it")
            elif _can_catch_up(today):
                words = gettext(CATCH_UP)
                query = f"?n={today - 1}"
        dom.show(dom.by_id("new-day"), bool(words))
        dom.set_text(dom.by_id("new-day-words"), words)
        dom.set_text(dom.by_id("new-day-link"), button)
        dom.by_id("new-day-link").setAttribute("href", site.link(query))

    def _pin_address(self, game: Game) -> None:
        """Make a reload stay with a game whose day has changed, until that game is over."""
        is_overtaken = game.is_under_way() and self._number != self._today
        query = f"?n={self._number}" if is_overtaken else ""
        if self._asked is None and (is_overtaken or _is_pinned()):
            window.history.replaceState(_PINNED if is_overtaken else 0, "", site.link(query))

    def _tried(self, game: Game) -> None:
        if game.outcome():
            self._ended(game)
        elif self._begun != self._number:
            dom.later(dom.AFTER_PAINT_MS, self._begin)

    def _begin(self) -> None:
        """Take away the offers of other games, and get Results ready."""
        self._begun = self._number
        dom.show(dom.by_id("bring-records"), False)
        self._draw()
        with_part("results")

    def _ended(self, game: Game) -> None:
        """Open Results after the last moment, or both boards if there is a friend to beat."""

        def compare() -> None:
            with_part(
                "compare", lambda part: part.rival.compare(game, self._number), self._open_results
            )

        self._begin()
        site.ask_to_keep_storage()
        self._ending.then(game, compare if dom.find("[data-friend]") else self._open_results)
        show_verdict(game, self._ending.hurry)

    def _open_results(self) -> None:
        def show(results: Any) -> None:
            self._draw()
            dom.show(dom.by_id("no-results"), False)
            results.open(self._clock, self._number, self._session())

        self._ending.cancel()
        with_part("results", show, _results_failed)

    def _review(self) -> None:
        game = self._game()
        if game is not None:
            open_review(game, f"#{self._number}")


def _can_catch_up(today: int) -> bool:
    """Return whether yesterday was missed and can still keep a run, which is slow to count."""
    is_missed = status(DAILIES.record(today - 1)) == UNPLAYED
    return is_missed and Run(DAILIES.record, today, CALENDAR).catch_up > 0


def _reopen_review(puzzle: str) -> None:
    number = whole_number(puzzle[1:]) or 0
    record = DAILIES.record(number)
    if record is not None:
        open_review(DAILIES.blank(number).restored(record), puzzle)


def _results_failed() -> None:
    dom.show(dom.by_id("no-results"), True)
    site.LOADER.update()  # In case this release's files are gone from the server.


def _is_pinned() -> bool:
    """Return whether this page, and not a link, put the `n` in the address."""
    return str(window.history.state).startswith(_PINNED)


def main() -> None:
    frame.start(_reopen_review)
    DailyPage()
