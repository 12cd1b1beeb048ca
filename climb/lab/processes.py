"""A pool of worker processes that never outlive their parent."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection
from typing import Any

MOST_PROCESSES = 61
"""`ProcessPoolExecutor` refuses more on Windows."""


def available_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def process_pool(count: int) -> Iterator[ProcessPoolExecutor]:
    """An exception in the block ends the workers at once. A dead worker raises `BrokenExecutor`."""
    context = multiprocessing.get_context("spawn")
    their_end, our_end = context.Pipe(duplex=False)
    count = min(count, MOST_PROCESSES)
    with their_end, our_end, ProcessPoolExecutor(count, context, _start_worker, (their_end,)) as pool:
        try:
            yield pool
        except BaseException:
            our_end.close()
            raise


@contextmanager
def spreading(jobs: int) -> Iterator[Callable[..., Iterator[Any]]]:
    """A `map` that uses so many processes."""
    if jobs == 1:
        yield map
    else:
        with process_pool(jobs) as pool:
            yield pool.map


def _start_worker(lifeline: Connection) -> None:
    """End this worker, even in mid-task, as soon as the parent closes the pipe or is killed."""

    def wait() -> None:
        with suppress(EOFError, OSError):
            lifeline.recv()
        os._exit(1)

    sys.stdout = sys.stderr
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=wait, daemon=True).start()
