"""The general coach on published solitaire games, which tell it nothing but their rules.

python -m tests.benchmarks.solitaire GAME... [--seeds N] [--reviews N] [--jobs N]

Each game is copied into artifacts/solitaire and trained there by `climb train`. Results are kept, so the same
command goes on where it stopped. After a change to the coach or the learner, delete that folder.
"""

import argparse
import json
import os
import resource
import shutil
import subprocess
import sys
from pathlib import Path
from statistics import fmean, stdev

from climb import api
from climb.core.session import Session
from climb.lab.agents import decide, make_agent
from climb.lab.agents.advisors import advisor_of
from climb.lab.learn.contest import TRAINED, UNTRAINED, play_seed
from climb.registry import load_game
from tests.packages import installed

SOURCE, OUT = Path(__file__).parents[1] / "solitaire", Path("artifacts/solitaire").absolute()
GAMES = sorted(each.parent.name for each in SOURCE.glob("*/game.py"))


def install():
    for name in GAMES:
        shutil.copytree(SOURCE / name, OUT / name, dirs_exist_ok=True)
    for record in OUT.glob("*.dist-info"):
        shutil.rmtree(record)
    os.environ.update(installed(OUT, points="\n".join(f"{name} = {name}:SPEC" for name in GAMES)))
    sys.path.insert(0, str(OUT))


def keeper(file):
    kept = json.loads(file.read_text()) if file.exists() else {}

    def keep(key, find):
        if key not in kept:
            kept[key] = find()
            file.write_text(json.dumps(kept))
        return kept[key]

    return keep


def random_accuracy(game, number):
    session, agent = Session(game, f"solitaire-{number}"), make_agent("random", game)
    while session.outcome is None:
        session.apply(decide(agent, session))
    return api.review(session)["accuracy"]


def train(game, jobs):
    """Its minutes of CPU, the closing report's included."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime
    command = ["train", "--game", game.id, "--jobs", str(jobs), "--cache", str(OUT / "cache")]
    subprocess.run([sys.executable, "-m", "climb", *command], check=True)
    return (resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime - before) / 60


def interval(values):
    return f"{fmean(values):.1f} ± {2 * stdev(values) / len(values) ** 0.5:.1f}"


def measure(game, args):
    keep, seeds = keeper(OUT / f"{game.id}.json"), [f"solitaire-{number}" for number in range(args.seeds)]

    def accuracy(coach):
        found = [
            keep(f"{coach} review {n}", lambda n=n: random_accuracy(game, n)) for n in range(args.reviews)
        ]
        graded = [each for each in found if each is not None]
        print(
            f"  {coach}: a random run's accuracy is {fmean(graded):.0f}, at most {max(graded):.0f},", end=" "
        )
        print(f"in the {len(graded)} of {len(found)} that get one", flush=True)

    accuracy(UNTRAINED)
    print(f"  training took {keep('minutes', lambda: train(game, args.jobs)):.1f} minutes of CPU")
    advisor_of.cache_clear()
    print(f"  the coach is now a {type(advisor_of(game)).__name__}")
    accuracy(TRAINED)
    results = {
        player: [
            keep(f"{player} {seed}", lambda p=player, s=seed: tuple(play_seed(game, p, s))) for seed in seeds
        ]
        for player in ("random", "beam", UNTRAINED, TRAINED)
    }
    for player, ends in results.items():
        leads = [mine[1] - beam[1] for mine, beam in zip(ends, results["beam"], strict=True)]
        won, scores = sum(end[0] for end in ends), [end[1] for end in ends]
        print(
            f"  {player}: wins {won}, scores {interval(scores)}, against beam {interval(leads)}", flush=True
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("games", nargs="+", choices=GAMES)
    parser.add_argument("--seeds", type=int, default=40)
    parser.add_argument("--reviews", type=int, default=8)
    parser.add_argument("--jobs", type=int, default=2)
    args = parser.parse_args()
    install()
    for name in args.games:
        print(f"{name}, on {args.seeds} seeds (± is two standard errors)", flush=True)
        measure(load_game(name), args)


if __name__ == "__main__":
    main()
