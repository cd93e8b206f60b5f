"""The review's part of the page: it asks the worker about games, and shows what comes back."""

from collections.abc import Callable

from brython_app.explain import reasons, review
from brython_app.explain.graded_game import GradedGame, Verdict, telling_rows
from brython_app.explain.terms import Terms
from brython_app.game.state import Game
from brython_app.language.words import gettext
from brython_app.rules.board import CLASSIC
from brython_app.solver.analysis.cost_and_luck import Worth
from brython_app.solver.analysis.grading import GradedRow
from brython_app.solver.analysis.hints import FactHint
from brython_app.solver.analysis.reasons import Reason
from brython_app.solver.jobs import FailedReport, SolverGameReport
from brython_app.web.proof.button import open_proof
from brython_app.web.review import review_sheet as sheet
from brython_app.web.review.retry_dialog import Retry
from brython_app.web.shared import dom, site
from brython_app.web.shared.dom import Event
from brython_app.web.shared.parts import with_part
from brython_app.web.shared.play.game_screen import FAILURE, open_with_review
from brython_app.web.shared.solver_client import SolverClient

_MOST_QUICK = 40_000  # Grading a game on a larger board could hold up the next game's hints.


class Grader:
    """Grades one game at a time, and calls `on_news` as its grades come."""

    def __init__(self, on_news: Callable[[GradedGame], None]) -> None:
        self._client = SolverClient(self._heard)
        self._on_news = on_news
        self._graded = GradedGame(Game(""))

    def known(self, game: Game) -> GradedGame | None:
        """Return a game's grades, if it is the one at hand."""
        return self._graded if self._graded.is_of(game) and not self._graded.has_failed else None

    def about(self, game: Game) -> GradedGame:
        """Return a game's grades, asking for them if need be."""
        if not self.known(game):
            self._graded = GradedGame(game)
            self._client.ask("grades", game.board, {"code": game.code, "guesses": game.guesses})
        return self._graded

    def drop_if_slow(self) -> None:
        """Give up on an unfinished game on a large board, to free the worker."""
        if self._graded.game.board.size > _MOST_QUICK and not self._graded.is_whole():
            self._client.stop()
            self._graded = GradedGame(Game(""))

    def _heard(self, report: Worth | GradedRow | FailedReport) -> None:
        if report["kind"] == "failed":
            self._graded.has_failed = True
            site.LOADER.update()
        elif report["kind"] in ("worth", "row"):
            self._graded.take(report)
            if self._graded.is_whole():
                return  # "done" follows at once. The worker then has its next job while we draw.
        self._on_news(self._graded)


