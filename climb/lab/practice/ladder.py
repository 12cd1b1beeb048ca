"""The hardest settings that a player has won without help."""

from typing import Any, NamedTuple

from climb.core.difficulty import dials_that_act
from climb.core.errors import Refusal
from climb.core.game import Game
from climb.core.options import Dial, Params
from climb.saves.practice import Practice

_MOST_LADDERS = 8


class Ladder(NamedTuple):
    others: Params
    """The options that are not the default, such as the hero."""
    dial: Dial
    best: float | None


def ladders(game: Game[Any], practice: Practice) -> list[Ladder]:
    """One for each hero or scenario, and one for each other choice of options that was won lately."""
    by, won = game.ladder_by, [each for each in practice.in_order if each.won and not each.helped]
    settings: list[Params] = [{} if v == by.default else {by.name: v} for v in by.values] if by else [{}]
    for result in reversed(won):
        settings += [result.others] * (result.others not in settings)
    found = []
    for others in settings[:_MOST_LADDERS]:
        try:
            dials = dials_that_act(game, others)
        except Refusal:  # an option of other rules
            continue
        values = [each.value for each in won if each.others == others]
        found += [Ladder(others, dial, max(values, default=None)) for dial in dials[:1]]
    return found
