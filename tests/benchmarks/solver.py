"""Times `climb solve --fresh` against plain memoised recursion: `python -m tests.benchmarks.solver`."""

import argparse
import contextlib
import io
import json
import resource
import sys
import time

from tqdm import tqdm

from climb.cli import main as climb
from climb.games.climb.ai.solver import bulk  # noqa: F401 (importing NumPy is not solving)
from climb.games.climb.content.v1 import STANDARD
from tests.games.climb.reference import plain_recursion

CELL = ["--set", "slope=1.6", "--set", "cards=3"]
LEAST_SPEED_UP = 10
MOST_MEGABYTES = 1000


def solve(arguments):
    """The cells that the command prints, and the CPU seconds it took."""
    began = time.process_time()
    with contextlib.redirect_stdout(io.StringIO()) as printed:
        climb(["solve", "--fresh", "--json", *arguments])
    cells = json.loads(printed.getvalue())
    return cells if isinstance(cells, list) else [cells], time.process_time() - began


def recurse(cells):
    began = time.process_time()
    for cell in tqdm(cells, unit="cell", leave=False, disable=None):
        best = plain_recursion(STANDARD, round(cell["slope"] * 10), cell["cards"])
        assert abs(best - cell["best"]) < 1e-9, (cell, best)
    return time.process_time() - began


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cell", action="store_true", help="skip the grid, which takes recursion minutes")
    jobs = {"one cell": CELL} if parser.parse_args().cell else {"one cell": CELL, "whole grid": ["--grid"]}
    solved = {name: solve(arguments) for name, arguments in jobs.items()}
    # Read before the recursion runs, so that the peak is the solver's.
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (
        1e6 if sys.platform == "darwin" else 1e3
    )
    print(f"solver's peak memory: {megabytes:.0f} MB")
    met = megabytes < MOST_MEGABYTES
    for name, (cells, seconds) in solved.items():
        plain = recurse(cells)
        print(f"{name}: solver {seconds:.2f} s, recursion {plain:.1f} s: {plain / seconds:.0f} times as fast")
        met &= plain / seconds >= LEAST_SPEED_UP
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
