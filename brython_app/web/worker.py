"""The solver's side of the Web Worker. Each request gets its reports, and then a "done"."""

from collections.abc import Callable
from typing import Any, Literal, TypedDict

from browser import self as scope
from javascript import JSON

from brython_app.solver.jobs import reports
from brython_app.solver.search import no_progress
from brython_app.solver.strategies import KNUTH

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


def _rehearse() -> None:
    """Answer a small question and tell nobody, so that the browser compiles the solver now."""
    rows = [["1234", [1, 1]], ["1355", [0, 1]]]
    request = {"job": "advice", "board": [4, 6, True], "rows": rows, "strategy": KNUTH}
    JSON.stringify(list(reports(request, no_progress)))


def main() -> None:
    def heard(event: Any) -> None:
        scope.clearTimeout(rehearsal)
        _Job(JSON.parse(event.data)).run()

    rehearsal = scope.setTimeout(_rehearse, 0)
    scope.addEventListener("message", heard)
