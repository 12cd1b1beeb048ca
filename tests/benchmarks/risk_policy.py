"""How close the expedition's policy is to the best: `python -m tests.benchmarks.risk_policy [--runs N]`.

The reference is the same method on a grid three times as fine in each direction, with twice the sample
trails and turning points, and three legs to an outing. It judges every choice of the shipped policy along
real runs. The chance to win that those choices give up, summed over a run, is the shipped policy's loss.
"""

import argparse
import time
from statistics import fmean, stdev

from climb.core.session import Session
from climb.core.work import run_to_end
from climb.games.risk.ai.policy.best import best_action
from climb.games.risk.ai.policy.expedition import ExpeditionPolicy, Grain, expedition_policy
from climb.games.risk.ai.policy.moves import rate_moves
from climb.games.risk.ai.policy.outings import Reach
from climb.games.risk.game import RATE
from climb.registry import load_game

FINE = Grain(
    ticks=20,
    columns=150,
    trails=50,
    risk_step=600,
    live=Reach(legs=3, stride=30, exact=True),
)


def measure(rate, runs):
    game = load_game("risk")
    started = time.process_time()
    shipped = expedition_policy(game.expedition, RATE.units(rate))
    list(shipped.solve())
    solving = time.process_time() - started
    reference = ExpeditionPolicy(game.expedition, RATE.units(rate), FINE)
    losses = []
    for index in range(runs):
        session, loss = Session(game, f"bench-{index + 1}", {"rate": rate}), 0.0
        while session.outcome is None:
            state = session.state
            action = run_to_end(best_action(state))
            if not state.recovering:
                rated = run_to_end(rate_moves(reference, state, list({*session.legal, action})))
                loss += rated[0][1].chance - dict(rated)[action].chance
            session.apply(action)
        losses.append(100 * loss)
    print(
        f"rate {rate}: solved in {solving:.2f} s; promises {shipped.fresh_chance(0, 0):.1%}, "
        f"the reference {reference.fresh_chance(0, 0):.1%}; gives up {fmean(losses):.2f} points a run "
        f"(± {1.96 * stdev(losses) / runs**0.5:.2f})",
        flush=True,
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=10)
    parser.add_argument("--rates", type=RATE.parse, nargs="+", default=[0.01, 0.03])
    arguments = parser.parse_args()
    for value in arguments.rates:
        measure(value, arguments.runs)
