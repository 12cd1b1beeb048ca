"""How fast `climb bench` is, and how it scales: `python -m tests.benchmarks.throughput`.

The first figure is of play alone. The others are of the whole command, from start-up to the last chart.
Unix only.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

from climb.api import new_run, play
from tests.analysis.cluster import loopback_cluster


class Cost(NamedTuple):
    seconds: float
    cpu_seconds: float
    megabytes: float
    files: dict


def measure(runs, *options):
    with tempfile.TemporaryDirectory() as out:
        command = ["-m", "climb", "bench", "--agents", "random", "--runs", str(runs), "--out", out, *options]
        began = time.perf_counter()
        with subprocess.Popen([sys.executable, *command], stdout=subprocess.DEVNULL) as process:
            _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - began
        assert status == 0
        files = {file.name: hash(file.read_bytes()) for file in Path(out).rglob("*.*")}
    kilobytes = usage.ru_maxrss / (1024 if sys.platform == "darwin" else 1)
    return Cost(seconds, usage.ru_utime + usage.ru_stime, kilobytes / 1024, files)


def play_alone(runs):
    """Runs a CPU second through the API, with no statistics and no files."""
    began = time.process_time()
    for seed in range(runs):
        play(new_run("climb", str(seed)), "random")
    return runs / (time.process_time() - began)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=200_000, help="the larger of the two sizes")
    runs = parser.parse_args().runs
    fixed = measure(1, "--jobs", "1")
    small = measure(runs // 10, "--jobs", "1")
    large = measure(runs, "--jobs", "1")
    double = measure(runs, "--jobs", "2")
    with tempfile.TemporaryDirectory() as folder, loopback_cluster(folder) as address:
        dask = measure(runs // 10, "--scheduler", address)
    playing = (large.cpu_seconds - fixed.cpu_seconds) / (small.cpu_seconds - fixed.cpu_seconds)
    print(f"random play of the Climb, {runs:,} runs")
    print(f"  play alone: {play_alone(runs // 10):,.0f} runs a CPU second")
    print(f"  1 job: {runs / large.seconds:,.0f} runs a second, {runs / large.cpu_seconds:,.0f} a CPU second")
    print(f"  2 jobs: {large.seconds / double.seconds:.2f} times the throughput")
    print(f"  start-up and report: {fixed.cpu_seconds:.1f} CPU seconds")
    print(f"  ten times the runs: {playing:.1f} times the CPU time beyond that")
    print(f"  peak memory: {small.megabytes:.0f} MB, and {large.megabytes:.0f} MB with ten times the runs")
    identical = double.files == large.files and dask.files == small.files
    print(f"  files with 1 job, 2 jobs and Dask: {'identical' if identical else 'DIFFERENT'}")
    return 0 if identical else 1


if __name__ == "__main__":
    sys.exit(main())
