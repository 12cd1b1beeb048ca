"""The agents of every game, and the one place where an agent is shown a run. Ships to the browser."""

from collections.abc import Callable, Sequence
from typing import Any

from climb.core.agent import Agent, Thought
from climb.core.chance import Chance
from climb.core.documents import match_name
from climb.core.game import Game, State
from climb.core.session import Session
from climb.lab.agents.advisors import advisor_of
from climb.lab.agents.beam import BeamAgent
from climb.lab.agents.coach import CoachAgent
from climb.lab.agents.mcts import MctsAgent
from climb.lab.agents.simple import GreedyAgent, HeuristicAgent, RandomAgent
from climb.lab.agents.strategic import strategy_of

AgentFactory = Callable[[Game[Any]], Agent[Any]]

GENERAL_AGENTS: dict[str, AgentFactory] = {
    "random": RandomAgent,
    "greedy": GreedyAgent,
    "heuristic": HeuristicAgent,
    "beam": BeamAgent,
    "mcts": MctsAgent,
    "coach": CoachAgent,
}


def agent_factories(game: Game[Any]) -> dict[str, AgentFactory]:
    return {**GENERAL_AGENTS, **strategy_of(game).agents}


def agent_names(game: Game[Any]) -> Sequence[str]:
    """The general agents, then the game's own."""
    return tuple(agent_factories(game))


def best_agent_name(game: Game[Any]) -> str:
    return strategy_of(game).best_agent


def make_agent(name: str, game: Game[State]) -> Agent[State]:
    factories = agent_factories(game)
    return factories[match_name(name, factories, "agent")](game)


def packs_needed(game: Game[State], state: State) -> Sequence[str]:
    """What the host must load, besides the game and `lab`, before an agent thinks about this state."""
    return (*strategy_of(game).packs(state), *advisor_of(game).packs(state))


def think(agent: Agent[State], session: Session[State]) -> Thought:
    """The agent's next action in a run that is not over. The session is read once and not changed."""
    legal = session.legal
    if len(legal) == 1:
        return legal[0]
    return (yield from agent.think(session.game.conceal(session.state), legal, own_chance(session)))


def decide(agent: Agent[State], session: Session[State]) -> str:
    """The same action as `think` gives, without pauses."""
    legal = session.legal
    return legal[0] if len(legal) == 1 else choose(agent, session, legal)


def choose(agent: Agent[State], session: Session[State], legal: Sequence[str]) -> str:
    """`decide`, for a caller that has listed the legal actions and found several."""
    return agent.choose(session.game.conceal(session.state), legal, own_chance(session))


def own_chance(session: Session[Any]) -> Chance:
    """Hashed apart from the run's chance, since a fork of that could be worked backwards."""
    actions = session.actions
    # The last action counts too, because coalescing grows it instead of adding another.
    return Chance(f"agent\0{session.seed}\0{len(actions)}\0{actions[-1] if actions else ''}")
