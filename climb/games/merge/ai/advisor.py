"""Merge Catalyst's advisor: a search of the next slide or the shop, and fitted networks beyond it."""

from collections.abc import Sequence
from functools import partial
from math import inf, sqrt

from climb.core.advisor import Rating
from climb.core.game import Game
from climb.core.work import Work
from climb.games.merge.ai import features, reasons
from climb.games.merge.ai.estimate import Estimator
from climb.games.merge.ai.shop_search import ShopSearch, opened
from climb.games.merge.ai.slide_search import SlideSearch
from climb.games.merge.ai.strategy import MergeStrategy
from climb.games.merge.rules.move import shift
from climb.games.merge.rules.state import PLAY, State
from climb.games.merge.wording import Wording
from climb.lab.review.calibration import CalibratedAdvisor
from climb.lab.review.model import Features, load_model
from climb.locales import Catalogue

_LEAST_ERROR = 0.002
_TENSE = 0.15
_CARELESS = 1.0
"""How far below its own favourite `heuristic` must put a slide."""
_ERROR = 0.6
"""How far off the gap between two moves may be, in log odds. Rollouts often reverse a smaller one."""


class MergeAdvisor(CalibratedAdvisor[State]):
    def __init__(self, game: Game[State]) -> None:
        super().__init__(game, load_model(__file__, game.rules))
        self._estimator, self._strategy = Estimator(self.model), MergeStrategy(game)

    def search(self, state: State, legal: Sequence[str]) -> Work[Sequence[Rating]]:
        if state.stage == PLAY:
            lines = yield from SlideSearch(self._estimator).lines(state, legal)
            chances = {action: line.estimate.chance for action, line in lines.items()}
            why = partial(reasons.slide_reason, self._estimator, state, lines)
        else:
            plans = yield from ShopSearch(self._estimator, state).plans(state, legal)
            chances = {action: plan.chance for action, plan in plans.items()}
            why = partial(reasons.shop_reason, self._estimator, state, plans)
        best = max(chances.values())
        return [
            Rating(action, chances[action], _error((chances[action] + best) / 2), partial(why, action))
            for action in sorted(chances, key=lambda action: -chances[action])
        ]

    def situation(self, state: State) -> Features:
        left, growth = features.phases_after(state) / 18, state.growth / 12 - 1
        return {
            "one": 1.0,
            "left": left,
            "early": left * left,
            "shop": state.stage != PLAY,
            "growth": growth,
            "ascension": state.setup.ascension / 8,
            "risk": self._risk(state),
            state.setup.protocol: left,
            state.setup.challenge: left,
            f"under {state.setup.protocol}": 1.0,
            f"under {state.setup.challenge}": 1.0,
        }

    def _risk(self, state: State) -> float:
        return sqrt(1 - self._estimator.of(state).phase) if state.stage == PLAY else 0.0

    def kinds_of_gap(self, state: State, ratings: Sequence[Rating]) -> Sequence[str]:
        """The networks overrate small gaps between sound slides, and underrate what a careless one does."""
        if state.stage != PLAY:
            return ["shop"] * len(ratings)
        opinions = {}
        for slide in state.slides:
            after = state.copy()
            shift(after, slide[6:], None, [])
            opinions[slide] = self._strategy.evaluate(after)
        least = max(opinions.values()) - _CARELESS
        usual = "tense slide" if self._risk(state) > _TENSE else "safe slide"
        return ["careless slide" if opinions.get(r.action, inf) <= least else usual for r in ratings]

    def glance(self, state: State) -> float:
        in_play = state if state.stage == PLAY else opened(state)
        return self.calibrated(state, self._estimator.of(in_play).chance)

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


def _error(chance: float) -> float:
    return max(_LEAST_ERROR, _ERROR * chance * (1 - chance))


ADVISOR = MergeAdvisor
