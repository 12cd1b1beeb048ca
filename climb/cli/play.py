"""`climb play`: the desktop window."""

import argparse
import asyncio
import os
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from climb.cli.inputs import (
    Parser,
    add_documents,
    add_rules_version,
    add_set,
    chosen_game,
    read_documents,
    read_replay,
    read_settings,
)
from climb.core.design import design_of
from climb.core.documents import Json, listing
from climb.core.errors import InputError, quote
from climb.core.replay import check_seed
from climb.locales import LANGUAGES, match_language
from climb.registry import specs
from climb.saves.link import NEWEST, find_link

if TYPE_CHECKING:
    from climb.host.base import Host


def configure(parser: Parser) -> None:
    parser.add_argument("link", nargs="?", help="a link to a lesson, a design, a challenge or a replay")
    parser.add_argument("--game", help=f"{listing(specs())} (default: the one last played)")
    parser.add_argument("--lang", help=f"{listing(LANGUAGES)} (default: the last choice, else the system's)")
    parser.add_argument("--seed", help="any text up to 64 characters")
    add_rules_version(parser)
    add_set(parser)
    parser.add_argument("--daily", action="store_true", help="play today's run")
    parser.add_argument("--replay", metavar="FILE_OR_CODE", help="open a run in the replay viewer")
    add_documents(parser)


def _query(args: argparse.Namespace, documents: Mapping[str, Json]) -> list[tuple[str, str]]:
    """The URL query that means the same, checked here so that a mistake ends in the terminal."""
    query = []
    if args.game is not None or args.set or documents or args.rules_version is not None:
        game = chosen_game(args.game, documents, args.rules_version)
        query.append(("game", game.id))
        if args.rules_version is not None:
            query.append(("rules", str(game.rules)))
        keys, design = design_of(game.options), documents.get(game.id, {}).get("design")
        needed = dict(keys.setting(design)) if keys and design and not args.daily else {}
        for name, value in (needed | read_settings(game, args.set)).items():
            query.append((name, ",".join(value) if isinstance(value, list) else str(value)))
    if args.lang is not None:
        if match_language([args.lang]) is None:
            raise InputError(f'--lang: "{quote(args.lang)}" is unknown; choose from {listing(LANGUAGES)}')
        query.append(("lang", args.lang))
    if args.seed is not None:
        query.append(("seed", check_seed(args.seed)))
        if args.rules_version is None:
            query.append(("rules", NEWEST))  # a link with only a seed would mean the first
    if args.daily:
        if args.seed is not None or args.set:
            raise InputError("--daily has its own seed and settings, so it takes neither --seed nor --set")
        query.append(("daily", ""))
    return query


def _open_window(args: argparse.Namespace) -> "Host":
    documents = read_documents(args)
    query = _query(args, documents)
    fragment = "" if args.replay is None else f"replay={read_replay(args.replay).to_code()}"
    if args.link is not None:
        if fragment or documents or any(key != "lang" for key, _ in query):
            raise InputError("a link has its own settings, so it takes no other flag but --lang")
        if (link := find_link(args.link)) is None:
            raise InputError(f'"{quote(args.link)}" is not a link; open a file with --replay or --rules')
        query, fragment = [pair for pair in link[0] if not (query and pair[0] == "lang")] + query, link[1]
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    from climb.bundle.fonts import build_fonts, spare_font
    from climb.host.base import Launch
    from climb.host.desktop import DesktopHost

    return DesktopHost(Launch(query, fragment, documents=documents), build_fonts(), spare_font())


def host_from_command_line(argv: Sequence[str]) -> "Host":
    """For `python main.py`, which takes the arguments of `climb play`."""
    parser = Parser(description="Open the desktop window.")
    configure(parser)
    try:
        return _open_window(parser.parse_args(argv))
    except InputError as error:
        parser.exit(2, f"climb: {error}\n")


def run(args: argparse.Namespace) -> None:
    host = _open_window(args)
    from climb.shell import loop

    asyncio.run(loop.run(host))
