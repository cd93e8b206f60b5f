"""The solver's side of the Web Worker. Each request gets its reports, and then a "done"."""

from typing import Any

from browser import self as scope
from javascript import JSON

from brython_app.solver.advice import Report
from brython_app.solver.jobs import reports

_PROGRESS_EVERY_MS = 80


class _Job:
    def __init__(self, request: dict[str, Any]) -> None:
        self._request = request
        self._last_sent = int(scope.Date.now())

    def run(self) -> None:
        for report in reports(self._request, self._progress):
            self._send(report)
        self._send({"kind": "done"})

    def _progress(self, done: int, total: int) -> None:
        if int(scope.Date.now()) - self._last_sent >= _PROGRESS_EVERY_MS:
            self._send({"kind": "progress", "done": done, "total": total})

    def _send(self, report: Report) -> None:
        report["id"] = self._request["id"]
        self._last_sent = int(scope.Date.now())
        scope.postMessage(JSON.stringify(report))


def main() -> None:
    scope.addEventListener("message", lambda event: _Job(JSON.parse(event.data)).run())
