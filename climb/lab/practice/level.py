"""The dials at which a player would win about 60% of runs.

Skill is the log odds of a win at the middle of the dials. Tables fitted to simulated players read it from
what recent decisions gave away, and give the win rate by skill and dials. The player's own results then move
the skill, by Bayes' rule.
"""

import json
from collections.abc import Callable, Sequence
from functools import cache
from itertools import product
from math import fsum, inf, sqrt
from pathlib import Path
from typing import Any, NamedTuple

from climb.core.difficulty import dials_that_act
from climb.core.documents import Json
from climb.core.game import Game
from climb.core.options import Dial, Params
from climb.lab.agents.model import Features, Model, exp, logistic
from climb.lab.practice.grading import MEASURES
from climb.registry import specs
from climb.saves.practice import Result

TARGET = 0.6
RECENT_RUNS = 12
_UNFITTED = 1.5
"""How far off a skill may be under start options that no fit has seen."""
_LITTLE_HARM, _LITTLE = 100, 1000
"""They are added to the stakes. With little at stake the harm tends to half, and other measures follow it."""
_OTHER_DIAL = 0.08
"""Another dial than the first is turned only if that comes so much nearer the target."""
_FLUKES = 0.01
"""Any player wins this share of runs and loses as many, such as one that was thrown away."""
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


def place(dial: Dial, params: Params) -> float:
    """From -1 to 1."""
    return 2 * dial.values.index(params.get(dial.name, dial.default)) / (len(dial.values) - 1) - 1


def evidence(results: Sequence[Result], dials: Sequence[Dial]) -> Features:
    """What some runs gave away by each measure, as a share of what random moves would, and at what dials.

    The shares come as roots, since the first errors cost more skill than the later ones. Near random play
    skill falls steeply again, which the square allows for.
    """
    grades, shares = [each.grades for each in results if each.grades], dict[str, float]()
    for name in ("harm", *MEASURES):
        pairs = [each.measures.get(name, (each.harm, each.stake)) for each in grades]
        lost, stake = map(sum, zip(*pairs, strict=True))
        little, usual = (_LITTLE, shares["harm"]) if name in MEASURES else (_LITTLE_HARM, 0.5)
        shares[name] = (lost + little * usual) / (stake + little)
    found = {"one": 1.0} | {name: sqrt(share) for name, share in shares.items()}
    found["harm squared"] = shares["harm"] * shares["harm"]
    return found | {d.name: fsum(place(d, each.params) for each in results) / len(results) for d in dials}


def features(game: Game[Any], skill: float, dials: Sequence[Dial], params: Params) -> Features:
    found = {"one": 1.0, "skill": skill}
    for dial in dials:
        at, name = place(dial, params), dial.name
        found |= {name: at, f"{name} squared": at * at, f"{name} by skill": at * skill / 4}
    if (track := game.ladder_by) and track != game.scored_by:
        chosen = params.get(track.name, track.default)
        found |= {f"{track.name} {value}": float(value == chosen) for value in track.values}
    return found


def _skill(table: Model, part: str, graded: Sequence[Result], dials: Sequence[Dial]) -> tuple[float, float]:
    """By the decisions alone, with its variance. Few runs leave it nearer that of the usual player."""
    scatter, read = table.parts[f"{part}/scatter"], table.log_odds(f"{part}/skill", evidence(graded, dials))
    doubt = scatter["style"] + scatter["run"] / len(graded)
    trust = scatter["players"] / (scatter["players"] + doubt)
    return scatter["usual"] + trust * (read - scatter["usual"]), trust * doubt


def estimate_level(game: Game[Any], results: Sequence[Result]) -> Level | None:
    """For the start options of the last result. None without a table, or a graded run that had no help."""
    table, own = table_of(game.id), [each for each in results if not each.helped]
    if table is None or not own:
        return None
    others = own[-1].others
    part, dials = part_for(game, others), dials_that_act(game, others)
    recent = [each for each in own if part_for(game, each.others) == part][-RECENT_RUNS:]
    graded = [each for each in recent if each.grades and each.grades.stake]
    if not graded or f"{part}/skill" not in table.parts:
        return None
    (skill, variance), names = _skill(table, part, graded, dials), {dial.name for dial in dials}

    def curve(params: Params) -> Callable[[float], float]:
        """The win rate by skill."""
        base, above = (table.log_odds(part, features(game, each, dials, params)) for each in (0, 1))
        return lambda skill: logistic(base + (above - base) * min(skill, most))

    def options(params: Params) -> Params:
        return {name: value for name, value in params.items() if name not in names}

    is_fitted = set(options(others)) <= {option.name for option in (game.scored_by, game.ladder_by) if option}
    most = table.parts[f"{part}/scatter"].get("best", inf) if is_fitted else inf
    seen = [
        (curve(each.params), each.won)
        for each in recent
        if each.won is not None and options(each.others) == options(others)
    ]
    posterior = _posterior(
        min(skill, most), sqrt(variance + (0 if is_fitted else _UNFITTED * _UNFITTED)), seen
    )

    def win_rate(params: Params) -> float:
        chance = curve({**others, **params})
        return fsum(weight * chance(skill) for skill, weight in posterior)

    def miss(params: Params) -> float:
        turned = sum(params[dial.name] != others.get(dial.name, dial.default) for dial in dials[1:])
        return abs(win_rate(params) - TARGET) + _OTHER_DIAL * turned

    grid = [dict(zip([d.name for d in dials], v, strict=True)) for v in product(*(d.values for d in dials))]
    best = {**others, **min(grid, key=miss)}
    low, high = sorted(curve(best)(_quantile(posterior, share)) for share in (0.025, 0.975))
    rate, low, high = (min(1 - _FLUKES, max(_FLUKES, each)) for each in (win_rate(best), low, high))
    return Level(best, dials[0], rate, low, high, len(graded))


def _posterior(
    middle: float, spread: float, seen: Sequence[tuple[Callable[[float], float], bool]]
) -> list[tuple[float, float]]:
    """Each skill that the player may have, with its weight."""
    weights = []
    for step in _OFFSETS:
        weight = exp(-step * step / 2)
        for curve, won in seen:
            chance = curve(middle + step * spread)
            weight *= _FLUKES + (1 - 2 * _FLUKES) * (chance if won else 1 - chance)
        weights.append(weight)
    total = fsum(weights)
    return [(middle + step * spread, weight / total) for step, weight in zip(_OFFSETS, weights, strict=True)]


def _quantile(posterior: Sequence[tuple[float, float]], share: float) -> float:
    for skill, weight in posterior:
        if (share := share - weight) <= 0:
            return skill
    return posterior[-1][0]
