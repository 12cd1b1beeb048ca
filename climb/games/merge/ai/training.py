"""What Merge's model learns from. `climb train --game merge` fits it.

Most runs are drills: one phase from a weak player's position, and the shop after it. The rest go to the goal.
"""

from collections.abc import Iterator, Sequence
from dataclasses import asdict
from itertools import groupby
from typing import NamedTuple

from climb.core.chance import Stream
from climb.core.game import Game
from climb.core.work import run_to_end
from climb.games.merge.ai.advisor import MergeAdvisor
from climb.games.merge.ai.estimate import Estimator
from climb.games.merge.ai.features import look, outlook, phases_after, stretch
from climb.games.merge.ai.outcomes import slid, with_jackpot
from climb.games.merge.ai.racks import Trial, fit_worth, play_rack
from climb.games.merge.ai.shop_search import opened
from climb.games.merge.ai.worth import Worths
from climb.games.merge.game import MergeCatalyst
from climb.games.merge.rules.events import Jackpot
from climb.games.merge.rules.state import OVER, PLAY, State
from climb.lab.agents.model import Model
from climb.lab.learn.selfplay import has_head
from climb.lab.learn.trainer import Coach, Example, Head, Move, Parts, Trainer, is_held_out

# Strength rests on small differences between safe slides, which a loosely held fit to a few rounds blurs.
_PHASE = Head("phase", 16, lookahead=0.7, firmness=20_000.0)
_STEPS = Head("steps", 8, is_amount=True, lookahead=0.6, firmness=300.0)
_LATER = Head("later", 16, lookahead=0.9, firmness=100_000.0)


class _Phase(NamedTuple):
    """As far as the coach played it."""

    positions: list[tuple[State, int]]
    """Each with the tiles that are due: the opening, and then just after each slide."""
    is_through: bool | None
    """None if the run stopped here."""


def _is_drill(number: int) -> bool:
    return number % 5 > 0


