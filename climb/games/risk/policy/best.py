"""The best policy of either scenario, behind one question."""

from collections.abc import Generator

from climb.games.risk.expedition import Expedition
from climb.games.risk.game import State
from climb.games.risk.policy.expedition import expedition_policy
from climb.games.risk.policy.workshop import first_best, workshop_policy


def best_move(state: State) -> Generator[None, None, tuple[str, float]]:
    """The action, and the chance to win with it."""
    if isinstance(state, Expedition):
        advice = yield from expedition_policy(state.rules, state.rate).advise(state)
        return advice.action, advice.chance
    chances = yield from workshop_policy(state.rules, state.interest, state.builds).chances(state)
    action = first_best(chances)
    return action, chances[action]


def best_action(state: State) -> Generator[None, None, str]:
    action, _ = yield from best_move(state)
    return action
