"""`climb balance`: what is too strong or too weak, why, and what the number should be."""

import argparse
import json
import signal
import sys
from pathlib import Path

from climb.cli.inputs import Parser, add_jobs, add_setup, read_jobs, read_setup
from climb.core.design import design_of
from climb.core.errors import InputError
from climb.lab.balance.engine import DEFAULT_SEED
from climb.lab.balance.report import report_text
from climb.lab.balance.runner import DEFAULT_OUT, REPORT, run_balance
from climb.lab.balance.wording import Wording
from climb.lab.designs.files import design_text
from climb.lab.outputs import OutputFolder
from climb.locales import Catalogue


def configure(parser: Parser) -> None:
    add_setup(parser)
    add = parser.add_argument
    add("--minutes", metavar="M", help="stop after so long; the same command resumes (default: no limit)")
    add("--quick", action="store_true", help="only the verdicts: no fixes, win rates, pairs or strategies")
    add("--fix", metavar="OUT.toml", type=Path, help="write the design with every fix applied")
    add("--json", action="store_true", help="print JSON")
    add("--seed", default=DEFAULT_SEED, help="what the seeds start with (default: %(default)s)")
    add_jobs(parser)
    add("--scheduler", metavar="ADDRESS", help="play on this Dask cluster instead")
    add("--out", metavar="DIR", type=Path, default=DEFAULT_OUT, help="where to write (default: %(default)s)")


def run(args: argparse.Namespace) -> None:
    game, params = read_setup(args)
    option = design_of(game.options)
    folder = args.fix and OutputFolder(args.fix.parent, ".balance-files", "climb balance")
    if folder:
        if args.quick:
            raise InputError("--quick looks for no fixes, so it cannot go with --fix")
        if option is None:
            raise InputError(f"{game.id} declares no keys for designs, so --fix has nothing to write")
        folder.check([args.fix.name])
    previous = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        options = {
            "minutes": args.minutes,
            "seed": args.seed,
            "scheduler": args.scheduler,
            "quick": args.quick,
        }
        balance = run_balance(game, params, args.out, jobs=read_jobs(args), **options)
    finally:
        signal.signal(signal.SIGTERM, previous)
    if args.json:
        print(json.dumps(Wording(balance, Catalogue()).to_json(), ensure_ascii=False))
    else:
        print(report_text(balance))
    notes = sys.stderr if args.json else sys.stdout
    print(f"Report: {args.out / REPORT}", file=notes)
    if folder and option:
        folder.write({args.fix.name: design_text(option, balance.fixed)})
        print(f"The design with its fixes: {args.fix}", file=notes)