class MergeTrainer(Trainer[State]):
    stages = ((_PHASE, _STEPS), (_LATER,))
    rounds, runs, window, surveys = 3, 700, 3, 800
    weak_agents = ("random", "greedy", "greedy", "heuristic", "heuristic")

    def __init__(self, game: Game[State]) -> None:
        super().__init__(game)
        assert isinstance(game, MergeCatalyst)
        self._merge, self._worths = game, Worths(Model({}))
        self._estimator: Estimator | None = None

    def content(self) -> object:
        ruleset = asdict(self._merge.ruleset)
        return {name: ruleset[name] for name in ruleset if name not in ("shards", "daily_pool", "names")}

    def survey(self, index: int) -> Trial:
        return play_rack(self._merge, "fit", index, challenges=True)

    def surveyed(self, trials: Sequence[Trial]) -> Parts:
        return fit_worth(self._merge, trials)

    def setting(self, luck: Stream) -> dict[str, object]:
        """Mostly hard ones. The coach wins nearly all easy runs, which so teach little."""
        ruleset, odds = self._merge.ruleset, luck.choice((0, 0, 0, 1, 3))
        stock = [*ruleset.catalysts, *ruleset.signals]
        levels = [luck.between(1, len(ruleset.ascension)) for _ in range(2)]
        return {
            "growth": max(luck.choice(self.game.dials[0].values) for _ in range(2)),
            "protocol": luck.choice(list(ruleset.protocols)) if luck.happens(1, 2) else "corner",
            "ascension": luck.choice((0, levels[0], max(levels), max(levels))),
            "challenge": luck.choice(list(ruleset.challenges)) if luck.happens(2, 5) else "none",
            "unlocked": [name for name in stock if name in ruleset.free or luck.happens(odds, 3)],
        }

    def coach(self, model: Model) -> Coach[State]:
        advisor = MergeAdvisor(self.game, model)
        return lambda state, legal, chance: [run_to_end(advisor.rate(state, legal, chance))[0].action]

    def has_weak_start(self, number: int) -> bool:
        return number % 10 > 0

    def explores(self, number: int, made: int) -> bool:
        return not made and _is_drill(number) and number % 2 == 0

    def handover(self, number: int, states: Sequence[State], luck: Stream) -> int:
        """Most drills are of the phase that the weak player failed, or of the one before it."""
        first = states[-1].cleared - luck.choice((0, 0, 0, 1, 1, 99)) if _is_drill(number) else 0
        return luck.choice([n for n, run in enumerate(states) if run.cleared >= first and run.stage == PLAY])

    def is_done(self, number: int, first: State, state: State) -> bool:
        if _is_drill(number):
            return state.cleared > first.cleared and state.stage == PLAY
        return stretch(state) >= stretch(first) + (3 if number % 40 == 0 else 1)

    def examples(
        self, stage: int, number: int, moves: Sequence[Move[State]], model: Model
    ) -> Iterator[Example]:
        if model.parts != self._worths.model.parts:
            self._worths = Worths(model)
            self._estimator = (
                Estimator(model) if all(has_head(model, h) for h in (_PHASE, _STEPS, _LATER)) else None
            )
        phases = _phases(moves)
        if not stage:
            for phase in phases:
                yield from self._phase_examples(phase)
        elif not (is_held_out(number) and _is_drill(number)):
            for phase, following in zip(phases, [*phases[1:], None], strict=True):
                yield from self._later_examples(phase, following, not is_held_out(number))

    def _phase_examples(self, phase: _Phase) -> Iterator[Example]:
        if phase.is_through is None:
            return
        left = phase.positions[-1][0].steps if phase.is_through else 0
        unmet = [(run, n) for run, n in phase.positions if run.output < run.phase.target and run.steps > 0]
        for index, (run, spawns) in enumerate(unmet, 1):
            features, goes_on = look(self._worths[run.setup], run, spawns).phase, index < len(unmet)
            yield Example(_PHASE.name, features, phase.is_through and not goes_on, goes_on)
            yield Example(
                _STEPS.name, features, run.steps - (unmet[index][0].steps if goes_on else left), goes_on
            )

    def _later_examples(
        self, phase: _Phase, following: _Phase | None, may_estimate: bool
    ) -> Iterator[Example]:
        """The chance of the later phases, given that this one is got through.

        The next phase counts by its estimate as it opens, which varies far less than its result.
        """
        first = phase.positions[0][0]
        if not phases_after(first) or not (first.steps > 0 or phase.is_through):
            return
        reward, discount, positions = 0.0, 1.0, phase.positions[:1]
        if following:
            opening, positions, discount = (
                following.positions[0][0],
                phase.positions,
                bool(following.is_through),
            )
            if self._estimator and (may_estimate or following.is_through is None):
                discount = self._estimator.of(opening).near
            if not phases_after(opening):
                reward, discount = discount, 0.0
        for index, (run, spawns) in enumerate(positions, 1):
            worth = self._worths[run.setup]
            features = look(worth, run, spawns).later | outlook(worth, run)
            target = (0.0, 1.0) if index < len(positions) else (reward, discount)
            yield Example(_LATER.name, features, *target, weight=following is not None)


def _phases(moves: Sequence[Move[State]]) -> list[_Phase]:
    phases = []
    played = (move for move in moves if move.action.startswith(("slide", "leave")))
    for cleared, group in groupby(played, lambda move: move.before.cleared):
        positions, own = [], list(group)
        for before, action, _, events in own:
            run, spawns = (opened(before), 0) if action == "leave" else slid(before, action)
            positions.append(
                (with_jackpot(run) if any(isinstance(e, Jackpot) for e in events) else run, spawns)
            )
        after = own[-1].after
        is_through = after.cleared > cleared and (after.stage != OVER or not phases_after(run))
        phases.append(_Phase(positions, is_through if is_through or after.stage == OVER else None))
    return phases


TRAINER = MergeTrainer
