"""Refits the advisors' models from seeded self-play: `python -m climb.lab.review.fitting [GAME]...`.

A game takes part with a module `ai/training.py`, whose `TRAINER` is a subclass of `Trainer`. Finished runs
are kept in a cache, so a fit that was stopped goes on from where it was.
"""

import argparse
import hashlib
import json
import pickle
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import Any, Generic, TypeVar

from platformdirs import user_cache_path
from tqdm import tqdm

from climb.core.game import Game, State
from climb.lab.agents.rollouts import RolloutAdvisor
from climb.lab.review.calibration import GAPS, PARTS, CalibratedAdvisor
from climb.lab.review.calibration_fitting import (
    Varied,
    coach_hard,
    coach_single,
    fit_calibration,
    play_further,
    play_hard,
    play_plain,
    play_rated,
)
from climb.lab.review.model import Model, load_model, model_path
from climb.lab.review.regression import Example, fit_parts
from climb.registry import game_module, part_of, specs

Record = TypeVar("Record")
Parts = Mapping[str, Mapping[str, float]]

_BATCH = 20


class Trainer(ABC, Generic[State, Record]):
    passes: Sequence[int] = (1000,)
    """The runs of each pass. A pass plays with the model that the one before it fitted."""
    calibration_runs = 1200
    further_weak_runs = hard_weak_runs = plain_weak_runs = hard_coach_runs = single_coach_runs = 0
    varied: Varied = {}
    first_model = Model({})
    ridge = 1.0
    probes = 2
    """How many runs the fingerprint plays."""

    def __init__(self, game: Game[State]) -> None:
        self.game = game

    @abstractmethod
    def play(self, model: Model, pass_number: int, index: int) -> Record:
        """One run, always the same for the same arguments. `index` counts on through the passes.

        Keep its seed apart from the benchmark's, as `fit-INDEX` does.
        """

    @abstractmethod
    def content(self) -> object:
        """The rules' content and numbers, as data that `json.dumps` takes."""

    def examples(self, record: Record) -> Iterable[Example]:
        """Positions of a run, each with how it turned out. Override this, or `fit` and `behaviour`."""
        raise NotImplementedError

    def fit(self, passes: Sequence[Sequence[Record]], model: Model) -> Parts:
        """The next model's parts, from the records of every pass so far and the model that played last."""
        examples = (example for records in passes for record in records for example in self.examples(record))
        return fit_parts(examples, self.ridge)

    def behaviour(self, record: Record) -> object:
        """What a run shows of the rules, the agents and the features, as data that `json.dumps` takes."""
        return list(self.examples(record))

    def fingerprint_runs(self) -> range:
        return range(self.probes)

    def fingerprint(self, model: Model) -> str:
        """It changes with the content, the weights or a few runs' play, but not with the code's wording."""
        runs = [self.play(model, len(self.passes) - 1, index) for index in self.fingerprint_runs()]
        return _digest([self.content(), model.parts, [self.behaviour(record) for record in runs]])


def _digest(data: object) -> str:
    return hashlib.sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()[:16]


def _package(game_id: str) -> str:
    return f"{game_module(game_id, 'game').__package__}.ai"


def trainers(game_ids: Iterable[str] = specs()) -> Iterator[Trainer[Any, Any]]:
    """One for each version of the rules of each game that has a fitted model."""
    for game_id in game_ids:
        package = _package(game_id)
        if find_spec(package) and find_spec(f"{package}.training"):
            for game in game_module(game_id, "game").VERSIONS.values():
                if issubclass(kind := import_module(f"{package}.training").TRAINER, Trainer):
                    yield kind(game)


def model_file(game: Game[Any]) -> Path:
    return Path(import_module(_package(game.id)).__path__[0]) / model_path(game.rules)


def is_stale(trainer: Trainer[Any, Any], file: Path) -> bool:
    if not file.exists():
        return True
    model = Model(**json.loads(file.read_bytes()))
    return model.fingerprint != trainer.fingerprint(model)


def _play_cached(play: Callable[[int], Record], numbers: range, stem: Path, label: str) -> list[Record]:
    stem.parent.mkdir(parents=True, exist_ok=True)
    records: list[Record] = []
    for start in tqdm(numbers[::_BATCH], label, disable=None):
        batch = range(start, min(start + _BATCH, numbers.stop))
        file = stem.with_name(f"{stem.name}-{batch.start}-{batch.stop}.pickle")
        if not file.exists():
            draft = file.with_suffix(".part")
            draft.write_bytes(pickle.dumps([play(number) for number in batch]))
            draft.replace(file)
        records += pickle.loads(file.read_bytes())
    return records


