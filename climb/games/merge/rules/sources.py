"""Which rules and items made up the last move's factors. Only the screens ask, so scoring keeps no list."""

from collections.abc import Iterable

from climb.games.merge.rules.effects import Effect, multipliers, product
from climb.games.merge.rules.ruleset import PULSE_BOOST
from climb.games.merge.rules.scoring import no_score
from climb.games.merge.rules.state import Score, State


def last_score(run: State) -> Score:
    """Of this phase only, since an earlier move may have been made with other catalysts."""
    return run.last if run.phase_moves else no_score(run.multiplier)


def last_percent(run: State, effects: Iterable[Effect]) -> float:
    """What some effects made of the last move."""
    facts = last_score(run).facts
    if facts is None:
        return 100
    numerator, denominator = product(multipliers(effects), facts)
    return 100 * numerator / denominator


def sources(run: State) -> dict[str, dict[str, float]]:
    """By factor, the percent from each thing that changed it. A condition of the rules is `on_FACT`."""
    ruleset, setup, build, score = run.ruleset, run.setup, run.build, last_score(run)
    if score.facts is None:
        return {}
    conditions = {f"on_{boost.fact}": last_percent(run, [boost]) for boost in ruleset.conditions}
    conditions[setup.protocol] = last_percent(run, ruleset.protocols[setup.protocol].effects)
    if score.condition != product(build.condition_effects, score.facts):  # the signal itself is gone by now
        conditions[PULSE_BOOST] = 100 * ruleset.pulse_factor
    items = {name: last_percent(run, ruleset.catalysts[name].effects) for name in build.catalysts}
    items |= {name: last_percent(run, ruleset.synergies[name].effects) for name in build.synergies}
    found = {
        "chain": {} if score.chain else {setup.challenge: 0.0},
        "condition": conditions,
        "catalyst": items,
    }
    return {
        factor: {name: percent for name, percent in parts.items() if percent != 100}
        for factor, parts in found.items()
    }
