"""The Climb's ways to win, for the balance experiments. Its chances are exact, and it has no items."""

from collections.abc import Mapping, Sequence
from functools import partial

from climb.core.agent import Agent
from climb.core.chance import Chance
from climb.core.game import Game
from climb.games.climb.ai.solver.policies import ONE_NOTE
from climb.games.climb.rules.engine import State
from climb.lab.agents import AgentFactory
from climb.lab.balance.trials import Trials


class _KindFirst(Agent[State]):
    """Takes the highest card of one kind, and any card from a hand that has none."""

    def __init__(self, kind: str, game: Game[State]) -> None:
        super().__init__(game)
        self._kind = kind

    def choose(self, state: State, legal: Sequence[str], chance: Chance) -> str:
        ranks = [card.value * (card.kind == self._kind) for card in state.cards]
        return legal[ranks.index(max(ranks))]


class ClimbTrials(Trials[State]):
    opposition = ("guardian", "rounds")
    player = "heuristic"  # within luck of `optimal`, and it can play rules that are too large to solve

    @property
    def ways(self) -> Mapping[str, AgentFactory]:
        return {f"lab.policy.{name}": partial(_KindFirst, kind) for name, kind in ONE_NOTE.items()}


TRIALS = ClimbTrials
