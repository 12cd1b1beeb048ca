"""No agent of any game sees future chance or hidden order.

An agent is a function of three arguments. These tests show that the arguments hold neither, and then
that every agent really acts alike in runs that differ only in what a player cannot see.
"""

import copy
import json

import pytest

from climb.core.agent import Agent
from climb.core.chance import Chance, Stream
from climb.core.options import Choice
from climb.core.session import Session
from climb.core.work import run_to_end
from climb.lab.agents import agent_names, decide, make_agent, think
from climb.lab.agents.simple import RandomAgent
from climb.lab.agents.strategic import strategy_of
from climb.registry import load_game, specs
from climb.testing.hidden import reachable
from tests.analysis.toys import Maze


def variants():
    """Each game at its defaults, and at the last value of its first choice, such as another scenario."""
    for name in specs():
        yield pytest.param(name, {}, id=name)
        for option in [option for option in load_game(name).options if isinstance(option, Choice)][:1]:
            yield pytest.param(name, {option.name: option.values[-1]}, id=f"{name}-{option.values[-1]}")


every_game = pytest.mark.parametrize(("name", "params"), list(variants()))


def positions(game, params, count):
    """Sessions with a choice to make, from all through a few random runs."""
    found = []
    for seed in "abc":
        session = Session(game, seed, params)
        while session.legal and len(session.actions) < 150:
            if len(session.legal) > 1:
                found.append(copy.copy(session))
                found[-1].actions = list(session.actions)
            session.apply(decide(RandomAgent(game), session))
    return found[:: max(1, len(found) // count)][:count]


class Spy(Agent):
    def choose(self, state, legal, chance):
        self.seen = state, legal, chance
        return legal[0]


def leaks(game, params):
    """Moments at which two rolls of chance look the same to a player, but not to an agent."""
    moments = [lambda chance: game.start(Session(game, "a", params).start_params, chance)]
    for session in positions(game, params, 12):
        for action in {session.legal[0], session.legal[-1]}:
            moments.append(lambda chance, s=session.state, a=action: game.step(s, a, chance)[0])
    found = []
    for moment in moments:
        by_look = {}
        for roll in range(16):
            state = moment(Chance(f"roll {roll}"))
            look = json.dumps([game.data(state), list(game.legal_actions(state))])
            concealed = game.conceal(state)
            first = by_look.setdefault(look, concealed)
            if game.fingerprint(first) != game.fingerprint(concealed) or first != concealed:
                found.append(look)
    return found


@every_game
def test_states_that_look_alike_are_concealed_alike(name, params):
    assert not leaks(load_game(name), params)


def test_that_check_finds_a_game_that_conceals_nothing():
    class Open(Maze):
        def conceal(self, state):
            return state

    paths = {"start": {"heads": [("end", 1)], "tails": [("end", 1)]}}
    assert leaks(Open(paths), {})
    assert not leaks(Maze(paths), {})


@every_game
@pytest.mark.parametrize("ask", [decide, lambda agent, session: run_to_end(think(agent, session))])
def test_an_agent_gets_the_concealed_state_and_a_chance_of_its_own(name, params, ask):
    game = load_game(name)
    spy = Spy(game)
    for session in positions(game, params, 3):
        ask(spy, session)
        state, legal, chance = spy.seen
        assert (state, legal) == (game.conceal(session.state), session.legal)
        assert not any(isinstance(value, Chance | Stream | Session) for value in reachable(state, legal))
        assert chance.stream("any").below(2**64) != Chance(session.seed).stream("any").below(2**64)


@every_game
def test_agents_act_alike_whatever_the_future_and_the_hidden_order(name, params):
    game = load_game(name)
    for session in positions(game, params, 4):
        twin = copy.copy(session)
        assert isinstance(twin._chance, Chance)
        twin._chance = Chance("another future")
        twin.state = strategy_of(game).imagine(game.conceal(session.state), Chance("another order"))
        assert twin.data == session.data
        assert game.fingerprint(game.conceal(twin.state)) == game.fingerprint(game.conceal(session.state))
        for agent in agent_names(game):
            assert decide(make_agent(agent, game), twin) == decide(make_agent(agent, game), session), agent
