import pytest

from climb.core.agent import Agent
from climb.core.errors import InputError
from climb.core.session import Session
from climb.core.work import run_to_end
from climb.lab.agents import agent_names, best_agent_name, decide, make_agent, think
from climb.lab.agents.beam import BeamAgent
from climb.lab.agents.mcts import MctsAgent
from climb.lab.agents.simple import GreedyAgent, HeuristicAgent, RandomAgent
from climb.registry import load_game, specs
from tests.analysis.toys import Maze, MazeStrategy

SEARCHERS = [GreedyAgent, HeuristicAgent, BeamAgent, MctsAgent]
DETOUR = {
    "start": {"bait": [("end", 5)], "detour": [("a", 0)]},
    "a": {"slip": [("end", 0)], "on": [("b", 0)]},
    "b": {"slip": [("end", 0)], "prize": [("end", 9)]},
}


def openings(kind, paths, strategy=MazeStrategy):
    game = Maze(paths)
    return {decide(kind(game, strategy(game)), Session(game, seed)) for seed in "abc"}


@pytest.mark.parametrize(
    ("kind", "action"),
    [(GreedyAgent, "bait"), (HeuristicAgent, "bait"), (BeamAgent, "detour"), (MctsAgent, "detour")],
)
def test_only_search_sees_past_the_bait(kind, action):
    assert openings(kind, DETOUR) == {action}


@pytest.mark.parametrize("kind", SEARCHERS)
@pytest.mark.parametrize(("sure", "action"), [(20, "gamble"), (80, "sure")])
def test_a_gamble_is_worth_its_mean(kind, sure, action):
    paths = {"start": {"gamble": [("end", 0), ("end", 100)], "sure": [("end", sure)]}}
    assert openings(kind, paths) == {action}


def test_mcts_does_not_plan_on_knowing_a_hidden_coin():
    paths = {
        "start": {"call": [("table", 0)], "sure": [("end", 80)]},
        "table": {"heads": [("end", 100)], "tails": [("end", 100)]},
    }
    assert openings(MctsAgent, paths) == {"sure"}


def test_mcts_plans_on_answering_what_chance_has_shown():
    paths = {
        "start": {"sure": [("end", 80)], "look": [("left", 0), ("right", 0)]},
        "left": {"x": [("end", 100)], "y": [("end", 0)]},
        "right": {"x": [("end", 0)], "y": [("end", 100)]},
    }
    assert openings(MctsAgent, paths) == {"look"}


@pytest.mark.parametrize("kind", [BeamAgent, MctsAgent])
def test_search_stops_at_the_horizon(kind):
    class Nearsighted(MazeStrategy):
        def at_horizon(self, root, state):
            return state.name == "b"

    assert openings(kind, DETOUR, Nearsighted) == {"bait"}


@pytest.mark.parametrize("kind", SEARCHERS)
def test_rules_of_thumb_and_pruning_come_before_search(kind):
    class Ruled(MazeStrategy):
        def rule_of_thumb(self, state, legal, chance):
            return "poor"

    class Pruned(MazeStrategy):
        def candidates(self, state, legal):
            return legal[1:]

    paths = {"start": {"rich": [("end", 9)], "poor": [("end", 1)], "fair": [("end", 5)]}}
    assert openings(kind, paths, Ruled) == {"poor"}
    assert openings(kind, paths, Pruned) == {"fair"}


def test_an_agents_chance_moves_on_when_actions_are_coalesced():
    class Waiting(Maze):
        def coalesce(self, earlier, later):
            return earlier + later

    game = Waiting({"start": {"a": [("start", 0)], "b": [("start", 0)]}})
    session = Session(game, "seed")
    for _ in range(30):
        session.apply(decide(RandomAgent(game), session))
    assert set(session.actions[0][1:]) == {"a", "b"}


def test_an_agent_must_define_a_way_to_choose():
    game = Maze(DETOUR)
    with pytest.raises(NotImplementedError, match="choose or think"):
        run_to_end(think(Agent(game), Session(game, "seed")))


def test_a_misspelt_agent_is_refused_with_the_nearest():
    with pytest.raises(InputError, match='did you mean "greedy"'):
        make_agent("gredy", load_game("climb"))


@pytest.mark.parametrize("name", specs())
def test_every_agent_thinks_its_way_to_the_legal_action_that_it_decides_on(name):
    game = load_game(name)
    assert best_agent_name(game) in agent_names(game)
    for agent in agent_names(game):
        session = Session(game, "thought")
        for _ in range(4):
            digest = session.digest
            action = run_to_end(think(make_agent(agent, game), session))
            assert action == decide(make_agent(agent, game), session)
            assert session.digest == digest
            assert game.is_legal(session.state, action)
            session.apply(action)


@pytest.mark.parametrize("kind", [BeamAgent, MctsAgent])
def test_search_can_be_paused_every_few_steps(kind):
    class Counting(Maze):
        steps = 0

        def step(self, state, action, chance):
            self.steps += 1
            return super().step(state, action, chance)

    game = Counting(DETOUR)
    slices = []
    for _ in think(kind(game, MazeStrategy(game)), Session(game, "seed")):
        slices.append(game.steps)
        game.steps = 0
    assert sum(slices) > 100
    assert max(slices) <= 6
