"""The experiment that measures worth: dealt racks are played at their own pace, and a regression follows."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import fields
from typing import NamedTuple

import numpy as np

from climb.core.chance import Chance
from climb.core.options import resolve_params
from climb.core.work import run_to_end
from climb.games.merge.ai.pace import level_of
from climb.games.merge.ai.worth import Worth, expected_weight, rack_effects, setup_effects
from climb.games.merge.game import MergeCatalyst
from climb.games.merge.rules.effects import Facts
from climb.games.merge.rules.market import grant
from climb.games.merge.rules.state import Score, Setup
from climb.lab.agents.model import Model

_FACTS = [field.name for field in fields(Facts)]


class Trial(NamedTuple):
    protocol: str
    challenge: str
    rack: tuple[str, ...]
    level: float
    """The mean logarithm of the target that each phase would just have met, for each step of its template."""
    shares: dict[str, float]
    """The output made at each value of each fact, before catalysts."""


def play_rack(game: MergeCatalyst, seed: str, number: int, challenges: bool = False) -> Trial:
    """The protocols take turns. Every third rack holds a synergy, since few would by luck."""
    ruleset, chance = game.ruleset, Chance(f"{seed}-{number}")
    luck = chance.stream("rack")
    protocol = list(ruleset.protocols)[number % len(ruleset.protocols)]
    challenge = luck.choice(list(ruleset.challenges)) if challenges and luck.happens(1, 6) else "none"
    run = game.start(resolve_params(game.options, {"protocol": protocol, "challenge": challenge}), chance)
    pair = luck.choice(list(ruleset.synergies.values())).pair if number % 3 == 0 else ()
    for name in list(dict.fromkeys([*pair, *luck.shuffled(ruleset.catalysts)]))[: luck.between(4, 6)]:
        grant(run, name)
    shares = Counter[str]()

    def note(score: Score) -> None:
        weight = score.base * score.chain * score.condition[0] // score.condition[1]
        for fact in _FACTS:
            amount = int(getattr(score.facts, fact))
            shares[f"{fact} {amount if amount < 12 or fact == 'largest' else min(amount, 100) // 4 * 4}"] += (
                weight
            )

    level = run_to_end(level_of(game, run, chance, note))
    return Trial(protocol, challenge, run.build.catalysts, level, dict(shares))


def fit_worth(game: MergeCatalyst, trials: Sequence[Trial]) -> dict[str, dict[str, float]]:
    """The shares of each protocol, and a regression of the level on the measures of the effects."""
    parts = {}
    for name in (None, *game.ruleset.protocols):
        totals = Counter[str]()
        for trial in trials:
            if name in (None, trial.protocol) and trial.challenge == "none":
                totals.update(trial.shares)
        shares = {key: round(total / totals["always 1"], 3) for key, total in sorted(totals.items())}
        parts[f"shares {name}" if name else "shares"] = {key: share for key, share in shares.items() if share}
    rows = []
    for trial in trials:
        setup = Setup(game.ruleset, trial.protocol, trial.challenge, 0)
        worth, row = Worth(Model(parts), setup), {"one": 1.0, f"protocol {trial.protocol}": 1.0}
        for effect in (*setup_effects(setup), *rack_effects(setup, trial.rack)):
            name, amount = worth.measure(effect)
            row[name] = row.get(name, 0.0) + amount
        rows.append(row)
    names = sorted({name for row in rows for name in row})
    design = np.array([[row.get(name, 0.0) for name in names] for row in rows])
    expected = np.array([expected_weight(name) for name in names])
    misses = np.array([trial.level for trial in trials]) - design @ expected
    weights = expected + np.linalg.solve(design.T @ design + 0.003 * np.eye(len(names)), design.T @ misses)
    return parts | {"worth": dict(zip(names, weights.tolist(), strict=True))}
