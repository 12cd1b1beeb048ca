"""The best policy of either scenario, behind one question."""

from collections.abc import Generator

from climb.games.risk.ai.policy.expedition import expedition_policy
from climb.games.risk.ai.policy.workshop import first_best, workshop_policy
from climb.games.risk.game import State
from climb.games.risk.rules.expedition import Expedition, wait_ticks


def best_action(state: State) -> Generator[None, None, str]:
    if isinstance(state, Expedition):
        action = (yield from expedition_policy(state.rules, state.rate).advise(state)).action
        ticks = wait_ticks(action)
        return action if ticks is None else state.rules.alert_wait(ticks)
    return first_best((yield from workshop_policy(state.rules, state.interest, state.builds).chances(state)))
