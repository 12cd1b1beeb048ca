"""The `climb` command. Each subcommand is a module with `configure(parser)` and `run(args)`."""

import argparse
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

from climb import __version__
from climb.errors import InputError

COMMANDS = {
    "play": "open the desktop window",
    "build": "build the static site",
    "serve": "build the site if it is stale and serve it on loopback",
    "replay": "play a replay file or code without a window",
    "solve": "print the exact odds of Three-Card Climb",
    "run": "let an agent play one run and print its replay",
    "bench": "benchmark agents and write a balance report",
    "starter": "draw starter decks for Deck Climb",
}
BAD_INPUT = 2
INTERRUPTED = 130


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message} (see {self.prog} --help)")


def _parse(argv: Sequence[str]) -> argparse.Namespace:
    parser = _Parser(prog="climb", description="Small strategy games in which difficulty is a dial.")
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    for name, summary in COMMANDS.items():
        subparser = commands.add_parser(name, help=summary, description=f"{summary[0].upper()}{summary[1:]}.")
        # Only the chosen command is imported, so that `replay` never waits for pygame or NumPy.
        if name in argv[:1]:
            module = import_module(f"climb.cli.{name}")
            module.configure(subparser)
            subparser.set_defaults(run=module.run)
    return parser.parse_args(argv)


def main(argv: Sequence[str] | None = None) -> int:
    try:
        args = _parse(sys.argv[1:] if argv is None else argv)
        status = args.run(args) or 0
        sys.stdout.flush()
    except BrokenPipeError:
        # The reader, such as `head`, has had enough; Python would complain again while flushing at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except (InputError, OSError) as error:
        print("climb:", " ".join(str(error).splitlines()), file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    return int(status)
