"""Each scenario's best policy, for the coach and the review: exact in the workshop, close on the trail."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise

from climb.core.advisor import Advisor, Rating
from climb.core.chance import Chance
from climb.core.work import Work, portion
from climb.games.risk.ai.policy.expedition import expedition_policy
from climb.games.risk.ai.policy.moves import rate_moves
from climb.games.risk.ai.policy.workshop import first_best, workshop_policy
from climb.games.risk.ai.reasons import trail_reason, workshop_reason
from climb.games.risk.game import State
from climb.games.risk.rules.expedition import SECOND, Expedition, wait_ticks
from climb.games.risk.rules.workshop import Workshop
from climb.games.risk.wording import describe
from climb.locales import Catalogue

TRAIL_ERROR = 0.02
"""The expedition's policy is solved on a grid, which moves a chance by a point or two."""
_DIGITS = 6
"""The trail's chances use `exp`, whose last digits differ from one Python to another."""


class RiskAdvisor(Advisor[State]):
    def rate(self, state: State, legal: Sequence[str], chance: Chance) -> Work[Sequence[Rating]]:
        return _rate_cycle(state) if isinstance(state, Workshop) else _rate_trail(state, legal)

    def opening(self, state: State) -> Work[float | None]:
        """The seed has laid the first trail, or drawn the builds on offer."""
        if isinstance(state, Expedition):
            policy = expedition_policy(state.rules, state.rate)
            yield from policy.solve()
            return round(policy.fresh_chance(state.tick, state.banked), _DIGITS)
        return None

    def exact(self, state: State) -> bool:
        return isinstance(state, Workshop)

    def steps(self, state: State, action: str) -> Sequence[str]:
        """A walk is one choice at each cache: whether to go on for the next."""
        ticks = wait_ticks(action)
        if ticks is None or not isinstance(state, Expedition):
            return (action,)
        ticks, rules = min(ticks, state.ticks_left), state.rules
        if state.heading == "camp":
            cuts = [state.recovering]
        else:
            if state.heading == "home":
                cuts = [rules.walk_home(state.depth)]
            else:
                cuts = [cache.depth - state.depth for cache in state.caches]
            # An ambush may have come at any point, so no part is long enough to hide idling after it.
            cuts += range(max(cuts, default=0), ticks, rules.recovery)
        ends = sorted({0, ticks, *(cut for cut in cuts if cut < ticks)})
        return [f"wait {end - start}" for start, end in pairwise(ends)]

    def is_choice(self, state: State, action: str) -> bool:
        """A turn is rated with the walk that it starts, which must not be charged for again."""
        if isinstance(state, Workshop) or wait_ticks(action) is None:
            return True
        return state.heading == "camp" or (state.heading == "out" and state.depth > 0)

    def goal(self, state: State, t: Catalogue) -> str:
        return t(
            "risk.aim.workshop" if isinstance(state, Workshop) else "risk.aim.expedition",
            target=state.rules.target,
        )

    def where(self, state: State, t: Catalogue) -> str:
        if isinstance(state, Workshop):
            return t("risk.where.cycle", cycle=state.cycle)
        return t(f"risk.where.{'camp' if state.heading == 'camp' else 'trail'}", second=state.tick / SECOND)

    def describe(self, state: State, action: str, t: Catalogue) -> str:
        return describe(t, state, action)


def _rate_cycle(state: Workshop) -> Work[Sequence[Rating]]:
    chances = yield from workshop_policy(state.rules, state.interest, state.builds).chances(state)
    best = first_best(chances)
    # Moves that tie with the best can differ from it in the last digit.
    top = min(1.0, chances[best])
    order = sorted(chances, key=lambda action: (action != best, -chances[action]))
    return [
        Rating(move, min(top, chances[move]), 0.0, partial(workshop_reason, state, move)) for move in order
    ]


def _rate_trail(state: Expedition, legal: Sequence[str]) -> Work[Sequence[Rating]]:
    policy = expedition_policy(state.rules, state.rate)
    for _ in policy.solve():
        yield 0.95 * policy.progress
    rated = yield from portion(rate_moves(policy, state, legal), 0.95, 1.0)
    return [
        Rating(move, min(1.0, round(worth, _DIGITS)), TRAIL_ERROR, partial(trail_reason, state, move, plan))
        for move, (worth, plan) in rated
    ]


ADVISOR = RiskAdvisor
