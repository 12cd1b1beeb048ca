"""A setting in words: the dials and choices, such as the hero, under which a design is played."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from climb.core.difficulty import dials_that_act
from climb.core.documents import Json
from climb.core.game import Game
from climb.core.options import Choice, Dial, Params
from climb.locales import Catalogue
from climb.locales.options import option_word


def shown_options(game: Game[Any], params: Params) -> list[Choice | Dial]:
    """The choices, and the dials that act under them."""
    choices = [option for option in game.options if isinstance(option, Choice)]
    return [*choices, *_dials(game, tuple((o.name, params[o.name]) for o in choices if o.name in params))]


@lru_cache(maxsize=8)  # finding them starts a run
def _dials(game: Game[Any], choices: tuple[tuple[str, Json], ...]) -> list[Dial]:
    return dials_that_act(game, dict(choices))


def describe(t: Catalogue, game: Game[Any], options: Sequence[Choice | Dial], params: Params) -> str:
    parts = []
    for option in options:
        value = params.get(option.name, option.default)
        shown = option.format(value) if isinstance(option, Dial) else option_word(t, game, option.name, value)
        parts.append(
            t("designer.setting.part", name=option_word(t, game, "option", option.name), value=shown)
        )
    return " · ".join(parts)
