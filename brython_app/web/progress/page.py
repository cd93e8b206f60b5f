"""Open Progress, and have the worker find what each game was worth, newest first."""

from brython_app.game.progress import Played, Progress
from brython_app.game.records import Record
from brython_app.rules.board import CLASSIC
from brython_app.rules.calendar import Calendar
from brython_app.solver.analysis.cost_and_luck import Worth
from brython_app.web.progress.chart import draw_progress
from brython_app.web.review.button import open_retry
from brython_app.web.review.ledger import Ledger
from brython_app.web.shared import dom, site
from brython_app.web.shared.dom import Event
from brython_app.web.shared.solver_client import FailedReport, SolverClient


class ProgressDialog:
    def __init__(self, finished: list[Record], calendar: Calendar) -> None:
        self.progress = Progress(finished, calendar, site.STORE)
        self._solver = SolverClient(self._heard)
        self._asked: Played | None = None
        self._go_on()

    def _go_on(self) -> None:
        progress, bar = self.progress, dom.by_id("progress-bar")
        self._asked = progress.next_to_work_out()
        draw_progress(progress)
        dom.set_state(dom.by_id("progress-body"), "busy", self._asked is not None)
        if self._asked is None:
            dom.show(bar, False)
            return
        dom.set_progress(bar, len(progress.known()), len(progress.games))
        game = self._asked.game
        self._solver.ask("worth", CLASSIC, {"code": game.code, "guesses": game.guesses})

    def stop(self) -> None:
        self._solver.stop()

    def _heard(self, report: Worth | FailedReport) -> None:
        if report["kind"] == "worth" and self._asked is not None:
            ledger = Ledger(report)
            self.progress.note(self._asked, ledger.worth, ledger.costs)
            self._go_on()
        elif report["kind"] == "failed":
            words = (
                "Your games could not be worked out. Check your connection, and open this again."
            )
            dom.set_text(dom.by_id("trend"), words)
            dom.set_state(dom.by_id("progress-body"), "busy", False)
            dom.show(dom.by_id("progress-bar"), False)


class Part:
    def __init__(self) -> None:
        self._dialog: ProgressDialog | None = None
        dom.on(dom.by_id("progress"), "close", lambda _: self._closed())
        dom.on(dom.by_id("mistakes"), "click", self._retry)

    def show(self, finished: list[Record], calendar: Calendar) -> None:
        if self._dialog is not None:
            self._dialog.stop()
        self._dialog = ProgressDialog(finished, calendar)

    def _closed(self) -> None:
        if self._dialog is not None and not dom.find("#progress[open]"):
            self._dialog.stop()

    def _retry(self, event: Event) -> None:
        button = dom.closest(event.target, "button")
        if button and self._dialog is not None:
            played, index = self._dialog.progress.mistakes()[dom.index_of(button.parentElement)]
            open_retry(played.game, index)


def main() -> Part:
    return Part()
