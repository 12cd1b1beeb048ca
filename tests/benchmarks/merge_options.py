"""How Merge Catalyst's start options change its difficulty: `python -m tests.benchmarks.merge_options`."""

import argparse
from statistics import mean

from climb.api import new_run, play
from climb.registry import load_game


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=200)
    parser.add_argument("--agent", default="heuristic")
    args = parser.parse_args()
    ruleset = load_game("merge").ruleset
    settings = [
        *({"protocol": name} for name in ruleset.protocols),
        *({"ascension": level} for level in range(1, len(ruleset.ascension) + 1)),
        *({"challenge": name} for name, effects in ruleset.challenges.items() if effects),
        {"unlocked": [*ruleset.catalysts, *ruleset.signals]},
    ]
    print(f"{'':28} round 1  phases")
    for params in settings:
        sessions = [new_run("merge", f"bench-{number}", params) for number in range(1, args.runs + 1)]
        for session in sessions:
            play(session, args.agent)
        ((name, value),) = params.items()
        rate = mean(session.outcome.won for session in sessions)
        phases = mean(session.state.cleared for session in sessions)
        print(
            f"{name + ' ' + ('all' if name == 'unlocked' else str(value)):28} {rate:7.0%} {phases:7.1f}",
            flush=True,
        )


if __name__ == "__main__":
    main()
