"""Whether the offered level and the puzzle rating are right for simulated players of three strengths.

python -m tests.benchmarks.level GAME [--set NAME=VALUE]... [--players N] [--runs N]

Each player makes eight runs at the default dials. The offered dials are then played on fresh seeds.
No fit has used these habits or seeds.
"""

import argparse
from functools import cache
from statistics import fmean

from climb import api
from climb.cli.inputs import read_settings
from climb.core.difficulty import dials_that_act
from climb.core.session import restore
from climb.lab.agents.advisors import advisor_of
from climb.lab.practice.pupils import Habit, Pupil
from climb.lab.practice.puzzles import stock
from climb.lab.practice.ratings import rating_history
from climb.lab.practice.stream import next_puzzle
from climb.saves.practice import Practice, Try

PLAYERS = {"weak": Habit("greedy", 35), "middling": Habit("heuristic", 6), "strong": Habit("coach", 5)}
RUNS_BEFORE, PUZZLES = 8, 60


def play(game, habit, seed, params):
    run, pupil = api.new_run(game, seed, params), Pupil(game, habit)
    while run.legal and not advisor_of(game).stretch(run.state):
        run.apply(api.decide(pupil, run))
    return run


def puzzle_rating(game, habit):
    practice, pupil = Practice(), Pupil(game, habit)
    for number in range(PUZZLES):
        puzzle = next_puzzle(practice, stock(game.id), 0)
        run, moves, solved = restore(game, puzzle.replay), [], None
        start = run.state
        while solved is None:
            moves.append(api.decide(pupil, run))
            run.apply(moves[-1])
            solved = puzzle.verdict(game, start, run.state, moves)
        practice = practice.merged(Practice(tries=(Try(number, puzzle.id, solved, "", puzzle.rating),)))
    return rating_history(practice.tries)[-1]


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("game")
    parser.add_argument("--set", action="append", default=[])
    parser.add_argument("--players", type=int, default=3, help="of each strength")
    parser.add_argument("--runs", type=int, default=100, help="at each offered setting")
    args = parser.parse_args()
    game = api.load_game(args.game)
    params = read_settings(game, args.set)
    dial = dials_that_act(game, params)[0]

    @cache
    def win_rate(habit, setting):
        runs = (play(game, habit, f"fresh {number}", dict(setting)) for number in range(args.runs))
        return fmean((run.outcome or game.outcome_if_left(run.state)).won for run in runs)

    for name, habit in PLAYERS.items():
        print(f"{name}: puzzle rating {puzzle_rating(game, habit)}")
        near = 0
        for player in range(args.players):
            level = api.level(play(game, habit, f"player {player} {n}", params) for n in range(RUNS_BEFORE))
            offered, rate = level["params"], win_rate(habit, tuple(level["params"].items()))
            is_end = offered[dial.name] == dial.values[-(rate > 0.6)]
            near += is_end or abs(rate - 0.6) <= 0.15 + 1e-9
            stated = "{value:.0%} ({low:.0%} to {high:.0%})".format(**level["win_rate"])
            print(
                f"  {offered}: stated {stated}, won {rate:.0%}" + ", at the dial's end" * is_end, flush=True
            )
        print(f"  {near} of {args.players} within 15 points of 60%, or at the dial's end")


if __name__ == "__main__":
    main()
