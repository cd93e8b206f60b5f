"""Who does the work of an audit or a search: a caller's executor, or processes of our own.

Ours are loky's, because the standard library's would run the caller's script again in each worker.
Both are slow to import, so that waits until there is work enough for a pool.
"""

import os
import signal
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, Executor
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from threading import Thread
from typing import TYPE_CHECKING, NamedTuple

from brython_app.rules.errors import InputError
from enigma_site.library.arguments import check_number

if TYPE_CHECKING:
    from multiprocessing.connection import Connection


MOST_JOBS = 256


class WorkerError(BrokenExecutor):
    """A worker died, so some of the work was not done."""


class Pool(NamedTuple):
    """With `cancels`, tasks that wait are to be taken back if the work ends early.

    A pool that is about to be killed needs none of that, and loky's would fail on a cancelled task.
    """

    executor: Executor
    cancels: bool


@dataclass(frozen=True)
class Workers:
    """The arguments `jobs` and `executor`, checked."""

    jobs: int | None
    executor: Executor | None

    def __post_init__(self) -> None:
        check_number("jobs", self.jobs, MOST_JOBS)
        if self.executor is not None and not isinstance(self.executor, Executor):
            raise InputError(f"executor is a concurrent.futures.Executor, not {self.executor!r}.")
        if self.executor and self.jobs:
            raise InputError("Give jobs or an executor, not both.")


@contextmanager
def pool_of(workers: Workers, pays: bool) -> Iterator[Pool | None]:
    """Yield the pool that was asked for, or else every core if that `pays`, or else None."""
    executor = workers.executor
    jobs = workers.jobs or (_usable_cores() if pays and not executor else 1)
    try:
        if jobs > 1:
            with _processes(jobs) as processes:
                yield Pool(processes, cancels=False)
        else:
            yield Pool(executor, cancels=True) if executor else None
    except BrokenExecutor as error:
        raise WorkerError("A worker process died, so there is no result.") from error


def _usable_cores() -> int:
    """Return how many processes can work at once. A pool's own worker may start none."""
    from multiprocessing import current_process

    import loky

    return 1 if current_process().daemon else int(loky.cpu_count())


@contextmanager
def _processes(jobs: int) -> Iterator[Executor]:
    """Yield a pool whose processes all end with the block, however that ends."""
    from multiprocessing import Pipe

    import loky

    lifeline, held = Pipe(duplex=False)  # The system closes `held` even if this process is killed.
    with lifeline, held:
        pool = loky.ProcessPoolExecutor(jobs, initializer=_start_worker, initargs=(lifeline,))
        try:
            pool.submit(int)  # They start with the first task, and that takes a while.
            yield pool
        finally:
            pool.shutdown(kill_workers=True)


def _start_worker(lifeline: "Connection") -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the parent to act on.
    Thread(target=_end_with_parent, args=(lifeline,), daemon=True).start()


def _end_with_parent(lifeline: "Connection") -> None:
    """End this worker once its parent has gone, even if that was before the worker started."""
    with suppress(EOFError, OSError):
        lifeline.recv_bytes()
    os._exit(1)
