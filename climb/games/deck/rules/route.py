"""The map: floors of rooms, joined by paths that never cross and never end early."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from climb.core.chance import Stream
from climb.games.deck.rules.ruleset import Ruleset


class Room(NamedTuple):
    kind: str
    exits: tuple[int, ...]


Route = tuple[tuple[Room, ...], ...]


def draw_route(ruleset: Ruleset, stream: Stream) -> Route:
    floors = ruleset.floors
    widths = [1 if "boss" in weights else stream.between(*ruleset.rooms_a_floor) for weights in floors]
    route = []
    for weights, width, above in zip(floors, widths, [*widths[1:], 0], strict=True):
        kinds = _kinds(weights, ruleset.once_a_floor, width, stream)
        route.append(tuple(map(Room, kinds, _exits(width, above, stream))))
    return tuple(route)


def _kinds(weights: Mapping[str, int], once: Sequence[str], width: int, stream: Stream) -> list[str]:
    if len(weights) == 1:
        return [*weights] * width
    names, left = list(weights), list(weights.values())
    kinds = []
    for _ in range(width):
        index = stream.weighted(left)
        kinds.append(names[index])
        if names[index] in once:
            left[index] = 0
    return kinds


def _exits(width: int, above: int, stream: Stream) -> list[tuple[int, ...]]:
    """Walk both floors from left to right, joining the two rooms at hand, so that no paths cross."""
    if not above:
        return [()] * width
    exits: list[tuple[int, ...]] = [(0,)]
    upper = 0
    while len(exits) < width or upper < above - 1:
        # Whichever floor lags behind moves on, which keeps paths short.
        lead = (2 * len(exits) - 1) * above - (2 * upper + 1) * width
        if len(exits) == width or (upper < above - 1 and (lead > 0 or (lead == 0 and stream.below(2)))):
            upper += 1
            exits[-1] += (upper,)
        else:
            exits.append((upper,))
    return exits
