"""Rounds of self-play and fitting. Runs are stored as they finish, so a fit that was stopped goes on."""

import json
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache, partial
from math import inf
from pathlib import Path
from typing import Any, NamedTuple

from tqdm import tqdm

from climb.core.errors import InputError
from climb.core.files import write_whole
from climb.lab.agents.model import Model, digest, load_model
from climb.lab.learn import heads
from climb.lab.learn.examples import Examples, gather, join
from climb.lab.learn.models import has_same_content, write_model
from climb.lab.learn.quality import Quality, quality
from climb.lab.learn.selfplay import Played, coach_of, has_head, moves_of, play
from climb.lab.learn.trainer import HELD_OUT, Trainer
from climb.lab.processes import spreading
from climb.registry import load_game

_BATCH = 20
_ROUND = 10**6
"""Round r plays the runs that are numbered from r times this."""
_PROGRESS = "training"
"""The part of a model that counts its rounds."""


class Round(NamedTuple):
    number: int
    played: int
    is_fitted: bool
    """False if the time ran out first. The model's file is then as it was."""
    before: list[Quality]
    after: list[Quality]


class _Worker(NamedTuple):
    """A trainer as it is sent to another process. A game's content cannot be pickled."""

    kind: type[Trainer[Any]]
    game: str
    rules: int

    @property
    def trainer(self) -> Trainer[Any]:
        return _trainer(self)

    def survey(self, index: int) -> Any:
        return self.trainer.survey(index)

    def play(self, model: Model, job: tuple[range, Path]) -> None:
        (numbers, file), coach = job, coach_of(self.trainer, model)
        write_whole(file, json.dumps([play(self.trainer, coach, number) for number in numbers]).encode())

    def examples(self, stage: int, model: Model, file: Path) -> list[Examples]:
        """For each head of the stage."""
        trainer, runs = self.trainer, []
        for played in (Played(*fields) for fields in json.loads(file.read_bytes())):
            if moves := moves_of(trainer, played):
                runs.append((played.number, list(trainer.examples(stage, played.number, moves, model))))
        return [
            gather([(number, [each for each in found if each.head == head.name]) for number, found in runs])
            for head in trainer.stages[stage]
        ]


@lru_cache(maxsize=1)
def _trainer(worker: _Worker) -> Trainer[Any]:
    return worker.kind(load_game(worker.game, worker.rules))


def train(
    trainer: Trainer[Any],
    file: Path,
    cache: Path,
    *,
    jobs: int = 1,
    rounds: int | None = None,
    minutes: float | None = None,
    from_scratch: bool = False,
) -> Iterator[Round]:
    """Writes the model after each round. With `minutes` and no `rounds`, it plays until the time is up."""
    deadline = inf if minutes is None else time.monotonic() + 60 * minutes
    is_new = from_scratch or not any(file.parent.glob("v*.json"))
    model = Model({}) if is_new else load_model(str(file.parent), trainer.game.rules)
    left = rounds or (trainer.rounds if minutes is None else inf)
    with spreading(jobs) as spread:
        training = _Training(trainer, cache, spread, jobs, deadline)
        if trainer.surveys and not has_same_content(trainer, model):
            model = Model({**model.parts, **training.survey()})
        while left:
            model, result = training.round(model)
            if result.is_fitted:
                model = write_model(trainer, model, file)
            yield result
            left = left - 1 if result.is_fitted and time.monotonic() < deadline else 0


class _Training:
    def __init__(
        self,
        trainer: Trainer[Any],
        cache: Path,
        spread: Callable[..., Iterator[Any]],
        jobs: int,
        deadline: float,
    ) -> None:
        game = trainer.game
        self._trainer, self._worker = trainer, _Worker(type(trainer), game.id, game.rules)
        self._folder = cache / f"{game.id}-{game.rules}-{digest(trainer.content())}"
        self._spread, self._jobs, self._deadline = spread, jobs, deadline

    def _each(self, work: Callable[[Any], Any], items: Sequence[Any], label: str) -> list[Any]:
        return list(_shown(self._spread(work, items), len(items), label))

    def survey(self) -> dict[str, dict[str, float]]:
        file = self._folder / "survey.json"
        if not file.exists():
            trials = self._each(self._worker.survey, range(self._trainer.surveys), "survey")
            write_whole(file, json.dumps(self._trainer.surveyed(trials)).encode())
        parts: dict[str, dict[str, float]] = json.loads(file.read_bytes())
        return parts

    def round(self, model: Model) -> tuple[Model, Round]:
        trainer, number = self._trainer, int(model.parts.get(_PROGRESS, {}).get("rounds", 0)) + 1
        played = self._play(model, number)
        is_whole, before, after = played == trainer.runs, list[Quality | None](), list[Quality | None]()
        first = max(1, number + 1 - trainer.window) if is_whole else number
        files = [file for each in range(first, number + 1) for file in self._stored(each)]
        fitted, known = model, set[str]()
        for index, stage in enumerate(trainer.stages if files else ()):
            if not (is_whole or all(has_head(model, head) for head in stage)):
                break
            pieces = self._each(partial(self._worker.examples, index, fitted), files, "examples")
            for head, examples in zip(stage, map(join, zip(*pieces, strict=True)), strict=True):
                # Until it is fitted, the model has seen none of this round's runs.
                is_held = examples.runs % HELD_OUT == 0 if is_whole else examples.runs >= 0
                held, rest = examples.of_runs(is_held), examples.of_runs(~is_held)
                if has_head(model, head) and head.name not in known:
                    before.append(quality(head, model, held))
                known.add(head.name)
                if is_whole:
                    if not rest.weights.any():
                        raise InputError(f'the runs of {trainer.game.id} gave no example for "{head.name}"')
                    fitted = Model({**fitted.parts, **heads.fit(head, fitted, rest)})
                    after = [
                        *(each for each in after if each and each.head != head),
                        quality(head, fitted, held),
                    ]
        result = Round(number, played, is_whole, [*filter(None, before)], [*filter(None, after)])
        return Model({**fitted.parts, _PROGRESS: {"rounds": number}}) if is_whole else model, result

    def _stored(self, number: int) -> list[Path]:
        return sorted((self._folder / f"round-{number}").glob("*.json"))

    def _play(self, model: Model, number: int) -> int:
        """Returns how many of the round's runs have been played."""
        trainer, first = self._trainer, number * _ROUND
        numbers, coach = range(first, first + trainer.runs), coach_of(trainer, model)
        # Runs that are played afresh tell whether the stored ones came from the same search.
        player = digest([model.parts, [play(trainer, coach, each) for each in numbers[:3]]])
        batches = {
            self._folder / f"round-{number}" / f"{player}-{batch.start}-{len(batch)}.json": batch
            for batch in (numbers[start : start + _BATCH] for start in range(0, len(numbers), _BATCH))
        }
        for file in self._stored(number):
            if file not in batches:
                file.unlink()
        due = [(batch, file) for file, batch in batches.items() if not file.exists()]
        for start in _shown(range(0, len(due), self._jobs), -(-len(due) // self._jobs), f"round {number}"):
            if time.monotonic() >= self._deadline:
                break
            list(self._spread(partial(self._worker.play, model), due[start : start + self._jobs]))
        return sum(len(batch) for file, batch in batches.items() if file.exists())


def _shown(items: Iterable[Any], total: int, label: str) -> Iterable[Any]:
    return tqdm(items, label, total, leave=False, delay=1, disable=None)
