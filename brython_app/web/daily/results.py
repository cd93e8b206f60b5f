"""The results screen: this game, the stats, the week strip and the countdown."""

from browser import window

from brython_app.game.share import duration
from brython_app.game.state import WON, Game
from brython_app.game.stats import Stats
from brython_app.game.store import Shelf
from brython_app.rules.dates import WEEKDAYS, short_date, weekday
from brython_app.rules.numbers import tenths
from brython_app.web.shared import dom, pieces, sharing
from brython_app.web.shared.clock import Clock
from brython_app.web.shared.days import draw_day
from brython_app.web.shared.play.dock import ending_words


class Results:
    def __init__(self, shelf: Shelf, clock: Clock) -> None:
        self._shelf, self._clock = shelf, clock
        self._weeks_back = self._today = 0
        dom.on_actions(
            {"share": _share, "earlier": lambda: self._page(1), "later": lambda: self._page(-1)}
        )
        window.setInterval(lambda *_: self._draw_countdown(), 500)

    def open(self, number: int, game: Game | None) -> None:
        """Show the stats, with a puzzle's result if its game is over."""
        finished = game if game is not None and game.outcome() else None
        _draw_game(number, finished)
        _draw_stats(Stats(self._shelf.records()), finished)
        self._weeks_back = max(0, self._clock.today() - number) // 7 if number else 0
        self._page(0)
        self._draw_countdown()
        dom.open_dialog("results")

    def _page(self, weeks: int) -> None:
        """Draw seven days, moving back by so many weeks."""
        self._weeks_back += weeks
        calendar, today = self._shelf.calendar, self._clock.today()
        self._today = today
        last = today - 7 * self._weeks_back
        strip = dom.by_id("week")
        strip.replaceChildren()
        for number in range(last - 6, last + 1):
            caption = WEEKDAYS[weekday(calendar.day_of(number))][:3]
            draw_day(dom.stamp("day", strip), caption, self._shelf, number, today)
        span = f"{short_date(calendar.day_of(last - 6))} to {short_date(calendar.day_of(last))}"
        dom.set_text(dom.by_id("week-title"), span if self._weeks_back else "The last seven days")
        dom.set_state(dom.find("[data-action=earlier]"), "disabled", last <= 7)
        dom.set_state(dom.find("[data-action=later]"), "disabled", not self._weeks_back)

    def _draw_countdown(self) -> None:
        if self._clock.today() != self._today:
            self._page(0)
        dom.set_text(dom.by_id("countdown"), duration(self._clock.until_tomorrow()))


def _share() -> None:
    shown_in = dom.by_id("share-text")
    sharing.share(shown_in.textContent, shown_in, dom.by_id("share-status"))


def _draw_game(number: int, game: Game | None) -> None:
    dom.show(dom.by_id("this-game"), game is not None)
    dom.set_text(dom.by_id("share-status"), "")
    if game is None:
        dom.set_text(dom.by_id("results-title"), "Your record")
        return
    won = game.outcome() == WON
    dom.set_text(dom.by_id("results-title"), ending_words(game) if won else "Out of tries")
    words = (
        f"#{number} in {duration(game.elapsed)}"
        if won
        else f"#{number}, {duration(game.elapsed)}. It was"
    )
    dom.set_text(dom.by_id("result-words"), words)
    pieces.draw_code(dom.by_id("result-code"), game.code)


def _draw_stats(stats: Stats, game: Game | None) -> None:
    wins = stats.wins
    figures = [
        ("best", str(stats.best_tries), duration(stats.best_time)),
        (
            "average",
            tenths(stats.total_tries, wins or 1),
            duration(stats.total_time // (wins or 1)),
        ),
    ]
    for name, figure, detail in [
        *[(name, figure, time) if wins else (name, "–", "") for name, figure, time in figures],
        ("cracked", str(wins), f"of {stats.played}"),
        ("streak", str(stats.streak), "now"),
        ("longest", str(stats.longest_streak), "streak"),
    ]:
        dom.set_text(dom.by_id("stat-" + name), figure)
        dom.set_text(dom.by_id(f"stat-{name}-detail"), detail)
    counts = [*stats.wins_by_tries, stats.losses]
    mine = None if game is None else len(game.guesses) - 1 if game.outcome() == WON else game.tries
    for index, item in enumerate(dom.find_all("#tries-chart li")):
        dom.set_text(dom.find(".count", item), str(counts[index]))
        dom.set_share(item, counts[index], max(counts))
        item.toggleAttribute("data-mine", index == mine)
