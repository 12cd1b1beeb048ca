"""The solver's exact chances, for the coach and the review."""

from collections.abc import Sequence
from functools import partial

from climb.core.advisor import NOTABLE, Advisor, Rating, Unit
from climb.core.chance import Chance
from climb.core.game import Game
from climb.core.work import Work
from climb.games.climb.ai.reasons import after_fight, card_reason
from climb.games.climb.ai.solver.advice import best_chances, pick_chances
from climb.games.climb.ai.solver.reserves import reserves_after
from climb.games.climb.content.stored import packs_for
from climb.games.climb.game import PICKS
from climb.games.climb.rules.engine import State
from climb.games.climb.wording import describe
from climb.locales import Catalogue

_TIE = 1e-6
"""The stored chances are no finer than this."""


class ClimbAdvisor(Advisor[State]):
    def __init__(self, game: Game[State], stored: bool = True) -> None:
        super().__init__(game)
        self._stored = stored

    def rate(self, state: State, legal: Sequence[str], chance: Chance) -> Work[Sequence[Rating]]:
        if state.phase != "choose":
            (onward,) = yield from best_chances(state, state.round + 1, [state.player], self._stored)
            return [Rating(legal[0], onward, 0.0, partial(after_fight, state))]
        chances = yield from pick_chances(state, self._stored)
        left, top = (yield from reserves_after(state)), max(chances)
        chances = [
            top if each >= top * (1 - _TIE) and (each == 1) == (top == 1) else each for each in chances
        ]
        falls = [state.foresee(card).player.hp <= 0 for card in state.cards]
        order = sorted(range(len(chances)), key=lambda at: (-chances[at], falls[at], -left[at]))
        return [
            Rating(
                PICKS[at],
                chances[at],
                0.0,
                partial(card_reason, state, at, left[at] - left[-1]),
                max(0.0, left[order[0]] - left[at]),
            )
            for at in order
        ]

    def opening(self, state: State) -> Work[float | None]:
        (before_deal,) = yield from best_chances(state, state.round, [state.player], self._stored)
        return before_deal

    def unit(self, state: State) -> Unit:
        return Unit("lab.unit", state.ruleset.max_hp * NOTABLE)

    def kind(self, state: State, played: Rating, best: Rating) -> str:
        """By the card that was taken, since the better one's kind would give the answer away."""
        taken, wanted = (state.cards[PICKS.index(rating.action)] for rating in (played, best))
        return "lower" if taken.kind == wanted.kind and taken != wanted else taken.kind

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
