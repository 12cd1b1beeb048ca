"""The experiment that measures worth: `heuristic` plays a dealt rack against targets that follow its pace.

No other catalyst can be had and a failed phase does not end the run, so neither an agent's taste nor an
early death colours the result.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import fields
from math import fsum
from typing import NamedTuple

import numpy as np

from climb.core.chance import Chance
from climb.core.options import resolve_params
from climb.games.merge.ai.strategy import MergeStrategy
from climb.games.merge.ai.worth import Worth, expected_weight, rack_effects, setup_effects
from climb.games.merge.game import MergeCatalyst
from climb.games.merge.rules.board import open_slides
from climb.games.merge.rules.effects import Facts
from climb.games.merge.rules.market import grant
from climb.games.merge.rules.phases import settle
from climb.games.merge.rules.schedule import upcoming
from climb.games.merge.rules.state import PLAY, Setup, State
from climb.lab.agents.model import Model, exp, log
from climb.lab.agents.simple import HeuristicAgent

_PHASES, _WARM_UP = 16, 2
_EASE = 0.85
"""A target is this share of what the rack has managed so far."""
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
    run.pool = run.locked = ()
    agent = HeuristicAgent(game, MergeStrategy(game, Model({})))
    levels, shares, level = list[float](), Counter[str](), log(run.phase.target / 4)
    while True:
        phase = upcoming(run)
        scale = phase.template.steps[0] * ruleset.anomaly_targets.get(phase.anomaly or "", 100) / 100
        run = _play_phase(game, agent, run, int(_EASE * exp(level) * scale) + 1, chance, shares)
        used = 1 - run.steps / run.phase.steps if run.output >= run.phase.target else 1.0
        managed = min(run.output, run.phase.target) / max(used, 0.5)
        levels.append(log(max(managed, run.phase.target / 3) / scale))
        if len(levels) == _PHASES:
            break
        level = fsum(levels[-4:]) / len(levels[-4:])
        run = _go_on(game, agent, run, chance)
    level = fsum(levels[_WARM_UP:]) / (_PHASES - _WARM_UP)
    return Trial(protocol, challenge, run.build.catalysts, level, dict(shares))


def _play_phase(
    game: MergeCatalyst,
    agent: HeuristicAgent[State],
    run: State,
    target: int,
    chance: Chance,
    shares: Counter[str],
) -> State:
    run.phase = (
        upcoming(run)._replace(target=target) if not run.cleared else run.phase._replace(target=target)
    )
    run.steps = run.phase.steps
    while run.stage == PLAY and run.output < target:
        action = agent.choose(run, game.legal_actions(run), chance.fork("agent", run.moves))
        run = game.step(run, action, chance)[0]
        score = run.last
        if score.facts and action.startswith("slide"):
            weight = score.base * score.chain * score.condition[0] // score.condition[1]
            for fact in _FACTS:
                amount = int(getattr(score.facts, fact))
                shares[
                    f"{fact} {amount if amount < 12 or fact == 'largest' else min(amount, 100) // 4 * 4}"
                ] += weight
    return run


def _go_on(game: MergeCatalyst, agent: HeuristicAgent[State], run: State, chance: Chance) -> State:
    """To the start of the next phase, as if this one had been cleared."""
    if not run.slides:
        run.board = (*(tile * (tile > 8) for tile in run.board[:-2]), 0, 2)
        run.slides = open_slides(run.board)
    if run.cleared < run.ruleset.phases * (run.phase.round - 1) + run.phase.number:
        run.output = max(run.output, run.phase.target)
        settle(run, chance, [])
    if not run.offers and not game.legal_actions(run):  # it jammed on the move that cleared
        run = game.step(run, "next", chance)[0]
    credit, run.credit = run.credit, 0  # or it might clear the phase before its target is set
    while run.stage != PLAY:
        legal = game.legal_actions(run)
        run = game.step(run, legal[0] if len(legal) == 1 else agent.choose(run, legal, chance), chance)[0]
    run.output = credit
    return run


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
