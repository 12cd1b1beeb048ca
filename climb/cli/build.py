"""`climb build`: the static site."""

import argparse
from importlib.util import find_spec
from pathlib import Path

from climb.bundle.options import RECORD, SiteOptions
from climb.cli.inputs import Parser, add_documents, read_documents
from climb.errors import InputError, quote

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
    add_documents(parser)


def configure(parser: Parser) -> None:
    add_site_options(parser)
    parser.add_argument(
        "--zip", action="store_true", help=f"also pack the site as DIR/{ZIP_NAME}, for itch.io"
    )
    parser.add_argument(
        "--single-file", action="store_true", help="write only DIR/index.html, which plays by double-click"
    )
    parser.add_argument(
        "--url", default="", metavar="ADDRESS", help="the site's public address, which link previews need"
    )


def build(out: Path, runtime: str, options: SiteOptions) -> None:
    if not find_spec("pygbag"):
        raise InputError("building the site needs the web extra: in Climb Lab's folder, pip install '.[web]'")
    from climb.bundle import archives, output, release

    output.check_folder(out)
    parts = release.build_parts(runtime, options.documents)
    files = release.as_single_file(parts) if options.single_file else release.as_site(parts, options.url)
    if options.zipped:
        files[ZIP_NAME] = archives.as_zip(files)
    output.write_site(files | {RECORD: options.to_bytes()}, out)


def run(args: argparse.Namespace) -> None:
    if args.url and not args.url.startswith(("https://", "http://")):
        raise InputError(f'--url must start with https:// or http://, not "{quote(args.url)}"')
    build(args.out, args.runtime, SiteOptions(read_documents(args), args.url, args.single_file, args.zip))
    print(args.out / (ZIP_NAME if args.zip else "index.html" if args.single_file else ""))
