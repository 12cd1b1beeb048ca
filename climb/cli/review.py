"""`climb review`: what luck and each choice were worth in a run."""

import argparse
import json

from climb.cli.inputs import Parser, read_file, read_replay
from climb.core.documents import match_name, parse_toml
from climb.core.errors import InputError
from climb.core.options import parse_params, resolve_params
from climb.core.session import restore
from climb.core.work import run_to_end
from climb.lab.review.analysis import Review
from climb.lab.review.report import review_json, review_lines
from climb.locales import DEFAULT_LANGUAGE, LANGUAGES, Catalogue
from climb.registry import load_game


def configure(parser: Parser) -> None:
    parser.add_argument(
        "source", metavar="FILE_OR_CODE", help="a replay file, a code, a link, or - for stdin"
    )
    parser.add_argument("--json", action="store_true", help="print every decision, as one JSON object")
    parser.add_argument("--deep", action="store_true", help="play the costliest doubtful decisions out")
    parser.add_argument("--rules", metavar="FILE", help="a designer's rules, for a replay that names none")
    parser.add_argument("--lang", default=DEFAULT_LANGUAGE, help=" or ".join(LANGUAGES))


def run(args: argparse.Namespace) -> None:
    t, replay = Catalogue(match_name(args.lang, LANGUAGES, "lang")), read_replay(args.source)
    game = load_game(replay.game, replay.rules)
    if args.rules is not None:
        design = read_file(
            args.rules, lambda content: parse_params(game.options, {"design": parse_toml(content)})
        )
        if resolve_params(game.options, dict(replay.params)).get("design") not in (None, design["design"]):
            raise InputError("the replay was played under other rules than --rules; it carries its own")
        replay = replay._replace(params={**replay.params, **design})
    restore(game, replay)  # so that a bad replay is refused before the long part
    review = run_to_end(Review(game, replay).analyse(args.deep))
    print(json.dumps(review_json(review, t)) if args.json else "\n".join(review_lines(review, t)))
