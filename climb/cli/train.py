"""`climb train`: fit a coach's model by self-play."""

import argparse
import signal
import time
from contextlib import suppress
from pathlib import Path

from platformdirs import user_cache_path

from climb.cli.inputs import Parser, add_jobs, add_rules_version, chosen_game, read_jobs
from climb.core.documents import whole
from climb.core.errors import InputError, quote
from climb.lab.agents.advisors import model_file
from climb.lab.learn.contest import contest, report_lines, settle
from climb.lab.learn.models import trainer_of
from climb.lab.learn.training import Round, train

_MOST_MINUTES, _MOST_ROUNDS = 10_000, 1000
_REPORT_SHARE = 0.3
"""The closing report takes about this share of the time that the training took."""


def configure(parser: Parser) -> None:
    add = parser.add_argument
    add("--game", required=True, help="the game whose coach is fitted")
    add_rules_version(parser)
    add("--minutes", metavar="M", help="play for this long; the same command goes on from there")
    add(
        "--rounds", metavar="N", help="rounds of play and fitting (default: the game's, or all that M allows)"
    )
    add_jobs(parser)
    add("--from-scratch", action="store_true", help="do not start from the present weights")
    cache = user_cache_path("climb-lab") / "training"
    add("--cache", metavar="DIR", type=Path, default=cache, help="where runs are kept (default: %(default)s)")


def _minutes(text: str) -> float:
    with suppress(ValueError):
        if 0 < (minutes := float(text.replace(",", "."))) <= _MOST_MINUTES:
            return minutes
    raise InputError(f'--minutes must be a number above 0 and up to {_MOST_MINUTES}, not "{quote(text)}"')


def run(args: argparse.Namespace) -> None:
    game = chosen_game(args.game, {}, args.rules_version)
    trainer, file = trainer_of(game), model_file(game)
    jobs, started = read_jobs(args), time.monotonic()
    rounds = train(
        trainer,
        file,
        args.cache,
        jobs=jobs,
        rounds=None if args.rounds is None else whole(args.rounds, "--rounds", 1, _MOST_ROUNDS),
        minutes=None if args.minutes is None else _minutes(args.minutes),
        from_scratch=args.from_scratch,
    )
    previous = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        last = None
        for result in rounds:
            print(_progress(result, trainer.runs), flush=True)
            last = result if result.is_fitted else last
        if last:
            print(f"Wrote {file} ({file.stat().st_size / 1e6:.2f} MB). On runs that it did not learn from:")
            for each in last.after:
                print(f"  {each.head.name or 'network'}: {each.text()}", flush=True)
            results = contest(game, _REPORT_SHARE * (time.monotonic() - started), jobs)
            settle(trainer, results)
            print("", *report_lines(results, last.after), sep="\n")
    finally:
        signal.signal(signal.SIGTERM, previous)


def _progress(result: Round, runs: int) -> str:
    if not result.is_fitted:
        return (
            f"Round {result.number}: the time ran out after {result.played:,} of {runs:,} runs, "
            "so it has not changed the model. Run the command again to go on."
        )
    before = {each.head.name: f"{each.error:.3f} to " for each in result.before}
    errors = (
        f"{each.head.name or 'network'} {before.get(each.head.name, '')}{each.error:.3f}"
        for each in result.after
    )
    return f"Round {result.number}: {runs:,} runs. Error: {', '.join(errors)}"
