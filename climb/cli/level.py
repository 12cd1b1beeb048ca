"""`climb level`: the dials at which the player of some runs would win about 60%."""

import argparse
import json
from collections.abc import Iterator
from pathlib import Path

from climb.cli.inputs import Parser, add_jobs, chosen_game, files_in, read_file, read_jobs
from climb.core.documents import whole
from climb.core.errors import InputError
from climb.core.files import write_whole
from climb.core.replay import Replay
from climb.lab.classroom.finding import Found, find_runs
from climb.lab.practice.level import table_file, table_of
from climb.lab.practice.runs import level_of
from climb.lab.processes import spreading

_MOST_RUNS = 100_000


def configure(parser: Parser) -> None:
    parser.add_argument("paths", nargs="*", metavar="PATH", help="replays, texts with links, folders, or -")
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    parser.add_argument(
        "--fit", metavar="GAME", help="instead, write a game's table of levels into its package"
    )
    parser.add_argument("--runs", metavar="N", default="100", help="of each simulated player in a fit (100)")
    add_jobs(parser)


def _replays(path: str) -> Iterator[Replay]:
    for run in find_runs(Path(path).name, read_file(path, bytes)):
        if not isinstance(run, Found):
            raise InputError(f"{run.source}: {run.reason}")
        yield run.replay


def _fit(args: argparse.Namespace) -> None:
    from climb.lab.learn.levels import fit_levels

    game, runs = chosen_game(args.fit, {}).id, whole(args.runs, "--runs", 10, _MOST_RUNS)
    with spreading(read_jobs(args)) as spread:
        table = fit_levels(game, runs, spread)
    write_whole(table_file(game), (json.dumps({"parts": table.parts}, indent=1) + "\n").encode())
    table_of.cache_clear()
    print(f"wrote {table_file(game)}")


def run(args: argparse.Namespace) -> None:
    if bool(args.fit) == bool(args.paths):
        raise InputError("give the files of some runs, or else --fit GAME")
    if args.fit:
        return _fit(args)
    level = level_of([replay for file in files_in(args.paths) for replay in _replays(str(file))])
    if args.json:
        return print(json.dumps(level.to_json()))
    print(" ".join(f"{name}={value}" for name, value in level.params.items()))
    rate = f"{level.win_rate:.0%} of runs ({level.low:.0%} to {level.high:.0%})"
    return print(f"There you would win about {rate}, judged by your last {level.runs}.")
