"""The processes that play a trial when the caller brings no executor.

They are loky's, because the standard library's would run the caller's script again in each worker.
It is slow to import, so that waits until there is work enough for a pool.
"""

import os
import signal
import time
from collections.abc import Iterator
from concurrent.futures import Executor
from contextlib import contextmanager
from multiprocessing import current_process
from threading import Thread


def usable_cores() -> int:
    """Return how many processes can work at once. A pool's own worker may start none."""
    import loky

    return 1 if current_process().daemon else int(loky.cpu_count())


@contextmanager
def process_pool(jobs: int) -> Iterator[Executor]:
    """Yield a pool whose processes all end with the block, however that ends."""
    import loky

    pool = loky.ProcessPoolExecutor(jobs, initializer=_start_worker)
    try:
        yield pool
    finally:
        pool.shutdown(kill_workers=True)


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the parent to act on.
    Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """End this worker if its parent is killed, and so cannot end it."""
    parent = os.getppid()
    while os.getppid() == parent:
        time.sleep(0.5)
    os._exit(1)
