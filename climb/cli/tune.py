"""`climb tune`: the dials at which an agent wins about as often as wanted."""

import argparse
import json
import sys
from contextlib import redirect_stdout, suppress
from functools import partial

from tqdm import tqdm

from climb.cli.inputs import Parser, add_setup, read_setup
from climb.cli.run import AGENT_HELP
from climb.core.difficulty import dials_that_act
from climb.core.documents import match_name
from climb.core.errors import InputError, quote
from climb.lab.bench.roster import check_agent, new_agent
from climb.lab.designs.tuning import Tuner


def configure(parser: Parser) -> None:
    add_setup(parser)
    parser.add_argument("--agent", default="heuristic", help=f"{AGENT_HELP} (default: %(default)s)")
    parser.add_argument("--target", required=True, metavar="RATE", help="a win rate, such as 0.6 or 60%%")
    parser.add_argument("--dial", metavar="NAME", help="turn only this one (default: all that --set leaves)")
    parser.add_argument("--json", action="store_true", help="print JSON")


def _rate(text: str) -> float:
    with suppress(ValueError):
        rate = float(text.strip().removesuffix("%").replace(",", ".")) / (100 if "%" in text else 1)
        if 0 <= rate <= 1:
            return rate
    raise InputError(f'--target must be from 0 to 1, or a percentage such as 60%, not "{quote(text)}"')


def run(args: argparse.Namespace) -> None:
    (game, params), target = read_setup(args), _rate(args.target)
    acting = {dial.name: dial for dial in dials_that_act(game, params)}
    names = [match_name(args.dial, acting, "--dial")] if args.dial else [n for n in acting if n not in params]
    if not names:
        raise InputError(f"no dial of {game.id} is left to turn")
    with redirect_stdout(sys.stderr), tqdm(unit=" runs", delay=1, leave=False, disable=None) as progress:
        tuner = Tuner(game, params, partial(new_agent, check_agent(args.agent, game)), target)
        for _ in tuner.run([acting[name] for name in names]):
            if tuner.runs > progress.n:
                progress.update(tuner.runs - progress.n)
    best = tuner.best
    assert best is not None
    if args.json:
        found = {"params": best.params, "win_rate": best.rate.to_json(), "runs": len(best.wins)}
        print(json.dumps(found | {"near": tuner.is_near}))
    else:
        low, high = best.rate.bounds
        print(*(f"--set {name}={best.params[name]}" for name in names))
        print(f"{args.agent} wins {best.rate.value:.0%} ({low:.0%} to {high:.0%}) of {len(best.wins)} runs.")
    if not tuner.is_near:
        print(
            f"climb: no setting comes within 5 points of {target:.0%}; this is the nearest", file=sys.stderr
        )
