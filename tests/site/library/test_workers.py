"""An audit on many workers: the default pool, a caller's executors, and what can go wrong."""

import multiprocessing
import os
import signal
import subprocess
import sys
import threading
import time
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

import psutil
import pytest
from tqdm import tqdm

from enigma_site import api
from enigma_site.api import Board, audit, plan
from enigma_site.library.lab import trial
from enigma_site.library.optimal import play
from tests.site.library.test_callers_player import counter, from_the_start
from tests.site.library.test_optimal import searches_like_one_process
from tests.support import kinds
from tests.support.sites import ROOT

SMALL = Board(3, 4)


@pytest.fixture(autouse=True)
def one_move_a_task(monkeypatch):
    """Make even a small board take many tasks."""
    monkeypatch.setattr(trial, "_TASK_SECONDS", 0)
    monkeypatch.setattr(play, "_WORTH_SENDING", 10)
    monkeypatch.setattr(play, "_WORTH_SPLITTING", 0.5)


def agrees_with_one_process(**where):
    slots = kinds.board_of(3, 3, feedback="slots", never=[(0, "1")])
    for call in (
        lambda **more: plan(SMALL, "knuth", first="111", **more),
        lambda **more: plan(slots, player=lambda rows, fitting: fitting[-1], **more),
        lambda **more: audit(SMALL, lambda sizes: -len(sizes), games=40, **more),
    ):
        assert call(**where) == call(jobs=1)
    with pytest.raises(api.StrategyError, match="returns 'x' at the start"):
        audit(SMALL, player=lambda rows, fitting: "x", **where)


def test_threads_agree_with_one_process():
    with ThreadPoolExecutor(3) as threads:
        agrees_with_one_process(executor=threads)
        assert audit(SMALL, "optimal", executor=threads).total == 206


def test_a_worker_keeps_nothing_from_one_audit_to_the_next(monkeypatch):
    def metric(sizes):
        return max(sizes) if os.environ["RULE"] == "knuth" else -len(sizes)

    with ThreadPoolExecutor(1) as threads:
        for rule in ("knuth", "parts"):
            monkeypatch.setenv("RULE", rule)
            assert plan(SMALL, metric, executor=threads).as_dict() == plan(SMALL, rule).as_dict()


def test_a_lambda_reaches_the_standard_pool():
    with ProcessPoolExecutor(2, multiprocessing.get_context("spawn")) as pool:
        agrees_with_one_process(executor=pool)


@pytest.mark.slow
def test_a_dask_cluster_agrees_with_one_process():
    from distributed import Client, Nanny, Scheduler, SpecCluster

    # With no dashboard, Dask still serves a status page from each part, so each gets an address.
    local = {"host": "127.0.0.1", "dashboard": False, "dashboard_address": "127.0.0.1:0"}
    scheduler = {"cls": Scheduler, "options": {**local, "port": 0}}
    worker = {"cls": Nanny, "options": {**local, "nthreads": 1}}
    with SpecCluster({0: worker, 1: worker}, scheduler) as cluster, Client(cluster) as client:
        agrees_with_one_process(executor=client.get_executor())
        searches_like_one_process(executor=client.get_executor())
        found = audit(SMALL, player=counter(), executor=client.get_executor())
        assert found.distribution == from_the_start(counter())


def test_a_dead_worker_is_an_error():
    def player(rows, fitting):
        return os._exit(1) if len(rows) == 2 else fitting[0]

    with pytest.raises(api.WorkerError, match="died"):
        audit(SMALL, player=player, jobs=3)


def test_a_function_that_cannot_be_sent_is_refused_and_plays_here_by_default(monkeypatch):
    monkeypatch.setattr("enigma_site.library.lab.audit._WORTH_A_POOL", 0)
    lock = threading.Lock()

    def metric(sizes):
        with lock:
            return max(sizes)

    assert audit(SMALL, metric).games == 64
    with pytest.raises(api.StrategyError, match="cannot be sent"):
        audit(SMALL, metric, jobs=2)


def test_the_bar_counts_games_as_they_are_won(monkeypatch, capsys):
    steps, update = [], tqdm.update

    def noted(bar, step):
        steps.append(step)
        update(bar, step)

    monkeypatch.setattr(tqdm, "update", noted)
    with ThreadPoolExecutor(2) as threads:
        audit(SMALL, games=500, executor=threads, progress=True)
    assert "0/500" in capsys.readouterr().err
    assert sum(steps) == 500
    assert max(steps) < 100


def started(script, folder):
    file = folder / "script.py"
    file.write_text(script, encoding="utf-8")
    return subprocess.Popen(
        [sys.executable, file],
        env=os.environ | {"PYTHONPATH": str(ROOT)},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
    )


UNGUARDED = """import multiprocessing
from enigma_site.api import Board, audit
from enigma_site.library.lab import audit as lab
multiprocessing.set_start_method("spawn")
lab._WORTH_A_POOL = 0
print("once")
print(audit(Board(3, 4)).total, audit(player=lambda rows, fitting: fitting[0], jobs=2).total)
with multiprocessing.get_context("fork").Pool(1) as pool:  # Its worker may start no processes.
    print(pool.apply(audit, [Board(3, 4)]).total)
"""


@pytest.mark.slow
def test_a_script_needs_no_main_guard(tmp_path):
    assert started(UNGUARDED, tmp_path).communicate()[0] == "once\n208 7471\n208\n"


HANGING = """import os, signal, time
signal.signal(signal.SIGINT, signal.default_int_handler)  # A background job starts deaf to it.
from enigma_site.api import audit
from enigma_site.library.lab import trial
trial._TASK_SECONDS = 0  # So that many tasks are waiting.
def player(rows, fitting):
    if len(rows) == 3:
        os.write(1, b"playing\\n")
        time.sleep(600)
    return fitting[0]
try:
    audit(player=player, jobs=2)
except KeyboardInterrupt:
    print("stopped")
"""


@pytest.mark.slow
@pytest.mark.parametrize("how", ["ctrl-c", "killed"])
def test_no_process_outlives_an_audit_that_is_stopped(how, tmp_path):
    script = started(HANGING, tmp_path)
    assert [script.stdout.readline() for _ in range(2)] == ["playing\n"] * 2
    children = psutil.Process(script.pid).children(recursive=True)
    assert len(children) >= 2
    if how == "ctrl-c":
        os.killpg(script.pid, signal.SIGINT)  # A terminal sends it to the whole group.
        assert script.communicate(timeout=60) == ("stopped\n", "")
    else:
        script.kill()
        script.communicate(timeout=60)  # The pipes close when the last child has gone.
    deadline = time.monotonic() + 60
    while any(map(is_running, children)):
        assert time.monotonic() < deadline
        time.sleep(0.05)


KILLED_AT_ONCE = """import os
from enigma_site.library.pool import Workers, pool_of
with pool_of(Workers(2, None), pays=True) as pool:
    pool.executor.submit(int)  # The workers have been started, and are still importing.
    os.kill(os.getpid(), 9)
"""


@pytest.mark.slow
def test_no_worker_outlives_a_parent_that_is_killed_as_they_start(tmp_path):
    script = started(KILLED_AT_ONCE, tmp_path)
    script.communicate(timeout=60)  # The pipes close when the last child has gone.
    assert script.returncode == -signal.SIGKILL


def is_running(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False
