"""Where batches are played: in this process, on this machine's cores, or on a Dask cluster."""

import logging
import re
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future
from contextlib import AbstractContextManager, contextmanager, redirect_stdout
from functools import lru_cache
from typing import Any, NamedTuple

from climb.core.errors import InputError, quote
from climb.lab.bench.roster import AgentSpec, describe_error, module_name, source_file
from climb.lab.bench.versions import engine_version
from climb.lab.processes import process_pool

CONNECT_SECONDS = 10
WORKER_SECONDS = 60


class Task(NamedTuple):
    play: Callable[[Any], Any]
    """Plays one job. Other processes get it pickled."""
    game_id: str
    agents: Sequence[AgentSpec] = ()


class Workers(NamedTuple):
    submit: Callable[[Any], Future[Any]]
    capacity: Callable[[], int]
    """How many jobs to have under way now. It follows a cluster's size, and raises if that stays at 0."""


def open_workers(task: Task, jobs: int, scheduler: str | None) -> AbstractContextManager[Workers]:
    if scheduler is not None:
        return _cluster(task, scheduler)
    return _this_process(task) if jobs == 1 else _processes(task, jobs)


@contextmanager
def _this_process(task: Task) -> Iterator[Workers]:
    def submit(job: Any) -> Future[Any]:
        future: Future[Any] = Future()
        future.set_result(task.play(job))
        return future

    # Standard output is for results, whatever an agent prints.
    with redirect_stdout(sys.stderr):
        yield Workers(submit, lambda: 1)


@contextmanager
def _processes(task: Task, count: int) -> Iterator[Workers]:
    with process_pool(count) as pool:
        # Two jobs each, so that no worker waits for its next.
        yield Workers(lambda job: pool.submit(task.play, job), lambda: 2 * count)


@contextmanager
def _cluster(task: Task, address: str) -> Iterator[Workers]:
    try:
        import distributed
    except ImportError:
        raise InputError('--scheduler needs Dask: in Climb Lab\'s folder, pip install ".[dask]"') from None
    dask: Any = distributed  # its functions are not annotated
    # Checked first, because a client that was given a malformed address hangs as it closes.
    if not re.fullmatch(r"(?:(?:tcp|tls|wss?)://)?(?:[\w.-]+|\[[0-9A-Fa-f:]+\]):[0-9]{1,5}", address):
        raise InputError(f'--scheduler takes an address such as tcp://127.0.0.1:8786, not "{quote(address)}"')
    # It logs a traceback for a lost scheduler, which is reported below in one line.
    logging.getLogger("distributed.client").setLevel(logging.CRITICAL)
    try:
        client = dask.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError, TypeError) as error:
        raise InputError(f"cannot reach a Dask scheduler at {quote(address)}: {error}") from None
    with client:
        try:
            yield _cluster_workers(client, task)
        except InputError:
            raise
        except Exception as error:  # Dask has many kinds, for lost workers, schedulers and modules
            raise InputError(
                f"the Dask cluster at {quote(address)} failed: {describe_error(error)}"
            ) from error


def _wait_for_worker(client: Any) -> None:
    try:
        client.wait_for_workers(1, timeout=WORKER_SECONDS)
    except TimeoutError:
        raise InputError(f"the Dask cluster has had no worker for {WORKER_SECONDS} seconds") from None


def _cluster_workers(client: Any, task: Task) -> Workers:
    """Wait for workers, and send them the agents that are one file each."""
    _wait_for_worker(client)
    for spec in task.agents:
        file = source_file(spec)
        if file is not None and module_name(spec) == file.stem:
            client.upload_file(str(file))
    executor, version = client.get_executor(pure=False), engine_version(task.game_id)

    @lru_cache(maxsize=1)
    def capacity(second: int) -> int:
        if not client.nthreads():
            _wait_for_worker(client)  # a nanny may be restarting it
        return 2 * max(1, int(sum(client.nthreads().values())))

    return Workers(
        lambda job: executor.submit(_play_remotely, task, job, version),
        lambda: capacity(int(time.monotonic())),
    )


def _play_remotely(task: Task, job: Any, version: str) -> Any:
    if engine_version(task.game_id) != version:
        raise InputError("a Dask worker has another version of Climb Lab; install the same one everywhere")
    return task.play(job)
