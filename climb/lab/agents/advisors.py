"""Finds a game's advisor: its own, or else the best of the general ones that its package has files for."""

import json
from functools import lru_cache
from pathlib import Path
from typing import Any

from climb.core.advisor import Advisor
from climb.core.game import Game, State
from climb.lab.agents.general.rollouts import RolloutAdvisor
from climb.lab.agents.general.samples import behaviour
from climb.lab.agents.general.solved import SolvedAdvisor, Table
from climb.lab.agents.general.trained import BEATEN, GENERAL, TrainedAdvisor
from climb.lab.agents.model import Model, digest, model_path
from climb.registry import is_registered, part_of, specs


def model_file(game: Game[Any]) -> Path:
    return specs()[game.id].folder / "ai" / model_path(game.rules)


def table_file(game: Game[Any]) -> Path:
    return model_file(game).with_suffix(".solved")


def has_own_advisor(game: Game[Any]) -> bool:
    return part_of(game, "ai.advisor", "ADVISOR", None) is not None


@lru_cache(maxsize=16)
def advisor_of(game: Game[State]) -> Advisor[State]:
    advisor: Advisor[State] = part_of(game, "ai.advisor", "ADVISOR", RolloutAdvisor)(game)
    if has_own_advisor(game) or not is_registered(game):
        return advisor
    if (model := general_model(game)) and BEATEN not in model.parts[GENERAL]:
        advisor = TrainedAdvisor(game, model)
    table = Table.read(game, table_file(game))
    return SolvedAdvisor(game, table, advisor) if table.settings else advisor


def general_model(game: Game[Any]) -> Model | None:
    if not model_file(game).exists():
        return None
    model = Model(**json.loads(model_file(game).read_bytes()))
    # A model of rules that have changed since may be worse than none.
    is_fit = GENERAL in model.parts and model.fingerprint.startswith(digest(behaviour(game, {})))
    return model if is_fit else None


def outdated_files(game: Game[Any]) -> list[str]:
    """A sentence for each file that the coach passes over, since the rules have changed."""
    if has_own_advisor(game):
        return []
    made = (
        ("train", model_file(game), general_model(game)),
        ("solve", table_file(game), Table.read(game, table_file(game)).settings),
    )
    return [
        f"{file} was made for other rules, so the coach does not use it: "
        f"run climb {command} --game {game.id} --rules-version {game.rules}, or delete it"
        for command, file, is_used in made
        if file.exists() and not is_used
    ]
