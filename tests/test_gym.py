"""The Gymnasium environments."""

import copy
import pickle

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

from climb import api
from climb.core.encoding import packed
from climb.core.replay import Replay
from climb.core.session import restore
from climb.gym import ENVIRONMENTS, PolicyAgent
from climb.gym.environment import Spaces
from climb.lab.designs.files import examples
from climb.registry import specs

CASES = [(name, {}) for name in ENVIRONMENTS] + [("ClimbLab/Risk-v1", {"scenario": "workshop"})]


@pytest.mark.parametrize(("name", "params"), CASES)
def test_an_environment_passes_the_checker_and_offers_every_legal_move(name, params):
    env = gymnasium.make(name, params=params, render_mode="rgb_array").unwrapped
    check_env(env)
    for seed in range(3):
        (observation, info), over = env.reset(seed=seed), False
        env.action_space.seed(seed)
        while not over:
            assert env.action_masks().sum() == info["action_mask"].sum() == len(env.session.legal)
            observation, reward, over, _, info = env.step(env.action_space.sample(info["action_mask"]))
            assert observation in env.observation_space
            # An encoding keeps pieces of the last observation, and a new one has none.
            assert (
                Spaces(env.game, params).observe(env.game.conceal(env.session.state)) == observation
            ).all()
        assert restore(env.game, Replay.from_json(info["replay"])).outcome.won == reward
    assert env.render().shape == (585, 390, 3) and env.render().std() > 10


@pytest.mark.parametrize(("name", "params"), CASES)
def test_a_copy_plays_on_as_the_environment_does(name, params):
    env = gymnasium.make(name, params=params, render_mode="rgb_array")
    (_, info), over = env.reset(seed=3), False
    env.action_space.seed(3)
    for _ in range(2):
        info = env.step(env.action_space.sample(info["action_mask"]))[-1]
    env.render()
    copies = [copy.deepcopy(env), pickle.loads(pickle.dumps(env))]
    while not over:
        action = env.action_space.sample(info["action_mask"])
        observation, _, over, _, info = env.step(action)
        assert all((each.step(action)[0] == observation).all() for each in copies)
    assert {each.unwrapped.session.digest for each in copies} == {info["replay"]["digest"]}
    assert info["action_mask"].all() and env.unwrapped.action_masks().all()
    assert copies[0].render().std() > 10


@pytest.mark.parametrize("name", specs())
@pytest.mark.parametrize("designed", [False, True])
def test_a_pickled_session_gets_the_same_advice_and_the_same_end(name, designed):
    params = {"design": next(iter(examples(api.load_game(name)).values()))} if designed else {}
    run = api.new_run(name, "5", params)
    run.apply(run.legal[0])
    again = pickle.loads(pickle.dumps(run))
    assert again.game is run.game and (designed or api.advise(again) == api.advise(run))
    assert api.play(again, "random").digest == api.play(run, "random").digest


def test_a_vector_environment_gives_each_replay_as_a_code():
    envs = gymnasium.make_vec("ClimbLab/Climb-v1", 2, vectorization_mode="sync")
    (_, info), over = envs.reset(seed=[1, 2]), np.zeros(2, bool)
    while not over.any():
        _, rewards, over, _, info = envs.step(info["action_mask"].argmax(axis=1))
    first = over.argmax()
    run = restore(api.load_game("climb"), Replay.from_code(info["replay_code"][first]))
    assert (run.seed, run.outcome.won) == (str(first + 1), rewards[first])


def test_an_illegal_action_changes_nothing():
    env = gymnasium.make("ClimbLab/Climb-v1")
    before, info = env.reset(seed=1)
    after, reward, over, _, info = env.step(int(info["action_mask"].argmin()))
    assert (after == before).all() and (reward, over, info["illegal"]) == (0, False, True)


def test_the_order_of_the_draw_pile_is_not_observed():
    env = gymnasium.make("ClimbLab/Deck-v2").unwrapped
    _, info = env.reset(seed=1)
    before, _, _, _, info = env.step(int(info["action_mask"].argmax()))
    env.session.state.fight.draw.reverse()
    assert (env.step(int(info["action_mask"].argmin()))[0] == before).all()


class First(PolicyAgent):
    def act(self, observation, mask):
        return int(np.argmax(mask))


def test_a_policy_plays_as_an_agent_what_it_plays_in_the_environment():
    env = gymnasium.make("ClimbLab/Merge-v2")
    (_, info), over = env.reset(seed=5), False
    while not over:
        _, _, over, _, info = env.step(int(np.argmax(info["action_mask"])))
    assert api.play(api.new_run("merge", "5"), First).digest == info["replay"]["digest"]


@pytest.mark.parametrize("number", [0.1, -3, 2**29, 999_999_936, 1.1e9, -1.1e9, 10**30, -(10**60)])
@pytest.mark.parametrize("form", [list, iter, packed])
def test_an_observation_stays_within_its_space(form, number):
    spaces = Spaces(api.load_game("climb"))
    spaces.encoding.observe = lambda state: form([1, number])
    observation = spaces.observe(None)
    assert (
        observation.tolist() == [1, np.float32(max(-1e9, min(1e9, number)))] and observation.flags.writeable
    )
