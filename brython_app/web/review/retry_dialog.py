"""Retry: play one guess of a finished game again, and have it graded. No record changes."""

from collections.abc import Callable

from brython_app.explain import retry
from brython_app.explain.graded_game import GradedGame
from brython_app.game.captions import caption
from brython_app.game.progress import note_solved
from brython_app.game.row_editor import MoveError, RowEditor
from brython_app.language.words import gettext
from brython_app.rules.board import CLASSIC, EMPTY
from brython_app.solver.jobs import DoneReport, FailedReport, ProgressReport, RateReport
from brython_app.web.review.attempt import Attempt
from brython_app.web.review.review_sheet import draw_code, part
from brython_app.web.shared import dom, site
from brython_app.web.shared.dom import Element, Event
from brython_app.web.shared.keys import Keys
from brython_app.web.shared.play.board import BoardView, locate
from brython_app.web.shared.play.game_screen import FAILURE
from brython_app.web.shared.solver_client import SolverClient
from brython_app.web.shared.view import View


class RetryBoard:
    """Retry's board and buttons. They are in the page only while it is open."""

    def __init__(self, dialog: Element, attempt: Attempt) -> None:
        self.element = dom.stamp("retry-table", dialog)
        self._board = BoardView(dom.find(".board", self.element))
        self._answer = View(self._paint_answer)
        row = attempt.graded.rows[attempt.index]
        draw_code(part(self.element, "rival"), attempt.game, row["guess"])

    def draw(self, attempt: Attempt) -> None:
        rating, is_solved = attempt.rating, attempt.is_solved()
        reason = rating["reason"] if rating and not rating["edge"] else None
        cited = [reason["row"]] if reason and "row" in reason else []
        self._board.draw(attempt.game, attempt.editor.selected, False, cited)
        if rating and not attempt.message:
            self._answer.show(*retry.answer(attempt.graded, attempt.index, rating))
        else:
            self._answer.show("", "", attempt.message or gettext("Can you find a better guess?"))
        dom.find("[data-move=check]", self.element).toggleAttribute(
            "data-waiting", is_solved or EMPTY in attempt.game.row
        )
        is_shown = is_solved and attempt.game.row == attempt.graded.rows[attempt.index]["best"]
        for move, is_idle in (("again", rating is None), ("answer", is_shown)):
            dom.set_state(dom.find(f"[data-move={move}]", self.element), "disabled", is_idle)
        onward = dom.find("[data-action=retry-next]", self.element)
        onward.classList.toggle("primary", is_solved)
        dom.set_text(onward, gettext("Done") if attempt.next_index() is None else gettext("Next"))

    def _paint_answer(self, key: str, word: str, why: str) -> None:
        dom.find(".grade", self.element).setAttribute("data-grade", key)
        dom.set_text(dom.find(".grade", self.element), word)
        dom.set_text(part(self.element, "words"), why)


class Retry:
    """`on_reveal` is told when the player asks to see a position's best guess."""

    def __init__(self, on_reveal: Callable[[GradedGame, int], None]) -> None:
        self._dialog = dom.by_id("retry")
        self._client = SolverClient(self._heard)
        self._on_reveal = on_reveal
        self._attempt: Attempt | None = None
        self._table: RetryBoard | None = None
        self._is_untouched = True
        self._puzzle = ""
        dom.on_actions({"retry-next": self._go_on})
        Keys(self._make, within=self._dialog)
        dom.on(self._dialog, "click", self._clicked)
        dom.on(self._dialog, "close", self._closed)

    def start(self, graded: GradedGame, index: int, puzzle: str) -> None:
        self._puzzle = puzzle
        self._begin(Attempt(graded, index, index))

    def refresh(self) -> None:
        """Lay the table as soon as the game's guesses are graded."""
        attempt = self._attempt
        if attempt is None or self._table:
            return
        if attempt.graded.is_whole():
            dom.set_text(dom.by_id("retry-title"), retry.title(attempt.index, self._puzzle))
            dom.set_text(dom.by_id("retry-status"), "")
            self._table = RetryBoard(self._dialog, attempt)
            self._draw()
        elif attempt.graded.has_failed:
            dom.set_text(dom.by_id("retry-status"), gettext(FAILURE))

    def _begin(self, attempt: Attempt) -> None:
        self._client.stop()
        self._remove_table()
        self._attempt = attempt if self._dialog.open else None
        self._is_untouched = True
        self.refresh()

    def _closed(self, _: Event) -> None:
        if not self._dialog.open:  # The event comes late, and Retry may have been opened again.
            self._client.stop()
            self._attempt = None
            self._remove_table()
            dom.set_text(dom.by_id("retry-title"), gettext("Retry"))

    def _remove_table(self) -> None:
        if self._table:
            self._table.element.remove()
        self._table = None

    def _clicked(self, event: Event) -> None:
        button = dom.closest(event.target, "[data-move], [data-pick], .spot, .score")
        attempt, is_stray = self._attempt, self._is_untouched and event.detail > 1
        if not button or attempt is None or self._table is None or is_stray:
            return  # A stray tap is the second half of the double tap that opened Retry.
        self._is_untouched = False
        if button.getAttribute("aria-disabled") == "true":
            return
        move = button.getAttribute("data-move") or button.getAttribute("data-pick")
        if move:
            self._make(move)
            return
        row, spot = locate(button)
        if row == attempt.index:
            attempt.edit(attempt.editor.tap(spot))
        elif button.matches(".score"):
            attempt.message = caption(attempt.game.rows()[row][1], attempt.game.variant)
        self._draw()

    def _make(self, move: str) -> bool:
        """Make the move that a button or a key names, and return whether it is one."""
        attempt = self._attempt
        if attempt is None or self._table is None:
            return False
        try:
            if move in ("check", "Enter"):
                self._check(attempt)
            elif move == "answer":
                attempt.show_best()
                self._check(attempt)
                self._on_reveal(attempt.graded, attempt.index)
            elif move == "again":
                attempt.clear()
            elif not attempt.press_key("Delete" if move == "delete" else move):
                return False
        except MoveError as error:
            attempt.message = str(error)
        self._draw()
        return True

    def _check(self, attempt: Attempt) -> None:
        attempt.edit(RowEditor(attempt.editor.full_row()))
        game = attempt.game
        rival = attempt.graded.game.guesses[attempt.index]
        self._client.ask("rate", CLASSIC, {"rows": game.rows(), "guess": game.row, "rival": rival})

    def _go_on(self) -> None:
        index = self._attempt.next_index() if self._attempt else None
        if self._attempt is None or index is None:
            self._dialog.close()
        else:
            self._begin(Attempt(self._attempt.graded, index, self._attempt.first))
            dom.by_id("retry-title").focus()

    def _heard(self, report: RateReport | ProgressReport | DoneReport | FailedReport) -> None:
        attempt = self._attempt
        if attempt is None:
            return
        if report["kind"] == "failed":
            attempt.message = gettext(
                "That could not be graded. Check your connection, and try again."
            )
        elif report["kind"] == "rating" and report["guess"] == attempt.game.row:
            attempt.rating, attempt.message = report, ""
            if self._puzzle and attempt.is_solved() and not attempt.is_given_away:
                note_solved(site.STORE, attempt.graded.game, attempt.index)
        self._draw()

    def _draw(self) -> None:
        if self._table and self._attempt:
            self._table.draw(self._attempt)
