"""The function's cold start, and the cost of an archive page."""

import compileall
import subprocess
import sys
import time

from functions.app import create_app
from tests.bench import report
from tests.support.sites import ROOT, SITE, milliseconds


def _timed(action):
    start = time.perf_counter()
    action()
    return {"time": (time.perf_counter() - start) * 1000}


def function(_):
    for package in ("functions", "brython_app"):  # A host starts from bytecode too.
        compileall.compile_dir(ROOT / package, quiet=1)

    def python(code):
        return lambda: _timed(
            lambda: subprocess.run([sys.executable, "-c", code], cwd=ROOT, check=True)
        )

    def archive(moment):
        app = create_app(SITE.launch, SITE.phrase, lambda: milliseconds(moment) / 1000)
        environ = {"REQUEST_METHOD": "GET", "PATH_INFO": "/api/archive"}
        return lambda: _timed(lambda: app(environ, lambda *_: None))

    ours, bare = report.interleaved(21, python("import functions.app"), python("pass"))
    report.plain("Bare Python start", bare["time"], "ms", 1)
    report.at_most(
        "Start and import of the function", ours["time"], 1.5 * bare["time"] + 30, "ms", 1
    )
    late, early = report.interleaved(
        201, archive("2055-12-25T12:00Z"), archive("2026-12-25T12:00Z")
    )
    report.ratio("Archive page in year 30, against year 1", late["time"], early["time"], 1.1, 2)
