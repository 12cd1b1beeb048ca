"""Stored chances under best play for the early rounds of the standard rules, one file a slope.

Late rounds are solved in milliseconds and early ones are few, so storing the early ones makes every answer
quick. A file is zlib over 32-bit columns: the gaps between sorted keys, then the chances for each hand size.
Each column is split into its four byte planes, which compress far better than whole numbers.
"""

import zlib
from array import array
from bisect import bisect_left
from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import accumulate, pairwise
from pathlib import Path
from struct import pack, unpack

from climb.games.climb.ai.solver.hp_gold import purse_of
from climb.games.climb.content.stored import LAST_ROUND, table_name
from climb.games.climb.content.v1 import STANDARD
from climb.games.climb.game import HAND_SIZES
from climb.games.climb.rules.ruleset import Player, Ruleset

FOLDER = Path(__file__).parents[2] / "data"
ONE = 2**24 - 1
"""Chances are stored as whole multiples of 1 / ONE."""


def path_of(slope: int) -> Path:
    return FOLDER / f"{table_name(slope)}.bin"


def key_of(round_: int, player: Player) -> int:
    return (round_ << 12 | player.atk << 6 | player.defence) << 16 | purse_of(STANDARD, player)


def _quantise(chance: float) -> int:
    """Keeps 0 and 1 for certainties."""
    return round(chance * ONE) if chance in (0.0, 1.0) else min(max(round(chance * ONE), 1), ONE - 1)


def encode(rows: Mapping[int, Sequence[float]]) -> bytes:
    """A table's file, from the chances at each hand size by key."""
    keys = sorted(rows)
    columns = [[key - previous for previous, key in pairwise([0, *keys])]]
    columns += [[_quantise(rows[key][index]) for key in keys] for index in range(len(HAND_SIZES))]
    packed = [pack(f"<{len(keys)}I", *column) for column in columns]
    return zlib.compress(b"".join(column[plane::4] for column in packed for plane in range(4)), 9)


class OddsTable:
    def __init__(self, content: bytes) -> None:
        planes = zlib.decompress(content)
        count = len(planes) // (4 * (1 + len(HAND_SIZES)))
        columns = []
        for start in range(0, len(planes), 4 * count):
            column = bytearray(4 * count)
            for plane in range(4):
                column[plane::4] = planes[start + plane * count : start + (plane + 1) * count]
            columns.append(array("I", unpack(f"<{count}I", column)))
        self.keys = array("I", accumulate(columns[0]))
        self.columns = dict(zip(HAND_SIZES, columns[1:], strict=True))

    def chance(self, hand_size: int, round_: int, player: Player) -> float | None:
        """None for a position that only a change of slope can reach."""
        if player.hp <= 0:
            return 0.0
        key = key_of(round_, player)
        index = bisect_left(self.keys, key)
        if index == len(self.keys) or self.keys[index] != key:
            return None
        return float(self.columns[hand_size][index] / ONE)


@lru_cache(maxsize=4)
def _read(slope: int) -> OddsTable:
    return OddsTable(path_of(slope).read_bytes())


def look_up(
    ruleset: Ruleset, slope: int, hand_size: int, round_: int, players: Sequence[Player]
) -> list[float] | None:
    """The players' chances, if a table that is at hand holds them all."""
    if ruleset != STANDARD or round_ > LAST_ROUND:
        return None
    try:
        table = _read(slope)
    except (OSError, zlib.error):  # not fetched: solving takes longer but gives the same answer
        return None
    found = [chance for each in players if (chance := table.chance(hand_size, round_, each)) is not None]
    return found if len(found) == len(players) else None
