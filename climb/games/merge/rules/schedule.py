"""Each phase's target, steps and anomaly. Targets depend on the set-up and the dial, never on the build."""

from fractions import Fraction
from functools import lru_cache

from climb.games.merge.rules.ruleset import Ruleset
from climb.games.merge.rules.state import Phase, Setup, State, assemble


def ramp(ruleset: Ruleset, index: int) -> Fraction:
    """The factor that keeps pace with a build as it fills up, for the phase that follows `index` others."""
    rounds, phases = divmod(index, ruleset.phases)
    last = len(ruleset.ramp) - 1
    low, high = ruleset.ramp[min(rounds, last)], ruleset.ramp[min(rounds + 1, last)]
    return (low + Fraction((high - low) * phases, ruleset.phases)) / 100


def pace(ruleset: Ruleset, growth: int, index: int) -> Fraction:
    """The ramp times what the growth dial adds."""
    rounds, phases = divmod(index, ruleset.phases)
    within_round = 1 + Fraction(growth * phases, 100 * ruleset.phases) if ruleset.gradual_growth else 1
    return ramp(ruleset, index) * Fraction(100 + growth, 100) ** (rounds + ruleset.growth_lead) * within_round


@lru_cache(maxsize=1024)
def scheduled(setup: Setup, growth: int, index: int) -> Phase:
    """The phase that follows `index` others, with its template's steps."""
    ruleset, perks = setup.ruleset, assemble(setup, ()).perks
    rounds, phases = divmod(index, ruleset.phases)
    template = ruleset.templates[rounds % len(ruleset.templates)]
    hazards = dict(template.hazards[: (template.anomalies + perks.anomalies) << perks.anomaly_doublings])
    anomaly = hazards.get(phases + 1)
    target = (
        template.targets[phases]
        * pace(ruleset, growth, index)
        * Fraction(ruleset.protocols[setup.protocol].target_percent, 100)
        * Fraction(100 + perks.targets, 100)
        * Fraction(ruleset.anomaly_targets[anomaly] if anomaly else 100, 100)
    )
    return Phase(rounds + 1, phases + 1, template, max(1, int(target)), template.steps[phases], anomaly)


def round_plan(setup: Setup, growth: int, round_number: int) -> list[Phase]:
    phases = setup.ruleset.phases
    return [scheduled(setup, growth, (round_number - 1) * phases + index) for index in range(phases)]


def upcoming(run: State) -> Phase:
    """The phase that would begin now, with the steps that the player would have."""
    phase = scheduled(run.setup, run.growth, run.cleared)
    return phase._replace(steps=max(1, phase.steps + run.build.perks.steps + run.extra_steps))
