"""The results screen: this game first, then the player's record and what to do next.

The daily page loads it once a game is begun, or when it is asked for.
"""

from browser import window

from brython_app.game.captions import pin_words
from brython_app.game.next_step import next_step, wait_words
from brython_app.game.run import CATCH_UP, Run
from brython_app.game.session import Session
from brython_app.game.share import duration, share_text
from brython_app.game.state import LOST, WON, Game, Record, status
from brython_app.game.stats import Stats
from brython_app.game.store import StorageError
from brython_app.language.words import gettext, ngettext, number
from brython_app.rules.dates import date_of, short_date, weekday_name
from brython_app.rules.numbers import rounded
from brython_app.web.shared import dom, pieces, settings, sharing, site
from brython_app.web.shared.clock import CALENDAR, DAILIES, Clock
from brython_app.web.shared.day_tiles import draw_day, puzzle_link
from brython_app.web.shared.game_text import GameText
from brython_app.web.shared.parts import with_part
from brython_app.web.shared.play.game_screen import ending_words, show_verdict


class Results:
    def __init__(self) -> None:
        self._dialog, self._text = dom.by_id("results"), GameText("share-text")
        dom.on_actions(
            {
                "share": lambda: sharing.share_from("share"),
                "progress": self._progress,
                "earlier": lambda: self._draw_week(1),
                "later": lambda: self._draw_week(-1),
            }
        )
        window.setInterval(lambda *_: self._tick() if self._dialog.open else None, 500)
        site.on_stored_elsewhere(lambda: self._draw() if self._dialog.open else None)
        dom.on(self._dialog, "change", lambda _: self._draw_share_text())

    def open(self, clock: Clock, puzzle: int, session: Session | None) -> None:
        """`puzzle` is the one on the table, or 0 for none."""
        self._clock, self._number, self._session = clock, puzzle, session
        self._opened_on = clock.today()
        self._weeks_back = max(0, self._opened_on - puzzle) // 7 if puzzle else 0
        sharing.reset("share")
        self._draw()
        dom.open_dialog("results")

    def _draw(self) -> None:
        self._today = self._clock.today()
        _draw_game(self._finished_game(), self._number)
        settings.draw_fields()
        self._draw_share_text()
        self._stats = Stats(self._records(), self._clock.now())
        _draw_figures(self._stats)
        self._draw_week(0)
        self._draw_run()
        self._draw_foot()
        self._tick()

    def _draw_share_text(self) -> None:
        game, puzzle = self._finished_game(), self._number
        if game is not None and dom.find("[name=compare]:checked"):
            self._text.show_with_link(game, puzzle)
        elif game is not None:
            self._text.show_plain(share_text(game, puzzle, self._today, site.address(), site.NAME))

    def _tick(self) -> None:
        """Count down to the next local midnight, across any clock change."""
        if self._clock.today() != self._today:
            self._draw()
            return
        year, month, date = date_of(CALENDAR.day_of(self._today + 1))
        wait = int(window.Date.new(year, month - 1, date).getTime()) - self._clock.now()
        dom.set_text(dom.by_id("countdown"), wait_words(max(0, wait)))

    def _finished_game(self) -> Game | None:
        return self._session.game if self._session and self._session.game.outcome() else None

    def _record(self, puzzle: int) -> Record | None:
        """Return a puzzle's record. The game on the table counts even if it could not be saved."""
        if self._session is not None and puzzle == self._number:
            return self._session.game.record()
        return DAILIES.record(puzzle)

    def _records(self) -> list[Record]:
        try:
            records, is_whole = DAILIES.records(is_strict=True), True
        except StorageError:
            records, is_whole = DAILIES.records(), False
        dom.show(dom.by_id("results-unread"), not is_whole)
        unsaved = self._session.game if self._session and self._session.why_unsaved else None
        dom.show(dom.by_id("results-unsaved"), unsaved is not None)
        if unsaved is not None:
            records = [record for record in records if record["number"] != self._number]
            records.append({**unsaved.record(), "number": self._number})
            records.sort(key=lambda record: record["number"])
        return records

    def _progress(self) -> None:
        def failed() -> None:
            words = gettext("Progress could not load. Check your connection, and open it again.")
            dom.set_text(dom.by_id("trend"), words)

        dom.set_text(dom.by_id("trend"), gettext("Loading…"))
        dom.by_id("progress").showModal()
        with_part("progress", lambda part: part.show(self._stats), failed)

    def _draw_week(self, weeks: int) -> None:
        """Move back by so many weeks. The latest days go by their weekdays, the rest by dates."""
        self._weeks_back += weeks
        last, strip = self._today - 7 * self._weeks_back, dom.by_id("week")
        strip.replaceChildren()
        for puzzle in range(last - 6, last + 1):
            day = CALENDAR.day_of(puzzle)
            caption = short_date(day) if self._weeks_back else weekday_name(day, "short")
            draw_day(dom.stamp("day", strip), caption, puzzle, self._today, self._record(puzzle))
        dom.set_state(dom.find("[data-action=earlier]"), "disabled", last <= 7)
        dom.set_state(dom.find("[data-action=later]"), "disabled", not self._weeks_back)

    def _draw_run(self) -> None:
        """Show the days in a row, with the offer that keeps them, or their rule if it is due."""
        run, line = Run(self._record, self._today, CALENDAR), dom.by_id("run-words")
        days = ngettext("{count} day in a row", "{count} days in a row", run.days)
        dom.set_text(dom.by_id("stat-days"), days)
        rule = gettext("A day counts when you start its code on that day, and finish it.")
        dom.set_text(line, gettext(CATCH_UP) if run.catch_up else rule)
        is_uncounted = self._finished_game() is not None and not run.counts(self._number)
        dom.show(line.parentElement, run.catch_up > 0 or is_uncounted)
        is_linked = run.catch_up not in (0, self._number)
        link = puzzle_link(run.catch_up, self._today) if is_linked else None
        dom.set_attribute(line, "href", link)
        line.toggleAttribute("data-offer", bool(run.catch_up))

    def _draw_foot(self) -> None:
        today, state = self._today, status(self._record(self._today))
        is_done = state in (WON, LOST)
        dom.show(dom.by_id("countdown"), is_done or today == self._number > 0)
        is_new = today > self._opened_on and not is_done
        dom.set_text(dom.by_id("new-code"), gettext("A new code is out.") if is_new else "")
        words, path = next_step(DAILIES, today, state, self._number)
        button = dom.by_id("next-step")
        dom.show(button, bool(words))
        dom.set_text(button, words)
        button.setAttribute("href", site.link(path))


