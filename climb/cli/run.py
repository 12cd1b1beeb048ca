"""`climb run`: let an agent play one run, and print its replay."""

import argparse
import json
import secrets
import sys
from contextlib import redirect_stdout

from climb.analysis.agents import best_agent_name
from climb.analysis.bench.playing import RunFailed, play_on
from climb.analysis.bench.roster import agent_name, check_agent
from climb.cli.inputs import add_set, read_settings
from climb.core.session import Session
from climb.games import DEFAULT_GAME, GAMES, load_game

AGENT_FAILED = 1


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--game", default=DEFAULT_GAME, help=f"{', '.join(GAMES)} (default: %(default)s)")
    parser.add_argument("--agent", help="a name, or module:Name for your own (default: the game's best)")
    parser.add_argument("--seed", help="any text (default: a random one)")
    add_set(parser)


def run(args: argparse.Namespace) -> int:
    game = load_game(args.game)
    seed = secrets.token_hex(4) if args.seed is None else args.seed
    session = Session(game, seed, read_settings(game, args.set))
    status = 0
    # Standard output is for the replay, whatever an agent prints.
    with redirect_stdout(sys.stderr):
        agent = check_agent(best_agent_name(game) if args.agent is None else args.agent, game)
        who = f"{agent_name(agent)}, seed {json.dumps(seed, ensure_ascii=False)}"
        try:
            play_on(session, agent)
        except RunFailed as failure:
            print(f"climb: {who}: {failure}")
            status = AGENT_FAILED
        if (outcome := session.outcome) is not None:
            print(f"{who}: {'won' if outcome.won else 'lost'} with score {outcome.score}")
    print(json.dumps(session.replay().to_json()))
    return status
