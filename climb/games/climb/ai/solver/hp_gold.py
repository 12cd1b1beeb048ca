"""HP and gold as one number.

Camp spends gold as soon as HP is missing, so a player below the cap holds less than one lot's price. All that
matters is therefore the *reserve* (HP plus the HP that whole lots of gold will buy) and the *change* (the
gold left over). A purse is reserve × STRIDE + change, so a round adds a constant, and `Camp`
settles it.
"""

from climb.games.climb.rules.ruleset import Player, Ruleset

STRIDE = 1009
"""More than the change plus the most gold that any rules file lets a round bring."""
DEAD = 0


def purse_of(ruleset: Ruleset, player: Player) -> int:
    if player.hp <= 0:
        return DEAD
    lots, change = divmod(player.gold, ruleset.lot_price)
    return (player.hp + lots * ruleset.lot_hp) * STRIDE + change


class Camp(dict[int, int]):
    """The purse after camp, by the purse after the fight. Fills itself, since a look-up beats a call."""

    def __init__(self, ruleset: Ruleset) -> None:
        self._cap, self._price, self._heal = ruleset.max_hp, ruleset.lot_price, ruleset.lot_hp

    def __missing__(self, purse: int) -> int:
        reserve, gold = divmod(purse, STRIDE)
        lots, change = divmod(gold, self._price)
        reserve += lots * self._heal
        if reserve > self._cap:
            reserve -= (reserve - self._cap) % self._heal  # the part of a lot that the cap wastes
        self[purse] = settled = reserve * STRIDE + change if reserve > 0 else DEAD
        return settled

    def before(self, needs: list[int]) -> list[int]:
        """Camp in reverse: by gold, up to two lots, the least reserve that ends at `needs` or above."""
        cap, heal = self._cap, self._heal
        unwasted = [need + (cap - need) % heal if need > cap else need for need in needs]
        return unwasted + [need - heal for need in unwasted]
