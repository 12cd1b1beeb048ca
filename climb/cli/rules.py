"""`climb rules`: the standard rules as a design file."""

import argparse
import sys

from climb.cli.inputs import Parser, add_rules_version, chosen_game
from climb.core.design import design_of
from climb.core.documents import listing
from climb.core.errors import Refusal
from climb.lab.designs.files import standard_text
from climb.registry import default_game, specs


def configure(parser: Parser) -> None:
    parser.add_argument("--game", help=f"{listing(specs())} (default: {default_game()})")
    add_rules_version(parser)


def run(args: argparse.Namespace) -> None:
    game = chosen_game(args.game, {}, args.rules_version)
    option = design_of(game.options)
    if option is None:
        raise Refusal("error.no_design", game=game.id)
    # Windows PowerShell's `>` re-encodes what it is given, and only ASCII survives that in every code page.
    sys.stdout.write(standard_text(option).replace("…", "..."))
