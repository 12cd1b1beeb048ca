"""Arguments and files that several commands read in the same way."""

import argparse
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, TypeVar

from climb.core.documents import MAX_BYTES, Json
from climb.core.game import Game
from climb.core.options import parse_params
from climb.core.replay import Replay
from climb.errors import InputError, quote

T = TypeVar("T")


def add_set(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--set", action="append", default=[], metavar="NAME=VALUE", help="set a dial or a start option"
    )


def read_settings(game: Game[Any], settings: Sequence[str]) -> dict[str, Json]:
    """The params named by `--set`, checked. A later setting overrides an earlier one."""
    params: dict[str, Json] = {}
    for setting in settings:
        name, equals, value = setting.partition("=")
        if not equals:
            raise InputError(f'--set takes NAME=VALUE, not "{quote(setting)}"')
        params |= parse_params(game.options, {name: value})
    return params


def read_file(path: str | Path, parse: Callable[[bytes], T]) -> T:
    """Parse a file, or standard input for `-`, naming it in any error. An oversized one is not read whole."""
    try:
        if path == "-":
            return parse(sys.stdin.buffer.read(MAX_BYTES + 1))
        with Path(path).open("rb") as file:
            return parse(file.read(MAX_BYTES + 1))
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from None
    except InputError as error:
        raise InputError(f"{path}: {error}") from None


def read_replay(source: str) -> Replay:
    """A replay from a file, a code or a shared link."""
    try:
        is_file = source == "-" or Path(source).exists()
    except OSError:  # a code is often longer than a file name may be
        is_file = False
    looks_like_path = "replay=" not in source and (len(source) < 24 or any(mark in source for mark in "./\\"))
    return read_file(source, Replay.from_file) if is_file or looks_like_path else Replay.from_code(source)
