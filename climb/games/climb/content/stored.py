"""The solver's stored answers. It is apart from the solver so that both can be fetched at once."""

from climb.games.climb.content.v1 import STANDARD
from climb.games.climb.content.v1.odds_table import STANDARD_ODDS
from climb.games.climb.rules.engine import State
from climb.games.climb.rules.odds import Odds

LAST_ROUND = 6
"""A table holds every living player that can stand before the deal of rounds 1 to this."""


def table_name(slope: int) -> str:
    return f"slope{slope:02}"


def packs_for(state: State) -> list[str]:
    """What a browser should load before it asks the solver about this state."""
    is_stored = state.ruleset == STANDARD and state.round <= LAST_ROUND
    return [f"data.climb.{table_name(state.slope)}"] if is_stored else []


def standard_odds(slope: int, hand_size: int) -> Odds:
    """A whole run's. `slope` is in tenths."""
    return Odds(*STANDARD_ODDS[slope, hand_size])
