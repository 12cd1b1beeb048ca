"""`climb link`: a link that starts a run."""

import argparse
import secrets

from climb.cli.inputs import Parser, add_setup, read_setup, site_address
from climb.core.errors import InputError
from climb.core.replay import MAX_LESSON_LENGTH, check_lesson, check_seed
from climb.core.session import Session
from climb.saves.making import start_link


def configure(parser: Parser) -> None:
    add_setup(parser)
    parser.add_argument("--seed", help="any text up to 64 characters (default: a new one for each player)")
    parser.add_argument("--lock", action="store_true", help="fix the dials, and turn off hints and retries")
    parser.add_argument(
        "--lesson", default="", metavar="NAME", help=f"its name, of up to {MAX_LESSON_LENGTH} characters"
    )
    parser.add_argument("--url", default="", metavar="ADDRESS", help="the site's address, to put in front")


def run(args: argparse.Namespace) -> None:
    game, params = read_setup(args)
    for name, value in params.items():
        if isinstance(value, dict) and name != "design":
            raise InputError(f"a link cannot carry --{name}; build the site with it instead")
    # A lesson is the same for everyone, so it always has a seed.
    lesson = check_lesson(args.lesson)
    seed = check_seed(args.seed) if args.seed else secrets.token_hex(3) if args.lock or lesson else None
    Session(game, seed or "", params)
    print(site_address(args.url) + start_link(game, params, seed, lock=args.lock, lesson=lesson))
