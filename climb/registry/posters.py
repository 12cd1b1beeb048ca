"""The gallery's pictures. The site has them as one small file, so that the gallery loads no game."""

import json
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from climb.core.errors import InputError
from climb.registry import game_module, specs


def all_posters(games: Iterable[str]) -> dict[str, list[str]]:
    """By game, SVG on a grid of 180 by 110, for the light theme and for the dark."""
    found = {}
    for game in games:
        try:
            poster = game_module(game, "view.poster").poster
        except InputError:
            continue
        found[game] = [poster(dark) for dark in (False, True)]
    return found


@cache
def posters() -> dict[str, list[str]]:
    """Needs the `gallery` pack."""
    built = Path(__file__).with_suffix(".json")
    return json.loads(built.read_bytes()) if built.exists() else all_posters(specs())
