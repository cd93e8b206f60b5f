"""Retry: play one guess of a finished game again, and have it graded. Nothing is saved."""

from collections.abc import Callable

from brython_app.game.captions import caption
from brython_app.game.moves import MoveError
from brython_app.rules.board import CLASSIC, EMPTY
from brython_app.solver.jobs import RateReport
from brython_app.web.review import words
from brython_app.web.review.attempt import Attempt
from brython_app.web.review.button import FAILURE
from brython_app.web.review.sheet import draw_grade, part
from brython_app.web.review.study import Study
from brython_app.web.shared import dom
from brython_app.web.shared.dom import Element, Event
from brython_app.web.shared.keys import Keys
from brython_app.web.shared.play.board import BoardView
from brython_app.web.shared.play.palette import PaletteView
from brython_app.web.shared.solver_client import FailedReport, SolverClient
from brython_app.web.shared.view import View
from brython_app.web.worker import DoneReport, ProgressReport

_KEYS = {
    "Enter": "check",
    "Backspace": "delete",
    "Delete": "delete",
    "ArrowLeft": "left",
    "ArrowRight": "right",
}


class Table:
    """Retry's board and buttons. They are in the page only while it is open."""

    def __init__(self, dialog: Element) -> None:
        self.element = dom.stamp("retry-table", dialog)
        self.board = BoardView(dom.find(".board", self.element))
        self._palette = PaletteView(dom.find(".palette", self.element))
        self._answer = View(self._paint_answer)

    def draw(self, attempt: Attempt) -> None:
        rating = attempt.rating
        is_solved = rating is not None and rating["grade"] == "best"
        is_shown = is_solved and attempt.game.row == attempt.study.rows[attempt.index]["best"]
        clue = rating["ruled_out_by"] if rating and not is_solved else None
        self.board.draw(attempt.game, attempt.selected, marked=clue)
        self._palette.draw(attempt.game)
        if rating and not attempt.message:
            self._answer.show(rating["grade"], words.attempt(attempt.study, attempt.index, rating))
        else:
            self._answer.show("", attempt.message)
        dom.find("[data-move=check]", self.element).toggleAttribute(
            "data-waiting", is_solved or EMPTY in attempt.game.row
        )
        for move, is_idle in (("again", rating is None), ("answer", is_shown)):
            dom.set_state(dom.find(f"[data-move={move}]", self.element), "disabled", is_idle)
        onward = dom.find("[data-action=retry-next]", self.element)
        onward.classList.toggle("primary", is_solved)
        dom.set_text(onward, "Done" if attempt.next_index() is None else "Next")

    def _paint_answer(self, grade: str, said: str) -> None:
        draw_grade(dom.find(".grade", self.element), grade)
        dom.set_text(part(self.element, "words"), said)


class Retry:
    """`on_reveal` is told when the player asks to see a position's best guess."""

    def __init__(self, on_reveal: Callable[[Study, int], None]) -> None:
        self._dialog = dom.by_id("retry")
        self._client = SolverClient(self._heard)
        self._on_reveal = on_reveal
        self._attempt: Attempt | None = None
        self._table: Table | None = None
        self._is_untouched = True
        dom.on_actions({"retry-next": self._go_on})
        Keys(self._pressed, within=self._dialog)
        dom.on(self._dialog, "click", self._clicked)
        dom.on(self._dialog, "close", self._closed)

    def start(self, study: Study, index: int) -> None:
        self._client.stop()
        self._remove_table()
        self._attempt = Attempt(study, index) if self._dialog.open else None
        self._is_untouched = True
        self.refresh()

    def refresh(self) -> None:
        """Lay the table as soon as the game's guesses are graded."""
        attempt = self._attempt
        if attempt is None or self._table:
            return
        if attempt.study.is_graded():
            dom.set_text(dom.by_id("retry-title"), f"Retry guess {attempt.index + 1}")
            dom.set_text(dom.by_id("retry-task"), words.task(attempt.study, attempt.index))
            self._table = Table(self._dialog)
            self._draw()
        elif attempt.study.has_failed:
            dom.set_text(dom.by_id("retry-task"), FAILURE)

    def _closed(self, _: Event) -> None:
        if not self._dialog.open:  # The event comes late, and Retry may have been opened again.
            self._client.stop()
            self._attempt = None
            self._remove_table()
            dom.set_text(dom.by_id("retry-title"), "Retry")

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
        row, spot = self._table.board.locate(button)
        if row == attempt.index:
            attempt.select(spot)
        elif button.matches(".score"):
            attempt.message = caption(attempt.game.rows()[row][1], attempt.game.variant)
        self._draw()

    def _pressed(self, key: str) -> bool:
        is_color = len(key) == 1 and key in CLASSIC.digits
        move = key if is_color else _KEYS.get(key)
        if move:
            self._make(move)
        return bool(move)

    def _make(self, move: str) -> None:
        """Make the move that a button names, or place a color."""
        attempt = self._attempt
        if attempt is None or self._table is None:
            return
        try:
            if move == "check":
                self._check(attempt)
            elif move == "answer":
                attempt.fill(attempt.study.rows[attempt.index]["best"])
                self._check(attempt)
                self._on_reveal(attempt.study, attempt.index)
            elif move == "again":
                attempt.clear()
            elif move == "delete":
                attempt.delete()
            elif move in ("left", "right"):
                attempt.step(1 if move == "right" else -1)
            else:
                attempt.place(move)
        except MoveError as error:
            attempt.message = str(error)
        self._draw()

    def _check(self, attempt: Attempt) -> None:
        game = attempt.game
        if EMPTY in game.row:
            raise MoveError(f"Fill all {CLASSIC.pegs} spots first.")
        attempt.selected, attempt.message = None, ""
        self._client.ask("rate", CLASSIC, {"rows": game.rows(), "guess": game.row})

    def _go_on(self) -> None:
        index = self._attempt.next_index() if self._attempt else None
        if self._attempt is None or index is None:
            self._dialog.close()
        else:
            self.start(self._attempt.study, index)
            dom.by_id("retry-title").focus()

    def _heard(self, report: RateReport | ProgressReport | DoneReport | FailedReport) -> None:
        attempt = self._attempt
        if attempt is None:
            return
        if report["kind"] == "failed":
            attempt.message = "That could not be graded. Check your connection, and try again."
        elif report["kind"] == "rating" and report["guess"] == attempt.game.row:
            attempt.rating, attempt.message = report, ""
        self._draw()

    def _draw(self) -> None:
        if self._table and self._attempt:
            self._table.draw(self._attempt)
