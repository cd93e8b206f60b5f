"""The results screen: this game first, then the player's record and what to do next."""

from collections.abc import Callable

from browser import window

from brython_app.game.captions import pin_words
from brython_app.game.days import latest_unplayed, unfinished_near
from brython_app.game.records import Record, record_of
from brython_app.game.session import Session
from brython_app.game.share import duration
from brython_app.game.state import LOST, WON, Game
from brython_app.game.stats import UNDER_WAY, Stats, status
from brython_app.game.store import Shelf, StorageError
from brython_app.rules.dates import WEEKDAYS, WESTMOST, day_at, short_date, weekday
from brython_app.web.results.record import draw_record
from brython_app.web.review.button import show_verdict
from brython_app.web.shared import dom, pieces, sharing, site
from brython_app.web.shared.challenge import open_challenge
from brython_app.web.shared.clock import Clock
from brython_app.web.shared.days import draw_day, puzzle_link, run_of
from brython_app.web.shared.parts import with_part
from brython_app.web.shared.play.dock import ending_words


class Results:
    """The screen as it is opened once. `number` is the puzzle on the table, or 0 for none."""

    def __init__(self, shelf: Shelf, clock: Clock, number: int, session: Session | None) -> None:
        self._shelf, self._clock, self._number, self._session = shelf, clock, number, session
        self._today = self._opened_on = clock.today()
        self._weeks_back = max(0, self._today - number) // 7 if number else 0
        self._finished: list[Record] = []
        dom.on_actions(
            {
                "share": _share,
                "show-text": _toggle_text,
                "challenge": self._challenge,
                "progress": self._progress,
                "earlier": lambda: self._page(1),
                "later": lambda: self._page(-1),
            }
        )
        dom.set_text(dom.by_id("share-status"), "")
        sharing.unfold(dom.by_id("share-text"), False)
        self.draw()

    def draw(self) -> None:
        game, calendar = self._finished_game(), self._shelf.calendar
        self._today = self._clock.today()
        _draw_game(game, self._number, short_date(calendar.day_of(self._number)))
        is_unsaved = self._session is not None and self._session.trouble is not None
        dom.show(dom.by_id("results-unsaved"), is_unsaved)
        dom.show(dom.find("#results [data-action=challenge]"), self._is_past())
        records = self._records()
        stats = Stats(records, self._clock.now())
        self._finished = stats.finished
        draw_record(stats, run_of(self._shelf, self._today, self._record).days, game)
        self._page(0)
        self._draw_next()
        self.tick()

    def tick(self) -> None:
        if self._clock.today() != self._today:
            self.draw()
        else:
            dom.set_text(dom.by_id("countdown"), duration(self._clock.until_tomorrow()))

    def _finished_game(self) -> Game | None:
        return self._session.game if self._session and self._session.game.outcome() else None

    def _is_past(self) -> bool:
        """Return whether the puzzle's day is over everywhere, so that it is nobody's today."""
        return self._shelf.calendar.day_of(self._number) < day_at(self._clock.now(), WESTMOST)

    def _record(self, number: int) -> Record | None:
        """Return a puzzle's record. The game on the table counts even if it could not be saved."""
        if self._session is not None and number == self._number:
            return record_of(self._session.game)
        return self._shelf.record(number)

    def _records(self) -> list[Record]:
        try:
            records, is_whole = self._shelf.fetch_records(), True
        except StorageError:
            records, is_whole = self._shelf.records(), False
        dom.show(dom.by_id("results-unread"), not is_whole)
        if self._session is not None and self._session.trouble is not None:
            records = [record for record in records if record["number"] != self._number]
            records.append({**record_of(self._session.game), "number": self._number})
            records.sort(key=lambda record: record["number"])
        return records

    def _challenge(self) -> None:
        game = self._finished_game()
        if game is not None and self._is_past():
            open_challenge(game)

    def _progress(self) -> None:
        def failed() -> None:
            words = "Progress could not load. Check your connection, and open it again."
            dom.set_text(dom.by_id("trend"), words)

        dom.set_text(dom.by_id("trend"), "Loading…")
        dom.by_id("progress").showModal()
        with_part("progress", lambda part: part.show(self._finished, self._shelf.calendar), failed)

    def _page(self, weeks: int) -> None:
        """Draw seven days, moving back by so many weeks."""
        self._weeks_back += weeks
        calendar, today = self._shelf.calendar, self._today
        last = today - 7 * self._weeks_back
        strip = dom.by_id("week")
        strip.replaceChildren()
        for number in range(last - 6, last + 1):
            caption = WEEKDAYS[weekday(calendar.day_of(number))][:3]
            draw_day(
                dom.stamp("day", strip), caption, calendar, number, today, self._record(number)
            )
        span = f"{short_date(calendar.day_of(last - 6))} to {short_date(calendar.day_of(last))}"
        title = f"Tries, {span}" if self._weeks_back else "Tries in the last 7 days"
        dom.set_text(dom.by_id("week-title"), title)
        dom.set_state(dom.find("[data-action=earlier]"), "disabled", last <= 7)
        dom.set_state(dom.find("[data-action=later]"), "disabled", not self._weeks_back)

    def _draw_next(self) -> None:
        words, link = self._next_step()
        is_new = self._today > self._opened_on and link == site.link("")
        dom.show(dom.by_id("next-code"), not is_new)
        dom.set_text(dom.by_id("new-code"), "A new code is out." * is_new)
        button = dom.by_id("next-step")
        dom.show(button, bool(words))
        dom.set_text(button, words)
        button.setAttribute("href", link)

    def _next_step(self) -> tuple[str, str]:
        """Return the one thing to do next, as a button's words and its link."""
        today = self._today
        state = status(self._record(today))
        if state not in (WON, LOST):
            if today < 1 or today == self._number:
                return "", site.link("")
            return ("Finish" if state == UNDER_WAY else "Play") + " today’s code", site.link("")
        left = unfinished_near(today, self._shelf)
        if left and left != self._number:
            return f"Finish code #{left}", puzzle_link(left, today)
        missed = latest_unplayed(today - 1, self._shelf)
        if missed and missed != self._number:
            words = "Play yesterday’s code" if missed == today - 1 else "Play a day you missed"
            return words, puzzle_link(missed, today)
        return "Play a practice code", site.link("practice/")


