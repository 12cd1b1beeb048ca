"""`climb solve`: a game's exact value. A game with a solver of its own takes the command over."""

import argparse
import json
from itertools import product

from climb.cli.inputs import Parser, add_setup, read_setup
from climb.core.errors import InputError
from climb.core.options import resolve_params
from climb.locales.numbers import signed
from climb.registry import game_module, specs

_NAME = "solve"


def configure(parser: Parser) -> None:
    add_setup(parser)
    add = parser.add_argument
    add("--grid", action="store_true", help="solve every setting of the dials that --set leaves")
    add("--json", action="store_true", help="print JSON")
    common = set(vars(parser.parse_args([])))
    for spec in specs().values():
        if _NAME in spec.commands:
            game_module(spec.id, f"cli.{_NAME}").configure(parser.add_argument_group(f"only for {spec.id}"))
    parser.set_defaults(own_flags=sorted(set(vars(parser.parse_args([]))) - common))


def run(args: argparse.Namespace) -> None:
    game, given = read_setup(args)
    if _NAME in specs()[game.id].commands:
        game_module(game.id, f"cli.{_NAME}").run(args, given)
        return
    from climb.lab.agents.advisors import has_own_advisor, table_file
    from climb.lab.agents.general.outcomes import Unsolvable
    from climb.lab.learn.solving import solve, store

    for flag in filter(vars(args).get, args.own_flags):
        raise InputError(f"--{flag} does not apply to {game.id}")
    free = {dial.name: dial.values for dial in game.dials if args.grid and dial.name not in given}
    settings = [given | dict(zip(free, values, strict=True)) for values in product(*free.values())]
    try:
        solutions = [solve(game, resolve_params(game.options, setting)) for setting in settings]
    except Unsolvable as error:
        advice = "" if has_own_advisor(game) else f". Try climb train --game {game.id}"
        raise InputError(f"{game.id} cannot be solved: {error}{advice}") from None
    is_stored = not has_own_advisor(game) and not given.get("design")
    if is_stored:
        store(game, solutions)
    cells = [
        {"params": each.params, "best": each.chance, "score": each.score, "positions": len(each.chances)}
        for each in solutions
    ]
    if args.json:
        print(json.dumps(cells if args.grid else cells[0]))
        return
    for each in solutions:
        dials = ", ".join(f"{dial.name} {dial.format(each.params[dial.name])}" for dial in game.dials)
        score = "" if each.score is None else f", and scores {signed(each.score, '.4f')} on average"
        print(
            f"{dials or game.id}: best play wins {each.chance:.4%}{score} ({len(each.chances):,} positions)"
        )
    if is_stored:
        file = table_file(game)
        print(f"Wrote {file} ({file.stat().st_size / 1e6:.2f} MB). The coach is now exact at these dials.")
