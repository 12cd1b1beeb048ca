"""The dials at which a player would win about 60% of runs.

A table, fitted to simulated players, gives the win rate by skill and dials. Skill is the accuracy of recent
decisions. The player's own results then move the estimate, by Bayes' rule, as far as they can be trusted.
"""

import json
from collections.abc import Sequence
from functools import cache
from itertools import product
from math import fsum, sqrt
from pathlib import Path
from typing import Any, NamedTuple

from climb.core.difficulty import dials_that_act
from climb.core.documents import Json
from climb.core.game import Game
from climb.core.options import Dial, Params
from climb.lab.agents.model import Features, Model, exp, logistic
from climb.registry import specs
from climb.saves.practice import Grades, Result

TARGET = 0.6
RECENT_RUNS = 12
_STYLE, _UNFITTED = 0.6, 1.5
"""How far the log odds of players with one accuracy scatter; and under start options that no fit has seen."""
_SKILL_SPREAD, _USUAL_SKILL = 0.25, 0.5
"""How far one run's accuracy scatters, and what is assumed before any."""
_OTHER_DIAL = 0.08
"""Another dial than the first is turned only if that comes so much nearer the target."""
_OFFSETS = [step / 8 for step in range(-28, 29)]
"""In standard deviations."""


class Level(NamedTuple):
    params: Params
    dial: Dial
    win_rate: float
    low: float
    high: float
    """A 95% interval."""
    runs: int

    @property
    def value(self) -> float:
        value: float = self.params[self.dial.name]
        return value

    def to_json(self) -> dict[str, Json]:
        rate = {"value": self.win_rate, "low": self.low, "high": self.high}
        return {"params": dict(self.params), "win_rate": rate, "runs": self.runs}


def table_file(game: str) -> Path:
    return specs()[game].folder / "level.json"


@cache
def table_of(game: str) -> Model | None:
    """None until it has been fitted."""
    file = table_file(game) if game in specs() else None
    return Model(**json.loads(file.read_bytes())) if file and file.exists() else None


def part_for(game: Game[Any], others: Params) -> str:
    """Scenarios that are scored apart have a table each."""
    return "" if game.scored_by is None else str(others.get(game.scored_by.name, game.scored_by.default))


def skill_of(grades: Sequence[Grades]) -> float:
    """Accuracy, from 0 for random moves to 1. A prior keeps a few decisions from saying much."""
    harm, stake = sum(each.harm for each in grades), sum(each.stake for each in grades)
    return max(0.0, 1 - (harm + 100 * (1 - _USUAL_SKILL)) / (stake + 100))


def features(skill: float, dials: Sequence[Dial], params: Params) -> Features:
    places = [
        2 * dial.values.index(params.get(dial.name, dial.default)) / (len(dial.values) - 1) - 1
        for dial in dials
    ]
    found = {"one": 1.0, "skill": skill, "skill squared": skill * skill}
    for dial, place in zip(dials, places, strict=True):
        found |= {dial.name: place, f"{dial.name} by skill": place * skill}
    return found


def estimate_level(game: Game[Any], results: Sequence[Result]) -> Level | None:
    """For the start options of the last result. None without a table, or a graded run that had no help."""
    table, own = table_of(game.id), [each for each in results if not each.helped]
    if table is None or not own:
        return None
    others = own[-1].others
    part, dials = part_for(game, others), dials_that_act(game, others)
    recent = [each for each in own if part_for(game, each.others) == part][-RECENT_RUNS:]
    grades = [each.grades for each in recent if each.grades and each.grades.stake]
    if not grades or part not in table.parts:
        return None
    skill, names = skill_of(grades), {dial.name for dial in dials}

    def odds(params: Params, skill: float = skill) -> float:
        return table.log_odds(part, features(skill, dials, params))

    def options(params: Params) -> Params:
        return {name: value for name, value in params.items() if name not in names}

    fitted = {option.name for option in (game.scored_by, game.ladder_by) if option}
    doubt = abs(odds(others, skill + 0.05) - odds(others, skill - 0.05)) * 10 * _SKILL_SPREAD
    style = _STYLE if set(options(others)) <= fitted else _UNFITTED
    spread = sqrt(style * style + doubt * doubt / len(grades))
    seen = [
        (odds({**each.others, each.dial: each.value}), each.won)
        for each in recent
        if each.won is not None and options(each.others) == options(others)
    ]
    posterior = _posterior(spread, seen)

    def win_rate(params: Params) -> float:
        base = odds(params)
        return fsum(weight * logistic(base + offset) for offset, weight in posterior)

    def miss(params: Params) -> float:
        turned = sum(params[dial.name] != others.get(dial.name, dial.default) for dial in dials[1:])
        return abs(win_rate(params) - TARGET) + _OTHER_DIAL * turned

    grid = [dict(zip([d.name for d in dials], v, strict=True)) for v in product(*(d.values for d in dials))]
    best = min(grid, key=miss)
    low, high = (logistic(odds(best) + _quantile(posterior, share)) for share in (0.025, 0.975))
    return Level({**others, **best}, dials[0], win_rate(best), low, high, len(grades))


def _posterior(spread: float, seen: Sequence[tuple[float, bool]]) -> list[tuple[float, float]]:
    """The player's own offset in log odds, with its weight."""
    weights = []
    for step in _OFFSETS:
        weight = exp(-step * step / 2)
        for odds, won in seen:
            # One result in fifty is a fluke, such as a run that was thrown away.
            weight *= 0.01 + 0.98 * logistic((odds + step * spread) * (1 if won else -1))
        weights.append(weight)
    total = fsum(weights)
    return [(step * spread, weight / total) for step, weight in zip(_OFFSETS, weights, strict=True)]


def _quantile(posterior: Sequence[tuple[float, float]], share: float) -> float:
    for offset, weight in posterior:
        if (share := share - weight) <= 0:
            return offset
    return posterior[-1][0]
