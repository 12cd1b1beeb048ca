"""`climb play`: the desktop window."""

import argparse
import asyncio
import os
from collections.abc import Sequence
from typing import TYPE_CHECKING

from climb.cli.inputs import add_set, read_file, read_replay, read_settings
from climb.core.documents import Json, listing
from climb.core.replay import check_seed
from climb.errors import InputError, quote
from climb.games import DEFAULT_GAME, game_id, load_game
from climb.locales import LANGUAGES, match_language

if TYPE_CHECKING:
    from climb.host.base import Host


def add_documents(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--rules", metavar="FILE", help="a designer's rules for Three-Card Climb")
    parser.add_argument("--starters", metavar="FILE", help="a designer's starter profiles for Deck Climb")


def read_documents(args: argparse.Namespace) -> dict[str, dict[str, Json]]:
    """The designers' files on the command line, as params by game."""
    documents: dict[str, dict[str, Json]] = {}
    if args.rules is not None:
        from climb.games.climb.design_file import read_design

        documents["climb"] = {"design": read_file(args.rules, read_design)}
    if args.starters is not None:
        from climb.games.deck.starter_file import read_starters

        documents["deck"] = {"starters": read_file(args.starters, read_starters)}
    return documents


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--game", help="the game to open; by default the one last played")
    parser.add_argument("--lang", help=f"one of {listing(LANGUAGES)}")
    parser.add_argument("--seed", help="any text up to 64 characters")
    add_set(parser)
    parser.add_argument("--daily", action="store_true", help="play today's run")
    parser.add_argument("--replay", metavar="FILE_OR_CODE", help="open a run in the replay viewer")
    add_documents(parser)


def _query(args: argparse.Namespace, designed: Sequence[str]) -> list[tuple[str, str]]:
    """The URL query that means the same, checked here so that a mistake ends in the terminal."""
    query = []
    if args.game is not None or args.set or designed:
        game = game_id(args.game if args.game is not None else next(iter(designed), DEFAULT_GAME))
        query.append(("game", game))
        for name, value in read_settings(load_game(game), args.set).items():
            query.append((name, ",".join(value) if isinstance(value, list) else str(value)))
    if args.lang is not None:
        if match_language([args.lang]) is None:
            raise InputError(f'--lang: "{quote(args.lang)}" is unknown; choose from {listing(LANGUAGES)}')
        query.append(("lang", args.lang))
    if args.seed is not None:
        query.append(("seed", check_seed(args.seed)))
    if args.daily:
        query.append(("daily", ""))
    return query


def _open_window(args: argparse.Namespace) -> "Host":
    documents = read_documents(args)
    query = _query(args, list(documents))
    fragment = "" if args.replay is None else f"replay={read_replay(args.replay).to_code()}"
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    from climb.bundle.fonts import build_fonts
    from climb.host.base import Launch
    from climb.host.desktop import DesktopHost

    return DesktopHost(Launch(query, fragment, documents=documents), build_fonts())


def host_from_command_line(argv: Sequence[str]) -> "Host":
    """For `python main.py`, which takes the arguments of `climb play`."""
    parser = argparse.ArgumentParser(description="Open the desktop window.")
    configure(parser)
    try:
        return _open_window(parser.parse_args(argv))
    except InputError as error:
        parser.exit(2, f"climb: {error}\n")


def run(args: argparse.Namespace) -> None:
    host = _open_window(args)
    from climb.ui import loop

    asyncio.run(loop.run(host))
