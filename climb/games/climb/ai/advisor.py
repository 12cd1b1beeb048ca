"""The solver's exact chances, for the coach and the review."""

from collections.abc import Sequence
from functools import partial

from climb.core.advisor import Advisor, Rating
from climb.core.chance import Chance
from climb.core.work import Work
from climb.games.climb.ai.reasons import after_fight, card_reason
from climb.games.climb.ai.solver.advice import best_chances, pick_chances
from climb.games.climb.ai.strategy import wealth
from climb.games.climb.content.stored import packs_for
from climb.games.climb.game import PICKS
from climb.games.climb.rules.engine import State
from climb.games.climb.wording import describe
from climb.locales import Catalogue


class ClimbAdvisor(Advisor[State]):
    def rate(self, state: State, legal: Sequence[str], chance: Chance) -> Work[Sequence[Rating]]:
        if state.phase != "choose":
            (onward,) = yield from best_chances(state, state.round + 1, [state.player])
            return [Rating(legal[0], onward, 0.0, partial(after_fight, state))]
        chances = yield from pick_chances(state)
        left = [wealth(state.ruleset, state.foresee(card).player) for card in state.cards]
        order = sorted(range(len(chances)), key=lambda index: (-chances[index], -left[index]))
        return [Rating(PICKS[at], chances[at], 0.0, partial(card_reason, state, at)) for at in order]

    def opening(self, state: State) -> Work[float | None]:
        (before_deal,) = yield from best_chances(state, state.round, [state.player])
        return before_deal

    def exact(self, state: State) -> bool:
        return True

    def packs(self, state: State) -> Sequence[str]:
        return packs_for(state)

    def goal(self, state: State, t: Catalogue) -> str:
        return t("lab.goal")

    def where(self, state: State, t: Catalogue) -> str:
        return t("lab.where", round=state.round)

    def describe(self, state: State, action: str, t: Catalogue) -> str:
        return describe(t, state, action)


ADVISOR = ClimbAdvisor
