"""The agent that plays the advisor's first move."""

from collections.abc import Sequence

from climb.core.agent import Agent, Thought
from climb.core.chance import Chance
from climb.core.game import State
from climb.lab.agents.advisors import advisor_of


class CoachAgent(Agent[State]):
    def think(self, state: State, legal: Sequence[str], chance: Chance) -> Thought:
        return (yield from advisor_of(self.game).rate(state, legal, chance))[0].action
