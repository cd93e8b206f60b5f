"""Progress: the skill of the latest games, the mistakes to retry, and the totals.

Results loads it when it is asked for. The worker then grades each game, newest first.
"""

from brython_app.explain import progress as words
from brython_app.explain import retry
from brython_app.explain.graded_game import cost_of
from brython_app.game.progress import Progress
from brython_app.game.share import duration
from brython_app.game.state import WON
from brython_app.game.stats import Stats
from brython_app.language.words import gettext, marked, number
from brython_app.rules.board import CLASSIC
from brython_app.solver.analysis.cost_and_luck import Worth
from brython_app.solver.analysis.grading import GradedRow
from brython_app.solver.jobs import FailedReport
from brython_app.web.shared import dom, pieces, site
from brython_app.web.shared.clock import CALENDAR
from brython_app.web.shared.dom import Event
from brython_app.web.shared.play.game_screen import open_review, open_with_review
from brython_app.web.shared.solver_client import SolverClient

_FAILURE = marked("Your games could not be worked out. Check your connection, and open this again.")


class ProgressDialog:
    """Works out the games that are not in the cache, and redraws after each."""

    def __init__(self) -> None:
        self._solver = SolverClient(self._heard)
        self._skill = 0
        self._rows: list[GradedRow] = []
        dom.on(dom.by_id("progress"), "close", self._closed)
        dom.on(dom.by_id("retry"), "close", lambda _: self._pick(self._picked))
        dom.on(dom.by_id("skill-chart"), "click", self._bar_clicked)
        dom.on(dom.by_id("mistakes"), "click", self._retry)
        dom.on_actions(
            {
                "earlier-game": lambda: self._pick(self._picked - 1),
                "later-game": lambda: self._pick(self._picked + 1),
                "review-picked": self._review,
            }
        )

    def show(self, stats: Stats) -> None:
        self._solver.stop()
        _draw_totals(stats)
        self._progress = Progress(stats.finished, CALENDAR, site.STORE)
        self._picked = len(self._progress.games) - 1  # The game that Review would open.
        self._go_on()

    def _go_on(self) -> None:
        progress, bar = self._progress, dom.by_id("progress-bar")
        self._asked = progress.next_to_work_out()
        _draw_progress(progress, self._picked)
        dom.set_state(dom.by_id("progress-body"), "busy", self._asked is not None)
        if self._asked is None:
            dom.show(bar, False)
            return
        dom.set_progress(bar, len(progress.known()), len(progress.games))
        game = self._asked.game
        self._solver.ask("grades", CLASSIC, {"code": game.code, "guesses": game.guesses})

    def _heard(self, report: Worth | GradedRow | FailedReport) -> None:
        if report["kind"] == "worth":  # It comes first.
            self._skill, self._rows = report["skill"], []
        elif report["kind"] == "row" and self._asked is not None:
            self._rows.append(report)
            if len(self._rows) == len(self._asked.game.guesses):
                costs = [cost_of(row) for row in self._rows]
                kinds = [words.kind_of_mistake(row) for row in self._rows]
                self._progress.note(self._asked, self._skill, costs, kinds)
                self._go_on()
        elif report["kind"] == "failed":
            dom.set_text(dom.by_id("trend"), gettext(_FAILURE))
            dom.set_state(dom.by_id("progress-body"), "busy", False)
            dom.show(dom.by_id("progress-bar"), False)

    def _closed(self, event: Event) -> None:
        if not event.target.open:  # The event comes late, and it may have been opened again.
            self._solver.stop()

    def _pick(self, place: int) -> None:
        self._picked = place
        _draw_progress(self._progress, place)

    def _bar_clicked(self, event: Event) -> None:
        if bar := dom.closest(event.target, "li"):
            self._pick(dom.index_of(bar))

    def _review(self) -> None:
        played = self._progress.games[self._picked]
        open_review(played.game, f"#{played.number}")

    def _retry(self, event: Event) -> None:
        if button := dom.closest(event.target, "button"):
            mistake = self._progress.mistakes()[dom.index_of(button.parentElement)]
            game, puzzle = mistake.played.game, f"#{mistake.played.number}"
            open_with_review("retry", lambda part: part.retry(game, mistake.index, puzzle))


def _draw_progress(progress: Progress, picked: int) -> None:
    is_done = progress.next_to_work_out() is None
    dom.set_text(
        dom.by_id("trend"), words.trend(progress) if is_done else gettext("Working it out…")
    )
    dom.show(dom.by_id("skill-figure"), bool(progress.games))
    if progress.games:
        _draw_chart(progress, picked, is_done)
    mistakes = progress.mistakes() if is_done else []
    dom.show(dom.by_id("mistakes").parentElement, bool(mistakes))
    kind, count = progress.habit()
    dom.set_text(dom.by_id("habit-title"), words.habit_title(count))
    dom.set_text(dom.by_id("habit"), words.habit(kind))
    items = dom.resized(dom.by_id("mistakes"), len(mistakes), "mistake")
    for item, mistake in zip(items, mistakes, strict=True):
        puzzle, index = f"#{mistake.played.number}", mistake.index
        pieces.draw_code(dom.find(".code", item), mistake.played.game.guesses[index])
        where = gettext("{puzzle}, guess {guess}", puzzle=puzzle, guess=index + 1)
        dom.set_text(dom.find("small", item), where)
        dom.find("button", item).setAttribute("aria-label", retry.title(index, puzzle))
        dom.show(dom.find(".done", item), mistake.is_done)


def _draw_chart(progress: Progress, picked: int, is_done: bool) -> None:
    games = progress.games
    count, latest, before = progress.trend()
    has_halves = is_done and before is not None
    for place, bar in enumerate(dom.resized(dom.by_id("skill-chart"), len(games), "skill-bar")):
        played = games[place]
        dom.set_share(bar, played.skill, 100)
        dom.set_attribute(bar, "data-skill", str(played.skill) if played.costs else None)
        bar.toggleAttribute("data-lost", played.game.outcome() != WON)
        bar.toggleAttribute("data-picked", place == picked)
    dom.show(dom.by_id("averages"), has_halves)
    halves = [(len(games) - count, before or 0), (count, latest)]
    for half, (width, skill) in zip(list(dom.by_id("averages").children), halves, strict=True):
        dom.set_variable(half, "games", str(width))
        dom.set_share(half, skill, 100)
        dom.set_text(dom.find("strong", half), str(skill))
    dom.set_text(dom.by_id("picked-game"), words.picked_game(games[picked]))
    for action, end in (("earlier-game", 0), ("later-game", len(games) - 1)):
        dom.set_state(dom.find(f"[data-action={action}]"), "disabled", picked == end)


def _draw_totals(stats: Stats) -> None:
    wins = stats.wins
    dom.show(dom.by_id("totals"), stats.played > 0)
    figures = {
        "played": number(stats.played),
        "longest": number(stats.longest_streak),
        "fastest": duration(stats.best_time) if wins else "–",
        "time": duration(stats.total_time // wins) if wins else "–",
    }
    for name, figure in figures.items():
        dom.set_text(dom.by_id("total-" + name), figure)
    counts = [*stats.wins_by_tries, stats.losses]
    for item, count in zip(dom.find_all("#games-by-tries li"), counts, strict=True):
        dom.set_text(dom.find(".count", item), str(count))
        dom.set_share(item, count, max(counts))


def main() -> ProgressDialog:
    return ProgressDialog()
