"""The chance to win after each move of an expedition.

A turn takes no time and can be undone for nothing, so by itself it is always as good as the best move.
It is therefore rated together with the walk that it starts: all the way home, or at least a step out.
"""

from collections.abc import Sequence

from climb.core.work import Work
from climb.games.risk.ai.policy.expedition import TIE_BREAK, ExpeditionPolicy, Plan
from climb.games.risk.ai.policy.outings import Outing
from climb.games.risk.rules.expedition import STEP_TICKS, Expedition, wait_ticks


def rate_moves(
    policy: ExpeditionPolicy, state: Expedition, moves: Sequence[str]
) -> Work[list[tuple[str, Plan]]]:
    """Best first, and among equals the policy's own.

    Where that is a wait shorter than the listed one, it is added: a tight finish has no half second to spare.
    """
    advice, rated = (yield from policy.advise(state)), []
    if (
        not state.recovering
        and 0 < (wait_ticks(advice.action) or 0) < STEP_TICKS
        and advice.action not in moves
    ):
        moves = (advice.action, *moves)
    for move in moves:
        plan = yield from _plan_after(policy, state, move)
        # Seen from further on, the grid can make a move look a little better than the best.
        rated.append((move, plan._replace(worth=min(plan.worth, advice.worth))))
    advised = advice.action.split()[0]
    return sorted(rated, key=lambda each: (-each[1].worth, not each[0].startswith(advised)))


def _plan_after(policy: ExpeditionPolicy, state: Expedition, move: str) -> Work[Plan]:
    if move == "bank":
        chance = policy.fresh_chance(state.tick, state.banked + state.unbanked)
        return Plan(chance + TIE_BREAK * state.unbanked, Outing(state))
    if move == "out":
        turned = state._replace(heading="out")
        advice = yield from policy.advise(turned)
        return (yield from _after_wait(policy, turned, wait_ticks(advice.action) or STEP_TICKS))
    ticks = wait_ticks(move)
    if ticks and (state.heading != "home"):
        return (yield from _after_wait(policy, state, ticks))
    if state.depth:
        advice = yield from policy.advise(state._replace(heading="home"))
        if advice.plan is not None and advice.action != "out":
            return Plan(advice.worth, advice.plan)
        return (yield from _after(policy, Outing(state).go_home()))
    camp = state._replace(heading="camp")
    stays = yield from rate_moves(policy, camp, [each for each in camp.legal_actions() if each != "out"])
    return stays[0][1]


def _after_wait(policy: ExpeditionPolicy, state: Expedition, ticks: int) -> Work[Plan]:
    ticks = min(ticks, state.ticks_left)
    advice = yield from policy.advise(state)
    if advice.plan is not None and (wait_ticks(advice.action) or 0) >= ticks:
        return Plan(advice.worth, advice.plan)
    return (yield from _after(policy, Outing(state).wait(ticks)))


def _after(policy: ExpeditionPolicy, start: Outing) -> Work[Plan]:
    """`start`, and then the best plan from where it ends."""
    advice = yield from policy.advise(start.state)
    rest = advice.plan or Outing(start.state)
    ambush_ticks = start.ambush_ticks + start.survival * rest.ambush_ticks
    whole = rest._replace(survival=start.survival * rest.survival, ambush_ticks=ambush_ticks)
    return Plan(policy.worth(start, advice.worth), whole)
