"""Merge Catalyst's advisor: a search of the next slide or the shop, and fitted networks beyond it."""

from collections.abc import Sequence
from functools import partial

from climb.core.advisor import Advisor, Rating
from climb.core.chance import Chance
from climb.core.game import Game
from climb.core.work import Work
from climb.games.merge.ai import features, reasons
from climb.games.merge.ai.estimate import Estimator
from climb.games.merge.ai.shop_search import ShopSearch, opened
from climb.games.merge.ai.slide_search import SlideSearch
from climb.games.merge.rules.state import PLAY, State
from climb.games.merge.wording import Wording
from climb.locales import Catalogue
from climb.review.model import load_model

_LEAST_ERROR = 0.002
_SLIDE_ERROR, _SHOP_ERROR = 0.12, 0.2
"""How far off the gap between two moves may be, in log odds."""


class MergeAdvisor(Advisor[State]):
    """Its futures are fixed, so it makes no use of the `Chance` that it is given."""

    def __init__(self, game: Game[State]) -> None:
        super().__init__(game)
        self._estimator = Estimator(load_model(__file__, game.rules))

    def rate(self, state: State, legal: Sequence[str], chance: Chance) -> Work[Sequence[Rating]]:
        if state.stage == PLAY:
            lines = yield from SlideSearch(self._estimator).lines(state, legal)
            chances = {action: line.estimate.chance for action, line in lines.items()}
            why, doubt = partial(reasons.slide_reason, self._estimator, state, lines), _SLIDE_ERROR
        else:
            plans = yield from ShopSearch(self._estimator, state).plans(state, legal)
            chances = {action: plan.chance for action, plan in plans.items()}
            why, doubt = partial(reasons.shop_reason, self._estimator, state, plans), _SHOP_ERROR
        best = max(chances.values())
        return [
            Rating(action, chances[action], _error(doubt, (chances[action] + best) / 2), partial(why, action))
            for action in sorted(chances, key=lambda action: -chances[action])
        ]

    def glance(self, state: State) -> float:
        return self._estimator.of(state if state.stage == PLAY else opened(state)).chance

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


def _error(doubt: float, chance: float) -> float:
    return max(_LEAST_ERROR, doubt * chance * (1 - chance))


ADVISOR = MergeAdvisor
