"""How fast `climb bench` is, and how it scales: `python -m tests.benchmarks.throughput`.

The first figure is of play alone. The others are of the whole command, from start-up to the last chart.
Unix only. With `--gym` it sets each Gymnasium environment against its bare rules instead.
"""

import argparse
import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from timeit import timeit
from typing import NamedTuple

from climb.api import new_run, play
from climb.core.session import Session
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


def gym_against_rules(name, steps=2000, repeats=11):
    """Steps a CPU second of the same random runs and their starts, by `gymnasium.make` and by a `Session`.

    The moves are drawn beforehand, so neither pays for a policy. Each figure is the best of `repeats`.
    """
    import gymnasium

    env, choose, runs = gymnasium.make(gymnasium.spec(name)), random.Random(0).choice, []
    while (total := sum(map(len, runs))) < steps:
        (_, info), over = env.reset(seed=len(runs)), False
        runs.append([])
        while not over:
            number = choose(info["action_mask"].nonzero()[0])
            runs[-1].append((number, env.unwrapped._moves[number]))
            _, _, over, _, info = env.step(number)

    def through_gym():
        for seed, moves in enumerate(runs):
            env.reset(seed=seed)
            for number, _ in moves:
                env.step(number)

    def bare():
        for seed, moves in enumerate(runs):
            run = Session(env.unwrapped.game, str(seed))
            for _, move in moves:
                assert run.legal
                run.advance(move)

    costs = [
        [timeit(way, timer=time.process_time, number=1) for way in (through_gym, bare)]
        for _ in range(repeats)
    ]
    return [total / min(seconds) for seconds in zip(*costs, strict=True)]


def compare_gym():
    from climb.gym import ENVIRONMENTS

    for name in ENVIRONMENTS:
        gym, bare = gym_against_rules(name)
        print(f"{name}: {gym:,.0f} steps a CPU second, {gym / bare:.2f} of the bare rules' {bare:,.0f}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=200_000, help="the larger of the two sizes")
    parser.add_argument("--gym", action="store_true")
    args = parser.parse_args()
    if args.gym:
        return compare_gym()
    runs = args.runs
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
