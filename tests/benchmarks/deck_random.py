"""Deck Climb under random play: its speed, and its invariants over many runs.

python -m tests.benchmarks.deck_random [RUNS]
"""

import sys
import time

from climb.core.chance import Chance
from climb.core.session import Session
from tests.games.deck.invariants import play_checked
from tests.games.deck.scenes import GAME


def actions_a_second(runs):
    """Through the session, with the legality check and the set-up of each run, in CPU time."""
    choices, actions, started = Chance("speed").stream("choices"), 0, time.process_time()
    for number in range(runs):
        session = Session(GAME, f"speed {number}", {"hero": ("amber", "jade")[number % 2]})
        while legal := session.legal:
            session.apply(choices.choice(legal))
        actions += len(session.actions)
    return actions / (time.process_time() - started)


if __name__ == "__main__":
    runs = int(sys.argv[1]) if len(sys.argv) > 1 else 10_000
    print(f"{actions_a_second(2000):,.0f} actions a second", flush=True)
    at_boss = sum(play_checked(f"soak {number}").floor == 12 for number in range(runs))
    print(f"{runs:,} random runs ended with every invariant intact; {at_boss:,} reached the boss")
