"""Searches a phase's last slides in full: every signal, slide, jackpot and new tile."""

from collections import Counter
from typing import NamedTuple

from climb.core.work import Work
from climb.games.merge.ai.estimate import Estimator
from climb.games.merge.ai.features import phases_after
from climb.games.merge.ai.outcomes import (
    MOST_OUTCOMES,
    count_outcomes,
    is_plain,
    jackpot_bonus,
    jackpot_odds,
    jam_chance,
    next_outputs,
    outcomes,
    signal_choices,
    slid,
    with_jackpot,
)
from climb.games.merge.rules.ruleset import CHAIN_TRIGGER, PULSE_BOOST
from climb.games.merge.rules.state import NO_CELL, State


class Finish(NamedTuple):
    """The best that can be done: first the chance of getting through, and then the steps to spare."""

    near: float
    spare: float


FAILED = Finish(0.0, 0.0)
_FEW_OUTCOMES = 30


def reach(run: State) -> int:
    """From how many steps the search is quick enough."""
    perks = run.build.perks
    is_wide = (
        run.taxed_cell != NO_CELL
        or perks.extra_spawns
        or perks.idle_spawns
        or perks.second_slide
        or _has_free_steps(run)
        or any(signal != PULSE_BOOST for signal in run.signals)
    )
    return 2 if is_wide else 3


def _has_free_steps(run: State) -> bool:
    return bool(run.build.perks.free_step or run.build.perks.free_idling)


def survival(after: State, spawns: int) -> float:
    """Once the target is met. A jam ends the run, but the goal's last phase counts all the same."""
    return 1 - jam_chance(after, spawns) if phases_after(after) else 1.0


def clears_next(after: State, spawns: int) -> bool:
    """Whether one more slide, with no signal, is sure to get through whatever comes in between."""
    if after.steps <= 0 or count_outcomes(after, spawns) > MOST_OUTCOMES:
        return False
    for _, run in outcomes(after, spawns):
        results = (slid(run, action) for action in run.slides)
        if not any(end.output >= end.phase.target and survival(end, due) == 1 for end, due in results):
            return False
        if is_plain(after, spawns):  # the first outcome has weeded out most positions
            return after.output + min(next_outputs(after, spawns)) >= after.phase.target
    return True


def clears_in_two(after: State, spawns: int) -> Work[bool]:
    """The same for two more slides, where the outcomes are few enough."""
    if after.steps <= 0 or count_outcomes(after, spawns) > _FEW_OUTCOMES or after.taxed_cell != NO_CELL:
        return False
    sure: dict[object, bool] = {}
    for _, run in outcomes(after, spawns):
        for end, due in sorted(
            (slid(run, action) for action in run.slides), key=lambda each: -each[0].output
        ):
            key, is_met = (end.board, end.heading, end.output, end.steps, due), end.output >= end.phase.target
            if key not in sure:
                sure[key] = survival(end, due) == 1 if is_met else clears_next(end, due)
            if sure[key]:
                break
        else:
            return False
        yield
    return True


def _pulse_helps(run: State) -> bool:
    return PULSE_BOOST in run.signals and run.ruleset.pulse_factor > 1


class Endgame:
    """Lasts for one decision."""

    def __init__(self, estimator: Estimator, run: State) -> None:
        self._estimator, self._has_free_steps = estimator, _has_free_steps(run)
        effects = (*run.build.condition_effects, *run.build.catalyst_effects)
        self._energy_scores = any(effect.fact == "energy" for effect in effects)
        self._outputs: dict[object, Counter[int]] = {}
        self._finishes: dict[object, Finish] = {}
        self.guesses = 0
        """How often the model had to stand in, after a free step or before too many outcomes."""

    def finish(self, after: State, spawns: int, slides: int) -> Work[Finish]:
        """From just after a slide, looking at most `slides` further."""
        plain = yield from self._settled(after, spawns, slides)
        odds = jackpot_odds(after, after.last.output)
        if not odds or after.output >= after.phase.target:
            return plain
        lucky = yield from self._settled(with_jackpot(after), spawns, slides)
        if odds == 1:
            return lucky
        return Finish(*(one + odds * (other - one) for one, other in zip(plain, lucky, strict=True)))

    def _settled(self, after: State, spawns: int, slides: int) -> Work[Finish]:
        if after.output >= after.phase.target:
            near = survival(after, spawns)
            return Finish(near, near * after.steps)
        if after.steps <= 0:
            return FAILED
        if not slides or count_outcomes(after, spawns) > MOST_OUTCOMES:
            self.guesses += 1
            return Finish(*self._estimator.of(after, spawns)[1:])
        # All that scoring can see, and that differs from one line of the search to another.
        position = (
            *(after.board, spawns, after.steps, after.phase_moves, after.combo, after.heading, after.signals),
            *(after.taxed_cell, after.multiplier, after.rank, self._energy_scores and after.energy),
        )
        if after.steps == 1 and is_plain(after, spawns) and self._is_simple(after):
            if position not in self._outputs:
                self._outputs[position] = next_outputs(after, spawns, _pulse_helps(after))
            return Finish(_last_chance(after, self._outputs[position]), 0.0)
        key = (position, slides, after.output, after.streak, after.energy_cents)
        if key not in self._finishes:
            near = spare = total = 0.0
            for weight, run in outcomes(after, spawns):
                best = yield from self._best(run, slides - 1)
                near, spare, total = near + weight * best.near, spare + weight * best.spare, total + weight
                yield
            self._finishes[key] = Finish(near / total, spare / total)
        return self._finishes[key]

    def _is_simple(self, after: State) -> bool:
        """Whether the last step is the last slide, and only a pulse can add to it."""
        return not self._has_free_steps and CHAIN_TRIGGER not in after.signals

    def _best(self, run: State, slides: int) -> Work[Finish]:
        results = [slid(queued, action) for _, queued in signal_choices(run) for action in run.slides]
        best = FAILED
        for after, spawns in sorted(results, key=lambda result: -result[0].output):
            best = max(best, (yield from self.finish(after, spawns, slides)))
            if best.near == 1:
                break
        return best


def _last_chance(after: State, outputs: Counter[int]) -> float:
    need, bonus = after.phase.target - after.output, jackpot_bonus(after)
    clears = 0.0
    for output, weight in outputs.items():
        if output >= need:
            clears += weight
        elif output + bonus >= need:
            clears += weight * jackpot_odds(after, output)
    return clears / outputs.total()
