"""Plays the experiments on the benchmark's workers, and writes their files."""

import hashlib
import json
import sys
import time
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Future, wait
from contextlib import closing
from functools import partial
from math import inf
from pathlib import Path
from typing import Any

from tqdm import tqdm

from climb.core.design import with_setting
from climb.core.documents import decimal, whole
from climb.core.errors import InputError, quote
from climb.core.game import Game
from climb.core.options import Params, parse_params
from climb.core.replay import check_seed
from climb.core.work import run_to_end
from climb.lab.balance.engine import DEFAULT_SEED, Balance
from climb.lab.balance.series import Batch, frozen, play
from climb.lab.balance.trials import Row
from climb.lab.bench.journal import BatchFile
from climb.lab.bench.plan import MAX_PREFIX
from climb.lab.bench.runner import MAX_JOBS
from climb.lab.bench.versions import engine_version
from climb.lab.bench.workers import Task, Workers, open_workers
from climb.lab.outputs import OutputFolder
from climb.lab.processes import available_cores
from climb.registry import is_registered

DEFAULT_OUT = Path("artifacts/balance/latest")
REPORT, DATA = "balance.html", "balance.json"


def run_balance(
    game: Game[Any],
    params: Params,
    out: Path | None,
    *,
    minutes: float | str | None = None,
    seed: str = DEFAULT_SEED,
    jobs: int | None = None,
    scheduler: str | None = None,
    quick: bool = False,
    quiet: bool = False,
) -> Balance:
    """When `minutes` are up, what is still open stays unclear. With `out`, the same call then resumes."""
    deadline = inf if minutes is None else time.monotonic() + 60 * _minutes(minutes)
    jobs = available_cores() if jobs is None else whole(jobs, "jobs", 1, MAX_JOBS)
    if len(seed := check_seed(seed)) > MAX_PREFIX:
        raise InputError(f"the seed may have {MAX_PREFIX} characters, since trials add their number")
    if not is_registered(game) and scheduler is not None:
        raise InputError("a cluster can play only an installed game; see docs/adding-a-game.md")
    params = with_setting(game, parse_params(game.options, dict(params)))
    game.check_params(params)
    balance = Balance(game, params, seed, quick=quick)
    workers = open_workers(Task(partial(_play, game), game.id), jobs if is_registered(game) else 1, scheduler)
    if out is None:
        with workers as ready:
            _drive(balance, ready, None, deadline, quiet)
        return balance
    folder = OutputFolder(out, ".balance-files", "climb balance")
    folder.check((REPORT, DATA))
    plan = hashlib.sha256(f"{game.id} {game.rules} {seed} {frozen(balance.params)}".encode()).hexdigest()[:12]
    with closing(BatchFile(out, plan, engine_version(game.id), fresh=not is_registered(game))) as journal:
        try:
            with workers as ready:
                _drive(balance, ready, journal, deadline, quiet)
        except KeyboardInterrupt:
            if not quiet:
                print("Stopped. The same command resumes.", file=sys.stderr)
            raise
        from climb.lab.balance.report import report_files  # workers have no use for matplotlib

        folder.write(dict(zip((REPORT, DATA), report_files(balance), strict=True)))
        if not balance.schedule.left:
            journal.discard()
    return balance


def _minutes(given: float | str) -> float:
    minutes = decimal(given)
    if minutes is None or not 0 < minutes < inf:
        raise InputError(f'minutes must be a number above 0, not "{quote(given)}"')
    return minutes


def _play(game: Game[Any], batch: Batch) -> list[Row]:
    """As JSON gives them back, so that a resumed run has the very same."""
    rows: list[Row] = json.loads(json.dumps(run_to_end(play(game, batch))))
    return rows


def _key(batch: Batch) -> str:
    return hashlib.sha256(json.dumps(batch).encode()).hexdigest()[:24]


def _drive(
    balance: Balance, workers: Workers, journal: BatchFile | None, deadline: float, quiet: bool
) -> None:
    schedule, pending = balance.schedule, dict[Future[list[Row]], Batch]()
    interval = 0.2 if sys.stderr.isatty() else 10
    with tqdm(desc=balance.game.id, unit=" trials", mininterval=interval, leave=False, disable=quiet) as bar:
        try:
            while schedule.left:
                if schedule.advance():
                    continue
                is_free = len(pending) < workers.capacity()
                if batch := schedule.take() if is_free else None:
                    if journal and (rows := journal.find(_key(batch))) is not None:
                        schedule.add(batch, rows)
                        continue
                    if time.monotonic() < deadline:
                        pending[workers.submit(batch)] = batch
                        continue
                if not pending:
                    return
                for future in wait(pending, timeout=1, return_when=FIRST_COMPLETED).done:
                    schedule.add(batch := pending.pop(future), rows := future.result())
                    if journal:
                        journal.add([_key(batch)], rows)
                    done = sum(not change.is_open for change in balance.changes)
                    bar.set_postfix_str(f"{done} of {len(balance.changes)} judged", refresh=False)
                    bar.update(len(rows))
        except BrokenExecutor:
            raise InputError("a worker process crashed or was killed") from None
