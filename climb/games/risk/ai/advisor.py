"""Each scenario's best policy, for the coach and the review: exact in the workshop, close on the trail."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise

from climb.core.advisor import Advisor, Rating, Trust, Unit
from climb.core.chance import Chance
from climb.core.work import Work, portion
from climb.games.risk.ai.policy.expedition import expedition_policy
from climb.games.risk.ai.policy.moves import rate_moves
from climb.games.risk.ai.policy.workshop import workshop_policy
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
    least_futures = 48  # an ambush is rare, and matters much

    def rate(self, state: State, legal: Sequence[str], chance: Chance) -> Work[Sequence[Rating]]:
        return _rate_cycle(state) if isinstance(state, Workshop) else _rate_trail(state, legal)

    def value(self, state: State) -> float | None:
        if isinstance(state, Workshop):
            return None
        policy = expedition_policy(state.rules, state.rate)
        for _ in policy.solve():  # `rate` has done this already, a slice at a time
            pass
        return round(policy.glance(state), _DIGITS)

    def unit(self, state: State) -> Unit:
        return Unit(f"risk.unit.{'karma' if isinstance(state, Workshop) else 'xp'}", state.rules.target / 20)

    def kind(self, state: State, played: Rating, best: Rating) -> str:
        if isinstance(state, Workshop):
            return "loans" if {played.action[:6], best.action[:6]} & {"borrow", "repay"} else "builds"
        return "camp" if state.heading == "camp" else "turning" if best.action == "home" else "pushing"

    def trust(self, state: State) -> Trust:
        return "exact" if isinstance(state, Workshop) else "checked"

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

    def is_taken_back(self, state: State, action: str, following: Sequence[str]) -> bool:
        if isinstance(state, Workshop) or not following:
            return False
        if action == "home" and list(following[1:]) == ["out"] and (ticks := wait_ticks(following[0])):
            return ticks < state.rules.walk_home(state.depth)
        return {action, following[0]} == {"home", "out"}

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
    policy = workshop_policy(state.rules, state.interest, state.builds)
    found = yield from policy.chances(state)
    # Moves that tie with the best can differ from it in the last digit.
    chances = {move: round(chance, 12) for move, chance in found.items()}
    scores = {move: round(policy.expected_score(state, move), _DIGITS) for move in chances}
    order = sorted(chances, key=lambda move: (-chances[move], -scores[move]))
    return [
        Rating(
            move,
            chances[move],
            0.0,
            partial(workshop_reason, state, move),
            max(0.0, scores[order[0]] - scores[move]),
        )
        for move in order
    ]


def _rate_trail(state: Expedition, legal: Sequence[str]) -> Work[Sequence[Rating]]:
    policy = expedition_policy(state.rules, state.rate)
    for _ in policy.solve():
        yield 0.95 * policy.progress
    rated = yield from portion(rate_moves(policy, state, legal), 0.95, 1.0)
    best = policy.expected_xp(rated[0][1].outing)
    return [
        Rating(
            move,
            min(1.0, round(worth, _DIGITS)),
            TRAIL_ERROR,
            partial(trail_reason, state, move, plan),
            loss=max(0, round(best - policy.expected_xp(plan))),
            loss_error=TRAIL_ERROR * state.rules.target,
        )
        for move, (worth, plan) in rated
    ]


ADVISOR = RiskAdvisor
