"""`climb tune`: the dials, or a number of the design, at which an agent wins about as often as wanted."""

import argparse
import json
import sys
from collections.abc import Collection
from contextlib import redirect_stdout, suppress
from functools import partial
from typing import Any

from tqdm import tqdm

from climb.cli.inputs import Parser, add_setup, read_setup
from climb.cli.run import AGENT_HELP
from climb.core.design import changed, design_of
from climb.core.difficulty import dials_that_act
from climb.core.documents import match_name
from climb.core.errors import InputError, quote
from climb.core.game import Game
from climb.core.options import Params
from climb.lab.agents import AgentFactory, best_agent_name
from climb.lab.balance.changes import key_of, part
from climb.lab.balance.series import frozen, trials_of
from climb.lab.balance.tuning import Tuner
from climb.lab.bench.roster import check_agent, new_agent
from climb.lab.designs.editing import Editing, Path


def configure(parser: Parser) -> None:
    add_setup(parser)
    parser.add_argument("--agent", help=f"{AGENT_HELP} (default: the best that is quick enough)")
    parser.add_argument("--target", required=True, metavar="RATE", help="a win rate, such as 0.6 or 60%%")
    parser.add_argument(
        "--dial", metavar="KEY", help="turn only this dial, or a number of the design, such as energy"
    )
    parser.add_argument("--json", action="store_true", help="print JSON")


def _rate(text: str) -> float:
    with suppress(ValueError):
        rate = float(text.strip().removesuffix("%").replace(",", ".")) / (100 if "%" in text else 1)
        if 0 <= rate <= 1:
            return rate
    raise InputError(f'--target must be from 0 to 1, or a percentage such as 60%, not "{quote(text)}"')


def run(args: argparse.Namespace) -> None:
    (game, params), target = read_setup(args), _rate(args.target)
    agent, player = _player(game, params, args.agent)
    acting = {dial.name: dial for dial in dials_that_act(game, params)}
    path = _key(game, params, args.dial, acting) if args.dial else None
    if path:
        tuner = Tuner(game, _suited(game, params, path), player, target)
        names, work = [], tuner.run_key(path)
    else:
        names = (
            [match_name(args.dial, acting, "--dial")] if args.dial else [n for n in acting if n not in params]
        )
        if not names:
            raise InputError(f"no dial of {game.id} is left to turn")
        tuner = Tuner(game, params, player, target)
        work = tuner.run([acting[name] for name in names])
    with redirect_stdout(sys.stderr), tqdm(unit=" runs", delay=1, leave=False, disable=None) as progress:
        for _ in work:
            if tuner.runs > progress.n:
                progress.update(tuner.runs - progress.n)
    best = tuner.best
    assert best is not None
    if args.json:
        found = {"params": best.params, "win_rate": best.rate.to_json(), "runs": len(best.wins)}
        found |= {"near": tuner.is_near, "agent": agent, "score": best.score.to_json()}
        print(json.dumps(found | ({"key": key_of(path), "value": best.value} if path else {})))
    else:
        low, high = best.rate.bounds
        print(
            f"{key_of(path)} = {best.value}"
            if path
            else " ".join(f"--set {n}={best.params[n]}" for n in names)
        )
        print(f"{agent} wins {best.rate.value:.0%} ({low:.0%} to {high:.0%}) of {len(best.wins)} runs.")
    if not tuner.is_near:
        nearest = "this is the nearest"
        if not tuner.wins:
            nearest = (
                f"no run was won, so this is where {agent} scores most, {best.score.value:,.1f} on average"
            )
        print(f"climb: no setting comes within 5 points of {target:.0%}; {nearest}", file=sys.stderr)


def _player(game: Game[Any], params: Params, name: str | None) -> tuple[str, AgentFactory]:
    """By default the best agent, unless the game is not solved and names a quicker one for experiments."""
    if name is None:
        trials = trials_of(game, frozen(params))
        if not trials.is_solved:
            return trials.player, lambda _: trials.agent()
        name = best_agent_name(game)
    return name, partial(new_agent, check_agent(name, game))


def _suited(game: Game[Any], params: Params, path: Path) -> Params:
    """With the scenario or hero in which the key acts, unless `--set` names another."""
    editing = Editing(game, params.get("design"))
    touched = changed(editing.design, part(editing.values, [path[:2]]))
    return {**editing.option.setting(touched), **params}


def _key(game: Game[Any], params: Params, name: str, dials: Collection[str]) -> Path | None:
    """None for a dial, which goes before a key of the same name."""
    option = design_of(game.options)
    if option is None:
        return None
    if "." not in name and match_name(name, [*dials, *option.keys.fields], "--dial") in dials:
        return None
    return Editing(game, params.get("design")).number_at(name, "--dial")
