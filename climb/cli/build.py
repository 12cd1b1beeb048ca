"""`climb build`: the static site."""

import argparse
from importlib.util import find_spec
from pathlib import Path

from climb.bundle.options import RECORD, SiteOptions
from climb.cli.inputs import Parser, add_documents, read_documents, site_address
from climb.core.documents import listing
from climb.core.errors import InputError
from climb.registry import game_id, load_game, specs

ZIP_NAME = "climb-lab.zip"


def add_site_options(parser: Parser) -> None:
    parser.add_argument(
        "--out",
        type=Path,
        default=Path("build/web"),
        metavar="DIR",
        help="the site's folder (default: build/web)",
    )
    parser.add_argument(
        "--runtime",
        choices=("auto", "official", "source"),
        default="auto",
        help="download Pyodide and pygame-ce (official), or compile them (source); "
        "auto, the default, takes what is cached or possible",
    )
    parser.add_argument("--games", metavar="A,B", help="ship only these; the first opens (default: all)")
    add_documents(parser)


def read_games(args: argparse.Namespace) -> list[str]:
    if args.games is None:
        return []
    names = [game_id(name) for name in args.games.split(",") if name.strip()]
    if not names:
        raise InputError(f"--games names no game; choose from {listing(specs())}")
    return [load_game(name).id for name in dict.fromkeys(names)]


def configure(parser: Parser) -> None:
    add_site_options(parser)
    parser.add_argument(
        "--zip", action="store_true", help=f"also pack the site as DIR/{ZIP_NAME}, for itch.io"
    )
    parser.add_argument(
        "--single-file", action="store_true", help="write only DIR/index.html, which plays by double-click"
    )
    parser.add_argument(
        "--url",
        default="",
        metavar="ADDRESS",
        help="the site's public address, for link previews and for Share",
    )


def build(out: Path, runtime: str, options: SiteOptions) -> None:
    if not find_spec("pygbag"):
        raise InputError("building the site needs the web extra: in Climb Lab's folder, pip install '.[web]'")
    from climb.bundle import archives, output, release

    output.check_folder(out)
    parts = release.build_parts(runtime, options.documents, options.games)
    files = (
        release.as_single_file(parts, options.url)
        if options.single_file
        else release.as_site(parts, options.url)
    )
    if options.zipped:
        files[ZIP_NAME] = archives.as_zip(files)
    output.write_site(files | {RECORD: options.to_bytes()}, out)


def run(args: argparse.Namespace) -> None:
    options = SiteOptions(
        read_documents(args), site_address(args.url), args.single_file, args.zip, read_games(args)
    )
    build(args.out, args.runtime, options)
    print(args.out / (ZIP_NAME if args.zip else "index.html" if args.single_file else ""))
