"""Whole audits on CPython, and the same searches in the page, beside the compared commit."""

import json
import os
import sys
import time
from contextlib import suppress
from subprocess import PIPE, TimeoutExpired

import psutil

from brython_app.notation.rows import row_text
from brython_app.rules.board import CLASSIC, Board
from brython_app.solver.player import Player
from enigma_site.library.lab.games import drawn_ranks
from tests.bench import report
from tests.bench.answers import ask, new_worker
from tests.bench.tabs import compared, tab
from tests.support.history import checked_out
from tests.support.sites import ROOT

_CLASSIC_CALL = """import time
from enigma_site.api import audit
start = time.perf_counter()
audit()
print(time.perf_counter() - start)"""


def _python(folder, *arguments):
    """Return what Python prints, its wall time in ms, and the most MB in one of its processes."""
    # An installed copy has its bytecode, so neither side is timed compiling.
    own = os.environ | {"PYTHONPATH": str(folder), "PYTHONDONTWRITEBYTECODE": ""}
    start, memory = time.perf_counter(), 0
    run = psutil.Popen([sys.executable, *arguments], cwd=folder, env=own, stdout=PIPE, stderr=PIPE)
    while True:
        with suppress(TimeoutExpired):
            printed, errors = run.communicate(timeout=0.5)
            assert run.returncode == 0, errors.decode()
            return json.loads(printed), (time.perf_counter() - start) * 1000, memory / 1e6
        with suppress(psutil.NoSuchProcess):
            memory = max(memory, *(one.memory_info().rss for one in [run, *run.children()]))


def audits(_):
    command = ["-m", "enigma_site", "audit", "--json"]
    with checked_out(compared["commit"]) as other:

        def classic(folder):
            call = _python(folder, "-c", _CLASSIC_CALL)[0] * 1000
            return {"call": call, "command": _python(folder, *command)[1]}

        ours, theirs = report.interleaved(7, lambda: classic(ROOT), lambda: classic(other))
        report.ratio("Classic audit, as a call", ours["call"], theirs["call"], 1)
        report.ratio("  as a command", ours["command"], theirs["command"], 1)
        most = 0
        for pegs, colors in (("5", "8"), ("6", "6")):
            for strategy in ("knuth", "expected"):
                line = [*command, "--pegs", pegs, "--colors", colors, "--strategy", strategy]
                totals, baseline, _ = _python(other, *line)
                two, one = (_python(ROOT, *line, "--jobs", jobs) for jobs in "21")
                assert totals == two[0] == one[0]
                report.ratio(f"{pegs} × {colors}, {strategy}, two cores", two[1], baseline, 0.35)
                report.ratio("  one core", one[1], baseline, 0.6)
                most = max(most, two[2], one[2])
    report.at_most("Largest process of those audits", most, 200, "MB")
    large = ["--pegs", "6", "--colors", "10", "--games", "40", "--jobs", "2"]
    report.at_most("  of 40 games on 6 × 10", _python(ROOT, *command, *large)[2], 200, "MB")


def later_moves(driver):
    """The page's answers all through some games, where an audit spends its time."""
    positions = []
    for board in (CLASSIC, Board(4, 10), Board(5, 8), Board(6, 6), Board(6, 8)):
        player = Player(board, "knuth")
        for rank in drawn_ranks(board, 3):
            rows = player.game(board.code_at(rank))
            for move in range(1, len(rows)):
                count = player.space.fitting(rows[:move]).bit_count()
                most = next(most for most in (2, 24, 200, board.size) if count <= most)
                label = f"{board.name}, up to {most:,} codes"
                positions.append((label, board, " ".join(map(row_text, rows[:move]))))
    guesses = {}

    def session(released):
        times = {}
        with tab(driver, released=released) as page:
            new_worker(page.open("404.html", ready=False))
            for label, board, rows in positions:
                found = ask(page, board, rows)
                assert found["guess"] == guesses.setdefault((board, rows), found["guess"])
                times[label] = times.get(label, 0) + found["time"]
        return times

    ours, theirs = report.interleaved(3, lambda: session(False), lambda: session(True))
    for label, figure in ours.items():
        report.ratio(label, figure, theirs[label], 1, 1)


PARTS = (audits, later_moves)
