"""The page's side of the Web Worker."""

from collections.abc import Callable
from typing import Any

from browser import window
from javascript import JSON

from brython_app.rules.board import Board
from brython_app.web.shared import dom, site
from brython_app.web.shared.dom import Event

_GRACE_MS = 100  # For stale work to end by itself, which is cheaper than a new worker.
_SILENCE_MS = 4_000  # A working solver reports its progress far more often than this.
_START_MS = 30_000  # A new worker may have its files to download.
_ATTEMPTS = 2


class SolverClient:
    """Passes on the reports for the latest request only, and replaces a worker that has died.

    When new workers die too, `on_report` gets {"kind": "failed"}.
    """

    def __init__(self, on_report: Callable[[dict[str, Any]], None]) -> None:
        self._on_report = on_report
        self._worker: Any = None
        self._has_spoken = False
        self._request: dict[str, Any] = {"id": 0}
        self._working_on: int | None = None
        self._attempts = 0
        self._timer = 0

    def ask(self, job: str, board: Board, details: dict[str, Any]) -> None:
        """Start a job of `brython_app.solver.jobs`. No earlier one will be heard of again."""
        size = [board.pegs, board.colors, board.repeats]
        self._request = {"id": self._request["id"] + 1, "job": job, "board": size, **details}
        self._attempts = 0
        if self._working_on is None:
            self._send()
        elif self._has_spoken:
            self._expect_word_within(_GRACE_MS)

    def _send(self) -> None:
        self._attempts += 1
        self._working_on = self._request["id"]
        try:
            if self._worker is None:
                self._has_spoken = False
                self._worker = window.Worker.new(site.link(site.setting("worker")))
                dom.on(self._worker, "message", self._heard)
                dom.on(self._worker, "error", self._crashed)
            self._worker.postMessage(JSON.stringify(self._request))
        except Exception:
            self._replace()
        else:
            self._expect_word_within(_SILENCE_MS if self._has_spoken else _START_MS)

    def _heard(self, event: Event) -> None:
        report = JSON.parse(event.data)
        is_first, self._has_spoken = not self._has_spoken, True
        is_wanted = report["id"] == self._request["id"]
        if report["kind"] == "done":
            window.clearTimeout(self._timer)
            self._working_on = None
            if not is_wanted:
                self._send()
        elif is_wanted or is_first:
            self._expect_word_within(_SILENCE_MS if is_wanted else _GRACE_MS)
        if is_wanted:
            self._on_report(report)

    def _crashed(self, event: Event) -> None:
        event.preventDefault()
        self._replace()

    def _expect_word_within(self, milliseconds: int) -> None:
        window.clearTimeout(self._timer)
        self._timer = dom.later(milliseconds, self._replace)

    def _replace(self) -> None:
        window.clearTimeout(self._timer)
        if self._worker is not None:
            self._worker.terminate()
        was_working, self._worker, self._working_on = self._working_on is not None, None, None
        if was_working and self._attempts < _ATTEMPTS:
            self._send()
        elif was_working:
            self._on_report({"kind": "failed"})
