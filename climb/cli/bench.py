"""`climb bench`: benchmark agents and write a balance report."""

import argparse
import shlex
import signal
import sys
from contextlib import redirect_stdout
from pathlib import Path

from climb.cli.inputs import Parser, add_jobs, add_setup, document_flags, read_setup
from climb.cli.run import AGENT_FAILED, AGENT_HELP
from climb.core.options import resolve_params
from climb.lab.bench.plan import DEFAULT_SEED, DEFAULT_SUITE, SUITES, Plan, make_plan, value_text
from climb.lab.bench.results import Results
from climb.lab.bench.runner import DEFAULT_OUT, run_benchmark
from climb.registry import load_game


def configure(parser: Parser) -> None:
    add_setup(parser)
    add = parser.add_argument
    add("--suite", default=DEFAULT_SUITE, help=f"{', '.join(SUITES)} (default: %(default)s)")
    add("--agents", metavar="A,B", help=f"{AGENT_HELP} (default: the suite's)")
    add("--runs", metavar="N", help="runs for each agent and setting (default: the suite's)")
    add("--seed", default=DEFAULT_SEED, help="the seeds are SEED-1, SEED-2 and so on (default: %(default)s)")
    add_jobs(parser)
    add("--scheduler", metavar="ADDRESS", help="play on this Dask cluster instead")
    add("--out", metavar="DIR", type=Path, default=DEFAULT_OUT, help="where to write (default: %(default)s)")
    add("--fresh", action="store_true", help="start again instead of resuming an interrupted benchmark")


def run(args: argparse.Namespace) -> int:
    game, params = read_setup(args)
    agents = None if args.agents is None else [name for name in args.agents.split(",") if name.strip()]
    with redirect_stdout(sys.stderr):  # a user's module may print as it is imported
        plan = make_plan(game, args.suite, agents, args.runs, args.seed, params)
    previous = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        results = run_benchmark(plan, args.out, jobs=args.jobs, scheduler=args.scheduler, fresh=args.fresh)
    finally:
        signal.signal(signal.SIGTERM, previous)
    times = ", ".join(f"{name} {seconds:.1f} s" for name, seconds in results.seconds.items())
    print(f"Time played: {times}", file=sys.stderr)
    _print_ranking(results)
    print(f"Report: {args.out / 'balance_report.md'}")
    _print_failures(results, args)
    return AGENT_FAILED if results.failures else 0


def _print_ranking(results: Results) -> None:
    from climb.lab.bench.report.markdown import level  # matplotlib comes with it

    merit = {} if results.merit_is_winning else {"merit": results.study.merit_unit}
    shown = merit | {"won": "win rate", "score": "score"}
    rows = [["agent", "runs", *(f"{title} (95% interval)" for title in shown.values())]]
    for agent in results.ranking:
        rows.append([agent.name, f"{agent.runs:,}", *(level(agent.measures[name]) for name in shown)])
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        line = "  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True))
        print(line.rstrip().replace("−", "-"))


def _print_failures(results: Results, args: argparse.Namespace) -> None:
    plan = results.plan
    indices = {setting.name: index for index, setting in enumerate(plan.settings)}
    for agent, count in results.failed.items():
        first = next(failure for failure in results.failures if failure["agent"] == agent)
        print(
            f"climb: {agent} failed in {count:,} of its runs (see failures.csv), "
            f"first on seed {first['seed']!r}: {first['error']}",
            file=sys.stderr,
        )
        setting = indices[first["setting"]]
        if plan.settings[setting].start == 1:
            command = _run_command(args, plan, setting, agent, first["seed"])
            print(f"  to repeat it: {command}", file=sys.stderr)


def _run_command(args: argparse.Namespace, plan: Plan, setting: int, agent: str, seed: str) -> str:
    words = ["climb", "run", "--game", plan.game_id, "--agent", agent, f"--seed={seed}"]
    words += [f"--rules-version={plan.rules}"] * (plan.game is not load_game(plan.game_id))
    words += document_flags(args)
    defaults = resolve_params(plan.game.options)
    for name, value in plan.settings[setting].params.items():
        if value != defaults.get(name) and not isinstance(value, dict):
            words += ["--set", f"{name}={value_text(value)}"]
    return shlex.join(words)
