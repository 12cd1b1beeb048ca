"""Finds a game's trainer and its model's file, and tells whether the model is stale."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from climb.core.errors import InputError
from climb.core.files import write_whole
from climb.core.game import Game
from climb.lab.agents.advisors import advisor_of, has_own_advisor, model_file
from climb.lab.agents.model import Model, digest, load_model
from climb.lab.learn.general import GeneralTrainer
from climb.lab.learn.selfplay import random_moves
from climb.lab.learn.trainer import Trainer
from climb.registry import part_of, specs, versions

_PROBES, _PROBE_MOVES = 8, 60


def _kind(game: Game[Any]) -> type[Trainer[Any]] | None:
    kind = part_of(game, "ai.training", "TRAINER", None)
    return kind if isinstance(kind, type) and issubclass(kind, Trainer) else None


def trainer_of(game: Game[Any]) -> Trainer[Any]:
    kind = _kind(game)
    if kind is None and has_own_advisor(game):
        raise InputError(
            f"{game.id} has no model to fit: it has a coach of its own, and no TRAINER in its ai/training.py"
        )
    return (kind or GeneralTrainer)(game)


def shipped_trainers() -> Iterator[Trainer[Any]]:
    """One for each version of each game's rules that has a model of its own."""
    for game in (game for name in specs() for game in versions(name).values()):
        if _kind(game) and model_file(game).exists():
            yield trainer_of(game)


def fingerprint(trainer: Trainer[Any], model: Model) -> str:
    """Of the content, and then of the weights and of the examples in a few random runs."""
    examples = [
        list(trainer.examples(stage, number, moves, model))
        for number in range(_PROBES)
        if (moves := random_moves(trainer, number, _PROBE_MOVES))
        for stage in range(len(trainer.stages))
    ]
    return f"{digest(trainer.content())}-{digest([model.parts, examples])}"


def has_same_content(trainer: Trainer[Any], model: Model) -> bool:
    return model.fingerprint.startswith(digest(trainer.content()))


def is_stale(trainer: Trainer[Any], file: Path) -> bool:
    if not file.exists():
        return True
    model = Model(**json.loads(file.read_bytes()))
    return model.fingerprint != fingerprint(trainer, model)


def write_model(trainer: Trainer[Any], model: Model, file: Path) -> Model:
    model = model._replace(fingerprint=fingerprint(trainer, model))
    write_whole(file, (json.dumps(model._asdict(), indent=1) + "\n").encode())
    load_model.cache_clear()
    advisor_of.cache_clear()
    return model
