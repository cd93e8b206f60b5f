"""The cost of one of the function's archive pages."""

import time

from functions.app import create_app
from tests.bench import report
from tests.support.sites import SITE, milliseconds


def _timed(action):
    start = time.perf_counter()
    action()
    return {"time": (time.perf_counter() - start) * 1000}


def function(_):
    def archive(moment):
        app = create_app(SITE.launch, SITE.phrase, lambda: milliseconds(moment) / 1000)
        environ = {"REQUEST_METHOD": "GET", "PATH_INFO": "/api/archive"}
        return lambda: _timed(lambda: app(environ, lambda *_: None))

    late, early = report.interleaved(
        201, archive("2055-12-25T12:00Z"), archive("2026-12-25T12:00Z")
    )
    report.ratio("Archive page in year 30, against year 1", late["time"], early["time"], 1.1, 2)


PARTS = (function,)
