"""`climb run`: let an agent play one run, and print its replay."""

import argparse
import json
import secrets
import sys
from contextlib import redirect_stdout

from climb.cli.inputs import Parser, add_setup, read_setup
from climb.core.documents import listing
from climb.core.session import Session
from climb.lab.agents import GENERAL_AGENTS, best_agent_name
from climb.lab.bench.playing import RunFailed, play_on
from climb.lab.bench.roster import agent_name, check_agent

AGENT_FAILED = 1
AGENT_HELP = f"{listing(GENERAL_AGENTS)}, one of the game's, or yours as FILE.py:Name or MODULE:Name"


def configure(parser: Parser) -> None:
    add_setup(parser)
    parser.add_argument("--agent", help=f"{AGENT_HELP} (default: the game's best)")
    parser.add_argument("--seed", help="any text up to 64 characters (default: a random one)")


def run(args: argparse.Namespace) -> int:
    game, params = read_setup(args)
    seed = secrets.token_hex(4) if args.seed is None else args.seed
    session = Session(game, seed, params)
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