class ResultsDialog:
    def __init__(self) -> None:
        self._shown: Results | None = None
        window.setInterval(lambda *_: self._if_open(lambda shown: shown.tick()), 500)
        site.on_stored_elsewhere(lambda: self._if_open(lambda shown: shown.draw()))

    def open(self, shelf: Shelf, clock: Clock, number: int, session: Session | None) -> None:
        self._shown = Results(shelf, clock, number, session)
        dom.open_dialog("results")

    def _if_open(self, action: Callable[[Results], None]) -> None:
        if self._shown is not None and dom.find("#results[open]"):
            action(self._shown)


def _share() -> None:
    shown_in = dom.by_id("share-text")
    sharing.share(shown_in.textContent, shown_in, dom.by_id("share-status"))


def _toggle_text() -> None:
    shown_in = dom.by_id("share-text")
    sharing.unfold(shown_in, shown_in.getAttribute("aria-hidden") == "true")


def _draw_game(game: Game | None, number: int, date: str) -> None:
    dom.show(dom.by_id("this-game"), game is not None)
    if game is None:
        dom.set_text(dom.by_id("results-title"), "Your record")
        return
    show_verdict(game)
    won = game.outcome() == WON
    dom.set_text(dom.by_id("results-title"), ending_words(game) if won else "Not this time")
    dom.set_text(dom.by_id("result-puzzle"), f"{site.NAME} #{number}")
    dom.set_text(dom.by_id("result-words"), f"{date} · {duration(game.elapsed)}")
    dom.show(dom.by_id("result-loss"), not won)
    pieces.draw_code(dom.by_id("result-code"), "" if won else game.code)
    rows = game.rows()
    items = dom.resized(dom.by_id("result-pins"), len(rows), "result-row")
    for item, (_, given) in zip(items, rows, strict=True):
        pieces.draw_pins(item.firstElementChild, given, game.board.pegs)
        item.firstElementChild.setAttribute("aria-label", pin_words(given, game.variant))


def main() -> ResultsDialog:
    return ResultsDialog()
