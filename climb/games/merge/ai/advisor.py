"""Merge Catalyst's advisor: a search of the next slides or the shop, and fitted networks beyond it."""

from collections.abc import Sequence
from functools import partial

from climb.core.advisor import Advisor, Rating, Trust, Unit
from climb.core.chance import Chance
from climb.core.game import Game
from climb.core.work import Work, run_to_end
from climb.games.merge.ai import features, reasons
from climb.games.merge.ai.endgame import reach
from climb.games.merge.ai.estimate import Estimator
from climb.games.merge.ai.shop_search import ShopSearch, opened
from climb.games.merge.ai.slide_search import Line, SlideSearch
from climb.games.merge.rules.state import FORGE, PLAY, REPLACE, State
from climb.games.merge.wording import Wording
from climb.lab.agents.model import Model, load_model, model_version
from climb.locales import Catalogue

_STEPS, _OUTPUT = Unit("merge.why.unit.steps", 1.5), Unit("merge.why.unit.output", 10.0, adds_up=False)
_STEPS_ERROR, _OUTPUT_ERROR = 0.5, 4.0
_LEAST_ERROR = 0.002
_CROWDED = 5
"""Free cells."""
_ERROR, _COUNTED_ERROR = 0.6, 0.2
"""How far off the gap between two moves may be, in log odds. Rollouts often reverse a smaller one."""


class MergeAdvisor(Advisor[State]):
    """Its futures are fixed, so it makes no use of the `Chance` that it is given."""

    def __init__(self, game: Game[State], model: Model | None = None) -> None:
        """`model` is the shipped one, unless it is being fitted."""
        super().__init__(game)
        self._estimator = Estimator(model or load_model(__file__, game.rules))
        self._slides, self._shop = SlideSearch(self._estimator), ShopSearch(self._estimator)
        self._is_checked = model_version(__file__, game.rules) == game.rules

    def rate(self, state: State, legal: Sequence[str], chance: Chance) -> Work[Sequence[Rating]]:
        return self._rate_slides(state, legal) if state.stage == PLAY else self._rate_shop(state, legal)

    def rollout_move(self, state: State, legal: Sequence[str], chance: Chance) -> Work[str]:
        if state.stage != PLAY:
            return (yield from super().rollout_move(state, legal, chance))
        return (yield from self._slides.lines(state, legal, may_deepen=False))[0].plan[0]

    def _rate_slides(self, state: State, legal: Sequence[str]) -> Work[list[Rating]]:
        best, *others = yield from self._slides.lines(state, legal)
        # A move may be passed over for a sure clear, or for steps, although the model likes it more.
        top, ratings = best.estimate.chance, []
        others.sort(key=lambda line: (min(top, line.estimate.chance), line.estimate.spare), reverse=True)
        order = [best, *others]
        for line in order:
            is_counted, rival = line.is_counted and best.is_counted, _rival(state, order, line)
            chance = min(top, line.estimate.chance)
            ratings.append(
                Rating(
                    line.plan[0],
                    chance,
                    _error(chance, top, _COUNTED_ERROR if is_counted else _ERROR),
                    partial(reasons.slide_reason, state, line, rival, line is best),
                    loss=max(0.0, best.estimate.spare - line.estimate.spare),
                    loss_error=0.0 if is_counted else _STEPS_ERROR,
                    plan=line.plan,
                    near=line.estimate.near,
                )
            )
        return ratings

    def _rate_shop(self, state: State, legal: Sequence[str]) -> Work[list[Rating]]:
        order = sorted((yield from self._shop.plans(state, legal)), key=lambda plan: -plan.estimate.chance)
        best, ratings = order[0], []
        for plan in order:
            rival = next((other for other in order if other is not plan), None)
            gap = self._shop.output_gap(state, plan, rival) if rival else 0.0
            ratings.append(
                Rating(
                    plan.actions[0],
                    plan.estimate.chance,
                    _error(plan.estimate.chance, best.estimate.chance, _ERROR),
                    partial(
                        reasons.shop_reason, self._estimator.worths[state.setup], state, plan, rival, gap
                    ),
                    loss=0.0 if plan is best else 100 * gap / (100 + gap),
                    loss_error=_OUTPUT_ERROR,
                    plan=plan.actions,
                )
            )
        return ratings

    def glance(self, state: State) -> float:
        return self._estimator.of(state if state.stage == PLAY else opened(state)).chance

    def value(self, state: State) -> float:
        if state.stage == PLAY:
            return run_to_end(self._slides.glimpse(state))
        plans = run_to_end(self._shop.plans(state, self.game.legal_actions(state)))
        return max(plan.estimate.chance for plan in plans)

    def unit(self, state: State) -> Unit:
        return _STEPS if state.stage == PLAY else _OUTPUT

    def kind(self, state: State, played: Rating, best: Rating) -> str:
        if state.stage != PLAY:
            return {FORGE: "forge", REPLACE: "rack"}.get(state.stage, "infusion")
        if played.action.startswith("signal") or best.action.startswith("signal"):
            return "signals"
        if state.board.count(0) <= _CROWDED:
            return "crowding"
        return "finishing" if best.near == 1 or state.steps <= reach(state) else "sliding"

    def leg(self, state: State) -> int | None:
        return state.cleared if state.stage == PLAY else None

    def trust(self, state: State) -> Trust:
        return "checked" if self._is_checked else "rough"

    def stretch(self, state: State) -> int:
        return features.stretch(state)

    def reached(self, state: State) -> bool:
        """A run ends only by failing."""
        return False

    def goal(self, state: State, t: Catalogue) -> str:
        return t("merge.why.goal", round=features.goal_round(state))

    def where(self, state: State, t: Catalogue) -> str:
        place = state.pending[0] if state.pending else state.stage
        phase = state.phase
        return t(
            f"merge.why.where.{place}", round=phase.round, phase=phase.number, move=state.phase_moves + 1
        )

    def describe(self, state: State, action: str, t: Catalogue) -> str:
        return Wording(state.ruleset, t).action(state, action)


def _rival(state: State, order: Sequence[Line], line: Line) -> Line | None:
    """What a reason compares a move with: the first, or for that one the runner-up, but never its twin."""

    def name(line: Line) -> str:
        verb, argument = line.plan[0].split()
        return state.signals[int(argument)] if verb == "signal" else argument

    return next((other for other in order if name(other) != name(line)), None)


def _error(chance: float, best: float, log_odds: float) -> float:
    middle = (chance + best) / 2
    return max(_LEAST_ERROR, log_odds * middle * (1 - middle))


ADVISOR = MergeAdvisor
