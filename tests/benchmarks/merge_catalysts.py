"""What each Merge Catalyst catalyst is worth, by experiment: `python -m tests.benchmarks.merge_catalysts`.

Each run is dealt a random rack and can get no other catalyst, so no agent's taste colours the result.
A regression then gives how much higher the targets are that a run reaches with each catalyst and synergy.
"""

import argparse
import math

import numpy as np

from climb.agents import decide, make_agent
from climb.core.chance import Chance
from climb.core.session import Session
from climb.games.merge.rules.market import grant
from climb.games.merge.rules.schedule import ramp, upcoming
from climb.registry import load_game


def deal(ruleset, index):
    """Three to six catalysts. Every other rack holds a synergy, since few would by luck."""
    luck = Chance(index).stream("rack")
    pair = luck.choice(list(ruleset.synergies.values())).pair if index % 2 else ()
    return list(dict.fromkeys([*pair, *luck.shuffled(ruleset.catalysts)]))[: luck.between(3, 6)]


def play(game, agent, index):
    """The run's catalysts and synergies, and the logarithm of the pace at which it failed."""
    session = Session(game, f"rack {index}")
    run = session.state
    for name in deal(game.ruleset, index):
        grant(run, name)
    run.pool = run.locked = ()
    run.phase = upcoming(run)
    run.steps = run.phase.steps
    while session.legal:
        session.apply(decide(agent, session))
    end = session.state
    pace = math.log(ramp(game.ruleset, end.cleared)) + end.cleared / game.ruleset.phases * math.log(
        1 + end.growth / 100
    )
    return {*run.build.catalysts, *run.build.synergies}, pace


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=3000)
    parser.add_argument("--agent", default="heuristic")
    args = parser.parse_args()
    game = load_game("merge")
    ruleset, agent = game.ruleset, make_agent(args.agent, game)
    names = [*ruleset.catalysts, *ruleset.synergies]
    racks, paces = zip(*(play(game, agent, index) for index in range(args.runs)), strict=True)
    design = np.array([[name in rack for name in names] + [True] for rack in racks], dtype=float)
    effects, *_ = np.linalg.lstsq(design, paces, rcond=None)
    errors = np.sqrt(np.var(paces - design @ effects) * np.diag(np.linalg.pinv(design.T @ design)))
    for name, effect, error in sorted(zip(names, effects, errors, strict=False), key=lambda row: -row[1]):
        kind = ruleset.rarity.get(name, "synergy")
        print(f"{name:16} {kind:8} {math.expm1(effect):+5.0%} ± {1.96 * error:.0%}")


if __name__ == "__main__":
    main()
