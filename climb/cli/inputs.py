"""Arguments and files that several commands read in the same way."""

import argparse
import sys
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any, NoReturn, TypeVar

from climb.core.design import parse_design, with_setting
from climb.core.documents import MAX_BYTES, Json, fold, listing, match_name, whole
from climb.core.errors import InputError, quote
from climb.core.game import Game
from climb.core.options import Choice, Dial, Document, Flag, Names, Option
from climb.core.replay import Replay, is_code
from climb.registry import default_game, game_id, game_module, load_game, sound_games, specs, versions

T = TypeVar("T")


class Parser(argparse.ArgumentParser):
    """Reports a mistake in one line, and ends its help with what `--set` takes."""

    settable: Collection[str] = ()
    """The games that `--set` can be about. They are loaded only when help is asked for."""

    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message} (see {self.prog} --help)")

    def format_help(self) -> str:
        text = super().format_help()
        for game in filter(self.settable.__contains__, sound_games() if self.settable else ()):
            text += f"\n--set for {game}:\n"
            text += "".join(
                f"  {name:<22}{_range(each)}\n" for name, each in _settable(load_game(game)).items()
            )
        return text


def _settable(game: Game[Any]) -> dict[str, Option]:
    return {option.name: option for option in game.options if not isinstance(option, Document)}


def _range(option: Option) -> str:
    match option:
        case Dial(values=values):
            low, high, default = map(option.format, (values[0], values[-1], option.default))
            return f"{low} to {high} in steps of {option.step} (default: {default})"
        case Choice() | Flag():
            return f"{listing(map(str, option.values))} (default: {option.default})".lower()
        case Names():
            return "names, separated by commas"
    return "a name"


def add_set(parser: Parser, games: Collection[str] = specs()) -> None:
    parser.settable = games
    parser.add_argument(
        "--set",
        action="append",
        default=[],
        metavar="NAME=VALUE",
        help="a dial or start option; may be repeated",
    )


def read_settings(game: Game[Any], settings: Sequence[str]) -> dict[str, Json]:
    """The params named by `--set`, checked. A later setting overrides an earlier one."""
    options, params = _settable(game), {}
    for setting in settings:
        name, equals, value = setting.partition("=")
        if not equals:
            raise InputError(f'--set takes NAME=VALUE, not "{quote(setting)}"')
        option = options[match_name(name, options, "--set")]
        params[option.name] = option.parse(value)
    return params


def add_documents(parser: Parser) -> None:
    parser.add_argument(
        "--rules",
        metavar="FILE",
        action="append",
        default=[],
        help="a designer's rules; one file for each game",
    )
    for spec in specs().values():
        for name, about in spec.files.items():
            parser.add_argument(f"--{name}", metavar="FILE", help=about)


def document_flags(args: argparse.Namespace) -> list[str]:
    """The same files again, as arguments."""
    files = [("rules", file) for file in args.rules]
    files += [(name, getattr(args, name)) for spec in specs().values() for name in spec.files]
    return [word for name, file in files if file is not None for word in (f"--{name}", file)]


def read_documents(args: argparse.Namespace) -> dict[str, dict[str, Json]]:
    """The designers' files on the command line, as params by game."""
    documents: dict[str, dict[str, Json]] = {}
    for file in args.rules:
        game, design = read_file(file, partial(_read_design, args))
        if game.id in documents:
            raise InputError(f"--rules names two files for {game.id}")
        documents[game.id] = {"design": design}
        if getattr(args, "rules_version", "") is None and getattr(args, "game", None) in (None, game.id):
            args.rules_version = str(game.rules)
    for spec in specs().values():
        for name in spec.files:
            if (file := getattr(args, name)) is not None:
                read = getattr(game_module(spec.id, "cli.files"), f"read_{name}")
                documents.setdefault(spec.id, {})[name] = read_file(file, read)
    return documents


def _read_design(args: argparse.Namespace, content: bytes) -> tuple[Game[Any], Json]:
    document = parse_design(content)
    heading = {fold(key): str(value) for key, value in document.items()}
    name = game_id(heading.get("game") or getattr(args, "game", None) or default_game())
    game = chosen_game(name, {}, getattr(args, "rules_version", None) or heading.get("rules"))
    option = next((option for option in game.options if option.name == "design"), None)
    if option is None:
        raise InputError(f"{game.id} declares no keys for designs")
    return game, option.parse(document)


def add_rules_version(parser: Parser) -> None:
    parser.add_argument("--rules-version", metavar="N", help="a version of the rules (default: the newest)")


def chosen_game(name: str | None, documents: Mapping[str, Json], rules: str | None = None) -> Game[Any]:
    """The game of `--game`, or else the one that a designer's file is for, in `--rules-version`."""
    game = load_game(next(iter(documents), default_game()) if name is None else name)
    if rules is None:
        return game
    known = {str(number): version for number, version in versions(game.id).items()}
    return known[match_name(rules, known, f"--rules-version of {game.id}")]


def add_setup(parser: Parser) -> None:
    """What agents are to play."""
    parser.add_argument("--game", help=f"{listing(specs())} (default: {default_game()})")
    add_rules_version(parser)
    add_set(parser)
    add_documents(parser)


def read_setup(args: argparse.Namespace) -> tuple[Game[Any], dict[str, Json]]:
    documents = read_documents(args)
    game = chosen_game(args.game, documents, args.rules_version)
    params = with_setting(game, read_settings(game, args.set) | documents.pop(game.id, {}))
    if documents:
        raise InputError(f"a designer's file for {listing(documents)} does not apply to {game.id}")
    game.check_params(params)
    return game, params


def add_jobs(parser: Parser) -> None:
    parser.add_argument("--jobs", metavar="J", help="how many processes play (default: one for each core)")


def read_jobs(args: argparse.Namespace) -> int:
    from climb.lab.bench.runner import MAX_JOBS
    from climb.lab.processes import available_cores

    return available_cores() if args.jobs is None else whole(args.jobs, "--jobs", 1, MAX_JOBS)


def files_in(paths: Sequence[str]) -> Iterator[Path]:
    """A folder gives all of its files but hidden ones, by name."""
    for path in map(Path, paths):
        if not path.is_dir():
            yield path
            continue
        for file in sorted(path.rglob("*")):
            if file.is_file() and not any(part[0] == "." for part in file.relative_to(path).parts):
                yield file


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
        raise InputError(f"{'standard input' if path == '-' else path}: {error}") from None


def read_replay(source: str) -> Replay:
    """A replay from a file, a code or a shared link."""
    try:
        is_file = Path(source).is_file()
    except OSError:  # a code is often longer than a file name may be
        is_file = False
    if not is_file and is_code(source):
        return Replay.from_code(source)
    if not is_file and "://" in source:
        raise InputError("this link holds no run; a link from Share has #replay= in it")
    return read_file(source, Replay.from_file)


def site_address(url: str) -> str:
    """The value of `--url`, without any query or fragment."""
    if url and not url.strip().startswith(("https://", "http://")):
        raise InputError(f'--url must start with https:// or http://, not "{quote(url)}"')
    return url.strip().partition("#")[0].partition("?")[0]
