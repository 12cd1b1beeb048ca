"""Runs a benchmark from its plan to its files."""

import json
import sys
from collections.abc import Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Future, wait
from contextlib import closing
from functools import partial
from pathlib import Path

from tqdm import tqdm

from climb.core.documents import whole
from climb.core.errors import InputError
from climb.lab.bench.batch import Batch, Job, play_batch
from climb.lab.bench.journal import Journal
from climb.lab.bench.plan import Plan
from climb.lab.bench.results import Results
from climb.lab.bench.workers import Task, Workers, open_workers
from climb.lab.outputs import OutputFolder
from climb.lab.processes import available_cores

DEFAULT_OUT = Path("artifacts/benchmark/latest")
ALWAYS_WRITTEN = ("summary.json", "per_agent.json", "runs.csv", "comparison.md", "balance_report.md")
MAX_JOBS = 512
BATCH_SECONDS = 0.25
"""Long enough to hide the cost of handing out a job, and short enough that an interruption loses little."""
MAX_BATCH_RUNS = 1000


def run_benchmark(
    plan: Plan,
    out: Path = DEFAULT_OUT,
    *,
    jobs: int | None = None,
    scheduler: str | None = None,
    fresh: bool = False,
    quiet: bool = False,
) -> Results:
    """Play what is left of a plan and write its files. If interrupted, keep the runs so far and raise."""
    jobs = available_cores() if jobs is None else whole(jobs, "jobs", 1, MAX_JOBS)
    if plan.own_game is not None:
        if scheduler is not None:
            raise InputError("a cluster can play only an installed game; see docs/adding-a-game.md")
        if jobs > 1:
            _tell("This game is not installed, so it is played in one process.", quiet)
        # Nothing tells whether an earlier journal came from the same rules.
        jobs, fresh = 1, True
    folder = OutputFolder(out, ".benchmark-files", "a benchmark")
    folder.check(ALWAYS_WRITTEN)
    with closing(Journal(out, plan, fresh=fresh)) as journal:
        try:
            play_plan(plan, journal, jobs=jobs, scheduler=scheduler, quiet=quiet)
        except (KeyboardInterrupt, InputError):
            if not (kept := _runs_in(plan, journal.jobs())):
                journal.discard()
                raise
            if _holds_finished_report(folder):
                files = f"The earlier, finished report in {out} is unchanged"
            else:
                files = f"They are in {out}"
                _write(plan, journal, folder)
            _tell(f"Stopped with {kept:,} of {plan.total:,} runs. {files}. The same command resumes.", quiet)
            raise
        results = _write(plan, journal, folder)
        journal.discard()
    return results


def play_plan(plan: Plan, journal: Journal, *, jobs: int, scheduler: str | None, quiet: bool) -> None:
    """Fill the journal with every batch that it lacks."""
    finished = journal.jobs()
    kept = _runs_in(plan, finished)
    if kept:
        _tell(f"Resuming: {kept:,} of {plan.total:,} runs are already done.", quiet)
    elif journal.outdated:
        _tell("The code has changed since this benchmark was interrupted, so it starts again.", quiet)
    with (
        open_workers(Task(partial(play_batch, plan), plan.game_id, plan.agents), jobs, scheduler) as workers,
        tqdm(
            desc=f"{plan.game_id} {plan.suite}",
            total=plan.total,
            initial=kept,
            unit=" runs",
            smoothing=0.05,
            mininterval=0.2 if sys.stderr.isatty() else 10,
            disable=quiet,
        ) as progress,
    ):
        for job, batch in _play(plan, _gaps(plan, finished), workers):
            journal.add(job, batch)
            progress.update((job.stop - job.start) * len(plan.agents))


def _runs_in(plan: Plan, jobs: Iterable[Job]) -> int:
    return sum(job.stop - job.start for job in jobs) * len(plan.agents)


def _gaps(plan: Plan, finished: list[Job]) -> Iterator[Job]:
    for setting in range(len(plan.settings)):
        position = 0
        for job in [*(job for job in finished if job.setting == setting), Job(setting, plan.runs, plan.runs)]:
            if position < job.start:
                yield Job(setting, position, job.start)
            position = job.stop


def _play(plan: Plan, gaps: Iterable[Job], workers: Workers) -> Iterator[tuple[Job, Batch]]:
    """Cut the gaps into jobs, sized by how long the last one took, and yield them as they finish."""
    sizes = [1] * len(plan.settings)
    pending: dict[Future[Batch], Job] = {}

    def collect() -> Iterator[tuple[Job, Batch]]:
        while not (done := wait(pending, timeout=1, return_when=FIRST_COMPLETED).done):
            workers.capacity()  # raises if no worker is left
        for future in done:
            batch = future.result()
            job = pending.pop(future)
            size, seconds = job.stop - job.start, sum(batch.seconds.values())
            fitting = int(size * BATCH_SECONDS / max(seconds, 1e-6))
            sizes[job.setting] = max(1, min(fitting, 8 * size, MAX_BATCH_RUNS // len(plan.agents)))
            yield job, batch

    try:
        for setting, start, stop in gaps:
            while start < stop:
                job = Job(setting, start, min(stop, start + sizes[setting]))
                start = job.stop
                pending[workers.submit(job)] = job
                while len(pending) >= workers.capacity():
                    yield from collect()
        while pending:
            yield from collect()
    except BrokenExecutor:
        seeds = ", ".join(_seed_range(plan, job) for job in pending.values())
        raise InputError(f"a worker process crashed or was killed while playing {seeds}") from None


def _seed_range(plan: Plan, job: Job) -> str:
    return " to ".join(dict.fromkeys([plan.seed_of(job.start), plan.seed_of(job.stop - 1)]))


def _holds_finished_report(folder: OutputFolder) -> bool:
    return folder.owns("summary.json") and json.loads((folder.path / "summary.json").read_bytes())["complete"]


def _write(plan: Plan, journal: Journal, folder: OutputFolder) -> Results:
    # Imported late, since worker processes load this module too and have no use for matplotlib.
    from climb.lab.bench.report import report_files

    results = Results(plan, journal.batches(), sum(job.stop - job.start for job in journal.jobs()))
    folder.write(report_files(results, journal.batches), remove_others=True)
    return results


def _tell(message: str, quiet: bool) -> None:
    if not quiet:
        print(message, file=sys.stderr)
