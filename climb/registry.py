"""The games by name. A game's code loads when it is first asked for."""

import sys
from collections.abc import Iterator, MutableMapping
from importlib import import_module
from types import ModuleType
from typing import Any

from climb.core.documents import match_name
from climb.core.game import Game
from climb.core.replay import NewerVersion
from climb.errors import InputError
from climb.installed import specs
from climb.locales import DEFAULT_LANGUAGE, Catalogue
from climb.spec import GameSpec


class _Games(MutableMapping[str, str]):
    """Each game's id and icon. Setting one registers the package `climb.games.ID`, as in release 1."""

    def __getitem__(self, name: str) -> str:
        return specs()[name].icon

    def __setitem__(self, name: str, icon: str) -> None:
        specs()[name] = specs().get(name, GameSpec(name, f"climb.games.{name}"))._replace(icon=icon)

    def __delitem__(self, name: str) -> None:
        del specs()[name]

    def __iter__(self) -> Iterator[str]:
        return iter(specs())

    def __reversed__(self) -> Iterator[str]:
        return reversed(specs())

    def __len__(self) -> int:
        return len(specs())


GAMES = _Games()


class MissingPart(InputError):
    """A game has no such module."""


def default_game() -> str:
    return next(iter(GAMES))


def game_id(name: str) -> str:
    return match_name(name, GAMES, "game")


def game_name(t: Catalogue, name: str) -> str:
    return game_title(t, name)[0]


def game_title(t: Catalogue, name: str) -> tuple[str, str]:
    """A game's name and its pitch."""
    if f"shell.games.{name}.name" in t:  # where release 1's guide puts them
        return t(f"shell.games.{name}.name"), t(f"shell.games.{name}.pitch")
    titles = specs()[name].titles if name in GAMES else {}
    title, pitch = titles.get(t.language) or titles.get(DEFAULT_LANGUAGE) or (name.title(), "")
    return title, pitch


def game_module(name: str, part: str) -> ModuleType:
    """One of a game's conventional modules, such as `game` or `view`. `strategy` may also lie under `ai`."""
    package = specs()[game_id(name)].package
    for module in (f"{package}.ai.{part}",) * (part == "strategy") + (f"{package}.{part}",):
        try:
            return import_module(module)
        except Exception as error:
            if not (isinstance(error, ModuleNotFoundError) and f"{module}.".startswith(f"{error.name}.")):
                raise InputError(
                    f"the game {name} cannot be loaded: {type(error).__name__}: {error}"
                ) from error
    raise MissingPart(f"the module {module} is missing; see docs/adding-a-game.md")


def part_of(game: Game[Any], part: str, name: str, default: Any) -> Any:
    """`name` from a module of the game, or of the game whose class it extends. Failing those, `default`."""
    modules = [f"{base.__module__}." for base in type(game).__mro__]
    related = (spec.id for spec in specs().values() if any(m.startswith(f"{spec.package}.") for m in modules))
    owner = next(related, game.id if game.id in GAMES else None)
    try:
        return default if owner is None else getattr(game_module(owner, part), name, default)
    except MissingPart:
        return default


def is_registered(game: Game[Any]) -> bool:
    """Whether its id and version lead to this very object."""
    return game.id in GAMES and versions(game.id).get(game.rules) is game


def versions(name: str) -> dict[int, Game[Any]]:
    """Every version of a game's rules, by its number."""
    return dict(game_module(name, "game").VERSIONS)


def load_game(name: str, rules: int | None = None) -> Game[Any]:
    """A game's rules, by default in their newest version."""
    known = versions(name)
    newest = max(known)
    if rules is not None and rules not in known:
        raise NewerVersion("error.newer_rules", found=rules, newest=newest)
    return known[rules or newest]


def sound_games() -> list[str]:
    """The games whose rules load. Each of the others is named on standard error."""
    sound = []
    for name in GAMES:
        try:
            load_game(name)
            sound.append(name)
        except InputError as error:
            print("climb:", *str(error).split(), file=sys.stderr)
    return sound