class Review:
    """The pages and the other parts call its public methods, through `with_part`."""

    def __init__(self) -> None:
        self._latest = Grader(self._refresh)  # For the game on the table.
        self._older = Grader(self._refresh)  # Progress can open any past game.
        self._solver = SolverClient(self._heard_solver_game)
        self._retry = Retry(self._reveal)
        self._in_verdict: Game | None = None
        self._after_verdict: Callable[[], object] | None = None
        self._in_dialog: GradedGame | None = None
        self._is_drawn = False
        self._puzzle = ""
        dom.on(dom.by_id("review"), "click", self._clicked)
        dom.on(dom.by_id("review"), "close", self._closed)

    def warm(self, game: Game) -> None:
        """Start the worker, and have it search a classic game's tries, which it remembers."""
        client = SolverClient(lambda _: None)  # A shared one would abandon the search before.
        client.warm()
        if game.board == CLASSIC and not game.outcome():
            client.ask("worth", CLASSIC, {"code": game.code, "guesses": game.guesses})
            if len(game.guesses) >= 3:  # The review's proof will be from the rows up to some try.
                SolverClient(lambda _: None).ask("proof", CLASSIC, {"rows": game.rows()})
        with_part("proof")

    def show_verdict(self, game: Game, then: Callable[[], object]) -> None:
        self._in_verdict, self._after_verdict = game, then
        is_quick = game.board.size <= _MOST_QUICK
        self._draw_verdict(self._latest.about(game) if is_quick else self._known(game))

    def ask_verdict(self, game: Game, then: Callable[[Verdict | None], object]) -> None:
        def heard(report: Worth | GradedRow | FailedReport) -> None:
            if report["kind"] == "worth":
                then(Verdict(report, game.hinted))
            elif report["kind"] == "failed":
                then(None)

        job = "worth" if game.board == CLASSIC else "grades"
        SolverClient(heard).ask(job, game.board, {"code": game.code, "guesses": game.guesses})

    def show(self, game: Game, puzzle: str) -> None:
        self._in_dialog = self._known(game) or self._older.about(game)
        self._is_drawn, self._puzzle = False, puzzle
        title = gettext("Review of {puzzle}", puzzle=puzzle) if puzzle else gettext("Review")
        dom.set_text(dom.by_id("review-title"), title)
        dom.show(dom.by_id("review-summary"), False)
        self._solver.ask("solver-game", game.board, {"code": game.code})
        self._refresh(self._in_dialog)

    def retry(self, game: Game, index: int, puzzle: str) -> None:
        self._retry.start(self._known(game) or self._older.about(game), index, puzzle)

    def fact_words(self, game: Game, hint: FactHint) -> str:
        return reasons.fact_words(hint, Terms(game.variant))

    def warning(self, game: Game, flaw: Reason) -> str:
        return reasons.warning(flaw, Terms(game.variant))

    def _known(self, game: Game) -> GradedGame | None:
        return self._latest.known(game) or self._older.known(game)

    def _refresh(self, graded: GradedGame) -> None:
        if self._in_verdict and graded.is_of(self._in_verdict):
            self._draw_verdict(graded)
        if graded is self._in_dialog and not self._is_drawn:
            self._draw(graded)
        self._retry.refresh()

    def _draw_verdict(self, graded: GradedGame | None) -> None:
        verdict = graded.verdict() if graded else None
        line, text = dom.by_id("verdict"), verdict.line if verdict else ""
        if line.textContent != text:  # Or a screen reader would say it again.
            dom.set_text(line, text)
        then = self._after_verdict
        if then is not None and (text or graded is None or graded.has_failed):
            self._after_verdict = None
            then()

    def _draw(self, graded: GradedGame) -> None:
        game, self._is_drawn = graded.game, graded.is_whole()
        count = len(game.guesses)
        guess = min(len(graded.rows) + 1, count)
        waiting = gettext("Looking at guess {guess} of {count}…", guess=guess, count=count)
        status = "" if self._is_drawn else gettext(FAILURE) if graded.has_failed else waiting
        dom.set_text(dom.by_id("review-status"), status)
        dom.show(dom.by_id("review-body"), self._is_drawn)
        if self._is_drawn:
            sheet.draw_review(graded)

    def _heard_solver_game(self, report: SolverGameReport | FailedReport) -> None:
        if report["kind"] == "solver-game" and self._in_dialog:
            sheet.draw_solver_game(self._in_dialog.game, report["guesses"])

    def _closed(self, event: Event) -> None:
        if not event.target.open:  # The event comes late, and it may have been opened again.
            self._in_dialog = None
            self._solver.stop()
            self._older.drop_if_slow()

    def _clicked(self, event: Event) -> None:
        if summary := dom.closest(event.target, "summary"):
            dom.later(0, lambda: sheet.show_opened(summary.parentElement))
        button, graded = dom.closest(event.target, "[data-choice]"), self._in_dialog
        if not button or graded is None:
            return
        choice, game = button.getAttribute("data-choice"), graded.game
        if choice == "proof":
            open_proof(game.variant, telling_rows(game.rows(), graded.rows, game.code))
            return
        line = dom.closest(button, "#review-rows > li")
        index = dom.index_of(line) if line else graded.to_retry()[0]
        if choice in ("retry", "costliest"):
            open_with_review("retry", lambda _: self.retry(game, index, self._puzzle))
        else:
            self._reveal(graded, index)
            dom.set_text(dom.by_id("review-said"), review.best(graded, graded.rows[index]))

    def _reveal(self, graded: GradedGame, index: int) -> None:
        if graded is self._in_dialog:
            sheet.reveal(graded, index)


def main() -> Review:
    return Review()
