"""`climb replay`: play a replay without a window."""

import argparse
import json

from climb.cli.inputs import Parser, read_replay
from climb.core.session import restore, trace
from climb.registry import load_game


def configure(parser: Parser) -> None:
    parser.add_argument(
        "source", metavar="FILE_OR_CODE", help="a replay file, a code, a link, or - for stdin"
    )
    parser.add_argument("--json", action="store_true", help="print the final state as one JSON object")
    parser.add_argument(
        "--trace", action="store_true", help="print such a line for the start and each action"
    )


def run(args: argparse.Namespace) -> None:
    replay = read_replay(args.source)
    game = load_game(replay.game, replay.rules)
    # Played through first, so that a bad replay prints nothing but its error.
    session = restore(game, replay)
    if args.trace:
        for step in trace(game, replay):
            print(json.dumps(step.summary()))
    elif args.json:
        print(json.dumps(session.summary()))
    else:
        outcome = session.outcome
        result = "in progress" if outcome is None else "won" if outcome.won else "lost"
        print(f"{game.id}, seed {json.dumps(session.seed, ensure_ascii=False)}: {result}")
        print(f"score {session.score} after {len(replay.actions)} actions, digest {session.digest}")
        if outcome is None:
            print("legal now:", ", ".join(session.legal))
