"""`climb serve`: build the site if it is stale, and serve it on loopback."""

import argparse
import errno
import sys
from pathlib import Path

from climb.bundle.options import SiteOptions
from climb.bundle.server import SiteServer
from climb.cli.build import add_site_options, build, read_games
from climb.cli.inputs import Parser, read_documents
from climb.core.documents import whole
from climb.core.errors import InputError

# Saves belong to an origin, so the same port every time keeps them.
USUAL_PORT = 8000


def configure(parser: Parser) -> None:
    parser.add_argument(
        "--port", metavar="P", help=f"default: {USUAL_PORT} if it is free; 0 takes any free port"
    )
    add_site_options(parser)


def _listen(folder: Path, port: str | None) -> SiteServer:
    try:
        return SiteServer(folder, USUAL_PORT if port is None else whole(port, "--port", high=65535))
    except OSError as error:
        if port is None and error.errno in (errno.EADDRINUSE, errno.EACCES):
            return SiteServer(folder)
        raise InputError(f"cannot listen on port {port or USUAL_PORT}: {error.strerror}") from None


def run(args: argparse.Namespace) -> None:
    options = SiteOptions.of_site(args.out)
    options = options._replace(games=read_games(args) or options.games)
    if documents := read_documents(args):
        options = options._replace(documents=documents)
    elif options.documents:
        print("Keeping the designer's files of the last build; climb build drops them.", file=sys.stderr)
    # The port comes first, so that a taken one is reported before a long build. It answers only afterwards.
    with _listen(args.out, args.port) as server:
        # Every step is cached by content, so a site that is not stale costs little and is left as it is.
        build(args.out, args.runtime, options)
        print(server.url, flush=True)
        print("Open that address to play. Ctrl+C stops the server.", file=sys.stderr)
        server.serve_forever()
