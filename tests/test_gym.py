"""The Gymnasium environments."""

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

from climb import api
from climb.core.replay import Replay
from climb.core.session import restore
from climb.gym import ENVIRONMENTS, PolicyAgent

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
        assert restore(env.game, Replay.from_json(info["replay"])).outcome.won == reward
    assert env.render().shape == (585, 390, 3) and env.render().std() > 10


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