def _play_pass(trainer: Trainer[Any, Record], model: Model, number: int, cache: Path) -> list[Record]:
    first, count = sum(trainer.passes[:number]), trainer.passes[number]
    play = partial(trainer.play, model, number)
    # A record that is played afresh tells whether the cached ones came from the same program.
    records = [play(first)]
    probes = [play(index) for index in range(trainer.probes)]
    key = _digest([trainer.content(), model.parts, number, repr(records + probes)])
    label = f"{trainer.game.id} {trainer.game.rules}, pass {number + 1} of {len(trainer.passes)}"
    return records + _play_cached(play, range(first + 1, first + count), cache / key, label)


def _rounded(parts: Parts) -> Model:
    """Five digits keep the file small, and hide most of what one machine's NumPy does differently."""
    return Model(
        {part: {name: float(f"{w:.5g}") for name, w in each.items()} for part, each in parts.items()}
    )


def _write(trainer: Trainer[Any, Any], model: Model, file: Path) -> Model:
    model = model._replace(fingerprint=trainer.fingerprint(model))
    file.parent.mkdir(exist_ok=True)
    file.write_text(json.dumps(model._asdict(), indent=1) + "\n", encoding="utf-8")
    load_model.cache_clear()
    return model


def refit(trainer: Trainer[Any, Any], file: Path, cache: Path) -> Model:
    model, played = trainer.first_model, []
    for number in range(len(trainer.passes)):
        played.append(_play_pass(trainer, model, number, cache))
        model = _rounded(trainer.fit(played, model))
    return _write(trainer, model, file)


def _drop_calibration(trainer: Trainer[Any, Any], file: Path) -> None:
    parts = json.loads(file.read_bytes())["parts"]
    _write(trainer, Model({name: parts[name] for name in parts if name not in PARTS}), file)


def calibrate(trainer: Trainer[Any, Any], file: Path, cache: Path) -> None:
    """Adds the calibration to the model that has just been fitted. It does not change how the coach plays."""
    advisor = part_of(trainer.game, "ai.advisor", "ADVISOR", RolloutAdvisor)(trainer.game)
    if isinstance(advisor, CalibratedAdvisor) and GAPS not in advisor.model.parts:
        play, label = (
            partial(play_rated, advisor, trainer.varied),
            f"{trainer.game.id} {trainer.game.rules}, calibration",
        )
        key = _digest([advisor.model.fingerprint, play(1)])
        runs = _play_cached(play, range(trainer.calibration_runs), cache / key, label)
        for more, count in (
            (play_further, trainer.further_weak_runs),
            (play_hard, trainer.hard_weak_runs),
            (play_plain, trainer.plain_weak_runs),
            (coach_hard, trainer.hard_coach_runs),
            (coach_single, trainer.single_coach_runs),
        ):
            stem = cache / f"{key}-{more.__name__}"
            runs += _play_cached(partial(more, advisor, trainer.varied), range(count), stem, label)
        _write(
            trainer, _rounded({**advisor.model.parts, **fit_calibration(advisor, trainer.varied, runs)}), file
        )


def main() -> None:
    parser = argparse.ArgumentParser(description="Refit the advisors' models that are stale.")
    parser.add_argument("games", nargs="*", metavar="GAME", help="by default every game")
    parser.add_argument("--rules-version", type=int, help="by default every version")
    parser.add_argument("--force", action="store_true", help="also those that are not stale")
    parser.add_argument(
        "--quick", action="store_true", help="only calibrate again, after a change of numbers"
    )
    parser.add_argument("--cache", type=Path, default=user_cache_path("climb-lab") / "fitting")
    args = parser.parse_args()
    for name in args.games:
        if name not in specs():
            parser.error(f"no game is called {name!r}; choose from {', '.join(specs())}")
    for trainer in trainers(args.games or specs()):
        file = model_file(trainer.game)
        if args.rules_version not in (None, trainer.game.rules):
            continue
        if args.force or is_stale(trainer, file):
            if args.quick:
                _drop_calibration(trainer, file)
            else:
                refit(trainer, file, args.cache)
        calibrate(trainer, file, args.cache)
        print(f"{file} is up to date")


if __name__ == "__main__":
    main()
