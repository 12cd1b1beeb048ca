"""What Bank or Bust tells the balance experiments. It has no items, and both scenarios are solved."""

from climb.games.risk.game import State
from climb.lab.balance.trials import Trials


class RiskTrials(Trials[State]):
    player = "heuristic"  # it only shows where runs end
    is_solved = True  # on the trail only to a point or two, which thousands of runs would not better


TRIALS = RiskTrials
