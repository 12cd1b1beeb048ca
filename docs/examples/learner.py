"""Trains a small network on Three-Card Climb by evolution, with NumPy alone, and benchmarks it."""

import gymnasium
import numpy as np

from climb import api
from climb.gym import PolicyAgent

PARAMS = {"slope": 2.0}
HIDDEN, POPULATION, ELITE, EPISODES, GENERATIONS = 6, 40, 8, 24, 10
SIZE = 10 * HIDDEN + HIDDEN + 4


def decide(weights, observation, mask):
    """Scores each card with the same network, which sees the card and the climber."""
    if mask[4]:
        return 4  # `next`
    cards = observation[10:].reshape(4, 4) / (4, 4, 12, 10)
    climber = np.array([observation[0] / 6 - 1, *(observation[2:6] / (15, 15, 10, 15) - 1), 1])
    hidden = np.tanh(np.hstack([cards, np.tile(climber, (4, 1))]) @ weights[: 10 * HIDDEN].reshape(10, -1))
    scores = hidden @ weights[10 * HIDDEN : -4] + cards @ weights[-4:]
    return int(np.where(mask[:4], scores, -np.inf).argmax())


def fitness(env, weights, seeds):
    total = 0
    for seed in seeds:
        (observation, info), over = env.reset(seed=int(seed)), False
        while not over:
            observation, _, over, _, info = env.step(decide(weights, observation, info["action_mask"]))
        total += info["score"]
    return total


def train(generations=GENERATIONS):
    env, random = gymnasium.make("ClimbLab/Climb-v1", params=PARAMS), np.random.default_rng(0)
    mean, spread = np.zeros(SIZE), np.ones(SIZE)
    for _ in range(generations):
        population, seeds = (
            random.normal(mean, spread, (POPULATION, SIZE)),
            random.integers(10**9, size=EPISODES),
        )
        elite = population[np.argsort([fitness(env, weights, seeds) for weights in population])[-ELITE:]]
        mean, spread = elite.mean(axis=0), elite.std(axis=0) + 0.05
    return mean


def main():
    weights = train()

    class Learner(PolicyAgent):
        def act(self, observation, mask):
            return decide(weights, observation, mask)

    summary = api.benchmark("climb", ["random", Learner], runs=1000, params=PARAMS, quiet=True)
    for name, agent in summary["agents"].items():
        print(f"{name} wins {agent['win_rate']['value']:.1%}")


if __name__ == "__main__":
    main()
