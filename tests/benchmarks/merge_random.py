"""How fast Merge Catalyst plays at random: `python -m tests.benchmarks.merge_random`.

Only slides count as moves. The CPU time also covers each run's set-up, its shopping and the session's checks.
"""

import random
import time
from statistics import median

from climb.core.session import Session
from climb.registry import load_game

BATCHES, RUNS = 21, 300


def moves_a_second(game, batch):
    choose, moves, started = random.Random(batch).choice, 0, time.process_time()
    for number in range(RUNS):
        session = Session(game, f"speed {batch} {number}")
        while legal := session.legal:
            session.apply(choose(legal))
        moves += session.state.moves
    return moves / (time.process_time() - started)


if __name__ == "__main__":
    rates = [moves_a_second(load_game("merge"), batch) for batch in range(BATCHES)]
    print(f"{median(rates):,.0f} moves a second (batches from {min(rates):,.0f} to {max(rates):,.0f})")
