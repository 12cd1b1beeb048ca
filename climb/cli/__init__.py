"""The `climb` command. Each subcommand is a module with `configure(parser)` and `run(args)`."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from keyword import iskeyword

from climb import __version__
from climb.cli.inputs import Parser
from climb.core.documents import listing, match_name
from climb.core.errors import InputError
from climb.registry import specs

COMMANDS = {
    "play": "open the desktop window",
    "build": "build the static site",
    "serve": "build the site if it is stale and serve it on loopback",
    "replay": "play a replay file or code without a window",
    "review": "say what luck and each choice were worth in a run",
    "run": "let an agent play one run and print its replay",
    "bench": "benchmark agents and report where their runs end",
    "balance": "find what is too strong or too weak in a design, and what its numbers should be",
    "rules": "print a game's standard rules as a design file",
    "link": "print a link that starts a run, a design or a lesson",
    "tune": "find the dials, or any number of a design, at which an agent wins as often as wanted",
    "class": "review a class's runs, from a chat log, files or a spreadsheet",
    "puzzles": "list or mine a game's puzzles",
    "level": "find the dials at which the player of some runs would win three in five",
    "solve": "find the exact odds of a game that is small enough",
    "train": "fit a coach's model by self-play",
    "new": "write a small working game as a package of its own",
}
BAD_INPUT = 2
INTERRUPTED = 130


def _parse(argv: Sequence[str]) -> argparse.Namespace:
    parser = Parser(prog="climb", description="Small strategy games in which difficulty is a dial.")
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    homes = {name: f"{spec.package}.cli" for spec in specs().values() for name in spec.commands}
    homes |= dict.fromkeys(COMMANDS, __name__)
    summaries = dict(COMMANDS)
    for spec in specs().values():
        summaries |= {name: summary for name, summary in spec.commands.items() if name not in COMMANDS}
    parsers = {
        name: commands.add_parser(name, help=summary, description=f"{summary[0].upper()}{summary[1:]}.")
        for name, summary in summaries.items()
    }
    if not argv or argv[0].startswith("-"):
        parser.parse_known_args(argv[:1])  # exits for --help and --version
        parser.error(f"begin with a command: {listing(summaries, 20)}")
    name = match_name(argv[0], summaries, "command")
    # Only the chosen command is imported, so that `replay` never waits for pygame or NumPy.
    module = import_module(f"{homes[name]}.{name}" + "_" * iskeyword(name))
    module.configure(parsers[name])
    return parsers[name].parse_args(argv[1:], argparse.Namespace(run=module.run))


def main(argv: Sequence[str] | None = None) -> int:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")  # it would come first on standard output
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Commands read UTF-8, and Windows would write to a file or a pipe in its code page.
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        args = _parse(sys.argv[1:] if argv is None else argv)
        status = args.run(args) or 0
        sys.stdout.flush()
    except BrokenPipeError:
        # The reader, such as `head`, has had enough; Python would complain again while flushing at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except (InputError, OSError) as error:
        message = str(error)
        if isinstance(error, OSError) and error.filename is not None:
            message = f"{error.filename}: {error.strerror}"
        print("climb:", *message.splitlines(), file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    return int(status)
