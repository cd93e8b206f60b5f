"""The coach: it speaks up before a try is spent on a poor row that the clues rule out."""

from brython_app.game.captions import pin_words
from brython_app.rules.board import EMPTY
from brython_app.rules.clues import ruled_out_by
from brython_app.rules.score import score
from brython_app.solver.jobs import RateReport
from brython_app.web.shared import settings
from brython_app.web.shared.clock import ticks
from brython_app.web.shared.play.table import Table
from brython_app.web.shared.solver_client import FailedReport, SolverClient
from brython_app.web.shared.stray_taps import DOUBLE_TAP_MS


class Coach:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._solver = SolverClient(self._heard)
        self._waiting_on: tuple[str, int, str] | None = None
        self._warned_at = 0
        table.may_try = self._may_try
        if settings.is_on("coach"):
            self._solver.warm()

    def _may_try(self) -> bool:
        game = self._table.session.game
        if not settings.is_on("coach") or EMPTY in game.row or game.row in game.guesses:
            return True
        if self._table.is_warned():  # A double tap must not go past a warning that nobody has read.
            return ticks() - self._warned_at > DOUBLE_TAP_MS
        if ruled_out_by(game.row, game.rows()) is None:
            return True
        if self._waiting_on != self._table.situation():
            self._waiting_on = self._table.situation()
            self._table.say("The coach is looking…")
            self._solver.ask("rate", game.board, {"rows": game.rows(), "guess": game.row})
        return False

    def _heard(self, report: RateReport | FailedReport) -> None:
        if report["kind"] not in ("rating", "failed"):
            return
        waiting_on, self._waiting_on = self._waiting_on, None
        if waiting_on != self._table.situation():
            return
        game = self._table.session.game
        index = ruled_out_by(game.row, game.rows())
        if report["kind"] == "failed" or report["grade"] == "best" or index is None:
            self._table.spend_try()
            return
        would = pin_words(score(game.row, game.guesses[index]), game.variant)
        words = f"Row {index + 1} rules this out. If this were the code, it would show {would}."
        self._warned_at = ticks()
        self._table.say(words, index, game.row)
