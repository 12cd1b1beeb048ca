"""What a game's options and their values are called. The browser needs the pack `lab`."""

from typing import Any

from climb.core.game import Game
from climb.locales import Catalogue


def option_word(t: Catalogue, game: Game[Any], *keys: object) -> str:
    """The name of an option, by `"option", NAME`, or of its value, by `NAME, VALUE`."""
    path, last = ".".join(map(str, keys)), keys[-1]
    forms = (
        f"{game.id}.{path}",
        f"{game.id}.{path}.name",
        f"{game.id}.name.{last}",
        f"practice.option.{last}",
    )
    return next((t(form) for form in forms if form in t), str(last))
