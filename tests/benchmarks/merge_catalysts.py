"""What each Merge Catalyst catalyst is worth, by experiment: `python -m tests.benchmarks.merge_catalysts`.

`heuristic` plays dealt racks, under each protocol in turn, on seeds that no fit has used. A regression then
gives how much higher the targets are that a run can meet with each catalyst and synergy.
"""

import argparse
import math
from statistics import median

import numpy as np

from climb.games.merge.ai.racks import play_rack
from climb.registry import load_game


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=3000)
    parser.add_argument("--rules-version", type=int, help="by default the newest")
    args = parser.parse_args()
    game = load_game("merge", args.rules_version)
    ruleset = game.ruleset
    needs = {name: {name} for name in ruleset.catalysts}
    needs |= {name: {*synergy.pair} for name, synergy in ruleset.synergies.items()}
    trials = [play_rack(game, "worth", index) for index in range(args.runs)]
    rows = [
        [needed <= {*trial.rack} for needed in needs.values()]
        + [trial.protocol == name for name in ruleset.protocols]
        for trial in trials
    ]
    design, levels = np.array(rows, float), np.array([trial.level for trial in trials])
    effects, *_ = np.linalg.lstsq(design, levels, rcond=None)
    errors = np.sqrt(np.var(levels - design @ effects) * np.diag(np.linalg.pinv(design.T @ design)))
    found = {
        name: (math.expm1(effect), error) for name, effect, error in zip(needs, effects, errors, strict=False)
    }
    for kind in (*ruleset.prices, "synergy"):
        group = {name: each for name, each in found.items() if ruleset.rarity.get(name, "synergy") == kind}
        print(f"{kind}: median {median(worth for worth, _ in group.values()):+.0%}")
        for name, (worth, error) in sorted(group.items(), key=lambda entry: -entry[1][0]):
            print(f"  {name:16} {worth:+5.0%} ± {1.96 * error:.0%}")
    print(
        {
            name: round(math.exp(level), 2)
            for name, level in zip(ruleset.protocols, effects[len(needs) :], strict=True)
        }
    )


if __name__ == "__main__":
    main()
