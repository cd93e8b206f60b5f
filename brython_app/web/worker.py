"""The solver's side of the Web Worker. Each request gets its reports, and then a "done"."""

from collections.abc import Callable
from typing import Any, Literal, TypedDict

from browser import self as scope
from javascript import JSON

from brython_app.solver.jobs import reports

_PROGRESS_EVERY_MS = 80
_now: Callable[[], int] = scope.Date.now


class ProgressReport(TypedDict):
    """The current search has got through `done` parts of `total`."""

    kind: Literal["progress"]
    done: int
    total: int


class DoneReport(TypedDict):
    """The job has no more to say."""

    kind: Literal["done"]


class _Job:
    def __init__(self, request: dict[str, Any]) -> None:
        self._request = request
        self._last_sent = _now()

    def run(self) -> None:
        for report in reports(self._request, self._progress):
            self._send(report)
        done: DoneReport = {"kind": "done"}
        self._send(done)

    def _progress(self, done: int, total: int) -> None:
        if _now() - self._last_sent >= _PROGRESS_EVERY_MS:
            report: ProgressReport = {"kind": "progress", "done": done, "total": total}
            self._send(report)

    def _send(self, report: object) -> None:
        self._last_sent = _now()
        scope.postMessage(JSON.stringify(report))


def main() -> None:
    scope.addEventListener("message", lambda event: _Job(JSON.parse(event.data)).run())
