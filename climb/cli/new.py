"""`climb new`: a copy of an example game under a new name, to make into your own."""

import argparse
import re
from pathlib import Path

from climb.bundle.packs import read_folder
from climb.bundle.page import SOURCES
from climb.cli.inputs import Parser
from climb.core.documents import fold
from climb.core.errors import InputError, quote
from climb.core.files import write_whole
from climb.registry import specs
from climb.registry.discovery import check_id

TEMPLATES = {"dice": ("pig", "贪心猪"), "cards": ("waymark", "路标")}
"""Each example's id and Chinese title."""


def configure(parser: Parser) -> None:
    parser.add_argument("name", metavar="NAME", help="the game's id, such as lucky_dice")
    parser.add_argument(
        "--template",
        choices=TEMPLATES,
        default="dice",
        help="dice, the default, is the shortest; cards has a hidden deck and moves with arguments",
    )
    parser.add_argument("--out", metavar="DIR", type=Path, help="the new folder (default: climb-NAME)")


def run(args: argparse.Namespace) -> None:
    name = fold(args.name).removeprefix("climb_")
    try:
        check_id(name)
    except ValueError as error:
        raise InputError(f'"{quote(args.name)}" cannot name a game: {error}') from None
    if name in specs():
        raise InputError(f"a game called {name} is installed already")
    out = args.out or Path(f"climb-{name.replace('_', '-')}")
    if out.exists() and (out.is_file() or any(out.iterdir())):
        raise InputError(f"{out} exists already; choose another folder with --out")
    title = name.replace("_", " ").title()
    example, chinese = TEMPLATES[args.template]
    kind = example.title()
    words = {
        "pig-variant": "dice-5",
        f"climb-{example}": f"climb-{name.replace('_', '-')}",
        f"class {kind}(": "class Rules(",
        f"{kind}()": "Rules()",
        f"{kind}View": "View",
        f"{kind}Strategy": "Habits",
        kind: title,
        chinese: title,
        example: name,
    }

    def renamed(text: str) -> str:
        return re.sub("|".join(map(re.escape, words)), lambda found: words[found[0]], text)

    for path, content in read_folder(SOURCES / f"docs/examples/climb-{example}").items():
        if not path.startswith("."):
            write_whole(out / renamed(path), renamed(content.decode()).encode())
    print(f"Wrote {out}. Its README.md says how to install, test and play it.")
