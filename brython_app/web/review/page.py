"""The review's part of the page: it asks the worker about games, and shows what comes back."""

from collections.abc import Callable

from brython_app.game.state import Game
from brython_app.solver.jobs import GradesReport
from brython_app.web.review import sheet, words
from brython_app.web.review.button import FAILURE, open_retry
from brython_app.web.review.retry import Retry
from brython_app.web.review.study import Study
from brython_app.web.shared import dom, sharing, site
from brython_app.web.shared.dom import Event
from brython_app.web.shared.solver_client import FailedReport, SolverClient
from brython_app.web.worker import DoneReport, ProgressReport

_MOST_PREPARED = 40_000  # A larger board's review could hold up the next game's hints.


class Inquiry:
    """Has the worker study one game at a time, and calls `on_news` as the study grows."""

    def __init__(self, on_news: Callable[[Study], None]) -> None:
        self.client = SolverClient(self._heard)
        self._on_news = on_news
        self._study = Study(Game(""))

    def known(self, game: Game) -> Study | None:
        """Return the study of a game, if that is the one at hand."""
        return self._study if self._study.is_of(game) and not self._study.has_failed else None

    def about(self, game: Game) -> Study:
        """Return the study of a game, starting it if need be."""
        if not self.known(game):
            self._study = Study(game)
            self.client.ask("grades", game.board, {"code": game.code, "guesses": game.guesses})
        return self._study

    def drop_if_slow(self) -> None:
        """Give up an unfinished study of a large board, to free the worker."""
        if self._study.game.board.size > _MOST_PREPARED and not self._study.solver_game:
            self.client.stop()
            self._study = Study(Game(""))

    def _heard(self, report: GradesReport | ProgressReport | DoneReport | FailedReport) -> None:
        if report["kind"] == "progress" or report["kind"] == "done":
            return
        if report["kind"] == "failed":
            self._study.has_failed = True
            site.LOADER.update()
        else:
            self._study.take(report)
        self._on_news(self._study)


class Review:
    """`button.py` calls its public methods."""

    def __init__(self) -> None:
        self._latest = Inquiry(self._refresh)
        self._older = Inquiry(self._refresh)  # Retry can be opened on any past game.
        self._retry = Retry(self._reveal)
        self._in_verdict: Game | None = None
        self._after_verdict: Callable[[], object] | None = None
        self._in_dialog: Study | None = None
        self._drawn: Study | None = None
        self._title = ""
        dom.on(dom.by_id("review"), "click", self._clicked)
        dom.by_id("review").addEventListener("toggle", _toggled, True)
        dom.on(dom.by_id("review"), "close", self._closed)

    def warm(self) -> None:
        self._latest.client.warm()

    def show_verdict(self, game: Game, then: Callable[[], object]) -> None:
        self._in_verdict, self._after_verdict = game, then
        is_quick = game.board.size <= _MOST_PREPARED
        study = self._latest.about(game) if is_quick else self._latest.known(game)
        self._draw_verdict(study)

    def show(self, game: Game, title: str) -> None:
        self._in_dialog, self._title = self._latest.about(game), title
        self._refresh(self._in_dialog)

    def retry(self, game: Game, index: int) -> None:
        self._retry.start(self._latest.known(game) or self._older.about(game), index)

    def _refresh(self, study: Study) -> None:
        if self._in_verdict and study.is_of(self._in_verdict):
            self._draw_verdict(study)
        if study is self._in_dialog:
            self._draw(study)
        self._retry.refresh()

    def _draw_verdict(self, study: Study | None) -> None:
        line = dom.by_id("verdict")
        say = words.play_and_luck if line.hasAttribute("data-brief") else words.verdict
        text = say(study) if study else ""
        if line.textContent != text:  # Or a screen reader would say it again.
            dom.set_text(line, text)
        then = self._after_verdict
        if then is not None and (text or study is None or study.has_failed):
            self._after_verdict = None
            then()

    def _draw(self, study: Study) -> None:
        is_ready = study.is_graded()
        waiting = f"Looking at guess {len(study.rows) + 1} of {len(study.game.guesses)}…"
        status = FAILURE if study.has_failed else "" if is_ready else waiting
        dom.set_text(dom.by_id("review-status"), status)
        dom.show(dom.by_id("review-body"), is_ready)
        if is_ready and study is not self._drawn:
            self._drawn = study
            sheet.draw_review(study)
        sheet.draw_solver_game(study)

    def _closed(self, event: Event) -> None:
        if not event.target.open:  # The event comes late, and it may have been opened again.
            self._latest.drop_if_slow()

    def _clicked(self, event: Event) -> None:
        button, study = dom.closest(event.target, "[data-choice]"), self._drawn
        if not button or study is None:
            return
        action = button.getAttribute("data-choice")
        if action == "share":
            self._share(study)
            return
        index = int(dom.closest(button, ".better").getAttribute("data-index"))
        if action == "retry":
            open_retry(study.game, index)
        else:
            self._reveal(study, index)
            dom.set_text(dom.by_id("review-said"), words.best(study, index))

    def _reveal(self, study: Study, index: int) -> None:
        if study is self._drawn:
            sheet.reveal(study, index)

    def _share(self, study: Study) -> None:
        name = self._title or study.game.variant.name
        text = words.share_text(study, f"{site.NAME} {name}: review", site.address())
        shown = dom.by_id("review-text")
        dom.set_text(shown, text)
        dom.show(shown, True)
        sharing.share(text, shown, dom.by_id("review-shared"))
        shown.scrollIntoView({"block": "nearest"})


def _toggled(event: Event) -> None:
    """Scroll just far enough to show the start of what a line has opened."""
    if event.target.matches("details[open]"):
        dom.find("[data-opening]", event.target).scrollIntoView({"block": "nearest"})


def main() -> Review:
    return Review()
