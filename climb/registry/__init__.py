"""The games by name. A game's code loads when it is first asked for."""

import copyreg
import sys
from importlib import import_module
from types import ModuleType
from typing import Any

from climb.core.documents import match_name
from climb.core.errors import InputError
from climb.core.game import Game
from climb.core.replay import NewerVersion
from climb.registry.installed import specs as specs


class MissingPart(InputError):
    """A game has no such module."""


def default_game() -> str:
    return next(iter(specs()))


def game_id(name: str) -> str:
    return match_name(name, specs(), "game")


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
    owner = next(related, game.id if game.id in specs() else None)
    try:
        return default if owner is None else getattr(game_module(owner, part), name, default)
    except MissingPart:
        return default


def is_registered(game: Game[Any]) -> bool:
    """Whether its id and version lead to this very object."""
    return game.id in specs() and versions(game.id).get(game.rules) is game


def versions(name: str) -> dict[int, Game[Any]]:
    """Every version of a game's rules, by its number."""
    known = dict(game_module(name, "game").VERSIONS)
    for game in known.values():
        copyreg.pickle(type(game), _pickled)
    return known


def _pickled(game: Game[Any]) -> Any:
    """An installed game is pickled and copied by name, as a class is, since its options hold functions."""
    return (load_game, (game.id, game.rules)) if is_registered(game) else game.__reduce_ex__(2)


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
    for name in specs():
        try:
            load_game(name)
            sound.append(name)
        except InputError as error:
            print("climb:", *str(error).split(), file=sys.stderr)
    return sound