def _draw_game(game: Game | None, puzzle: int) -> None:
    """Draw a finished game. A win shows no color, so a screenshot of it spoils nothing."""
    dom.show(dom.by_id("this-game"), game is not None)
    dom.set_text(dom.by_id("results-title"), ending_words(game) if game else gettext("Your record"))
    if game is None:
        return
    show_verdict(game)
    is_won = game.outcome() == WON
    dom.set_text(dom.by_id("result-puzzle"), f"#{puzzle} · {short_date(CALENDAR.day_of(puzzle))}")
    dom.set_text(dom.by_id("result-time"), duration(game.elapsed))
    dom.show(dom.by_id("result-loss"), not is_won)
    pieces.draw_code(dom.by_id("result-code"), "" if is_won else game.code)
    rows = game.rows()
    items = dom.resized(dom.by_id("result-pins"), len(rows), "result-row")
    for item, (_, given) in zip(items, rows, strict=True):
        pieces.draw_pins(item.firstElementChild, given, game.board.pegs)
        item.firstElementChild.setAttribute("aria-label", pin_words(given, game.variant))


def _draw_figures(stats: Stats) -> None:
    figures = {
        "streak": number(stats.streak),
        "best": str(stats.best_tries) if stats.wins else "–",
        "average": number(rounded(10 * stats.total_tries, stats.wins), 1) if stats.wins else "–",
        "cracked": number(stats.wins),
    }
    for name, figure in figures.items():
        dom.set_text(dom.by_id("stat-" + name), figure)


def main() -> Results:
    return Results()
