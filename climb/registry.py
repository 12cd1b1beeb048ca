"""The registry. A game is a folder here and a line in `GAMES`; its code loads when it is first asked for."""

from importlib import import_module
from importlib.util import find_spec
from types import ModuleType
from typing import Any

from climb.core.documents import match_name
from climb.core.game import Game
from climb.core.replay import NewerVersion
from climb.errors import InputError
from climb.games import GAMES as GAMES

DEFAULT_GAME = "climb"


def game_id(name: str) -> str:
    return match_name(name, GAMES, "game")


def game_module(name: str, part: str) -> ModuleType:
    """One of a game's conventional modules: `game`, `strategy`, `study` or `view`."""
    package = f"climb.games.{game_id(name)}"
    module = f"{package}.{part}"
    if part == "strategy" and find_spec(f"{package}.ai"):
        module = f"{package}.ai.{part}"
    try:
        return import_module(module)
    except ModuleNotFoundError as error:
        if not f"{module}.".startswith(f"{error.name}."):
            raise
        raise InputError(f"the module {module} is missing; see docs/adding-a-game.md") from None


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
