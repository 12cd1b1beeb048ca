"""The operations of a run between fights. A `Visit` changes a step's private copy of the run."""

from collections.abc import Sequence

from climb.core.chance import Chance, Stream
from climb.games.deck.rules.model import COLOURLESS, Card, Item, Potion, Relic
from climb.games.deck.rules.ruleset import REWARD_RARITIES
from climb.games.deck.rules.state import PLAYER, Event, State


def rarity_odds(run: State) -> tuple[int, int, int]:
    """Percent for common, uncommon and rare. The harder the fight, the better the reward."""
    ruleset = run.ruleset
    bonus = (run.growth(run.floor) - 100) // ruleset.odds_step
    bonus += ruleset.elite_odds * (run.room.kind == "elite")
    rare = min(100, ruleset.rare_odds + bonus)
    uncommon = min(100 - rare, ruleset.uncommon_odds + bonus)
    return 100 - uncommon - rare, uncommon, rare


def rest_heal(run: State) -> int:
    """The HP that resting now would bring."""
    player = run.player
    heal = player.max_hp * run.ruleset.rest_heal // 100 + run.perk("rest_heal")
    return max(0, min(heal, player.max_hp - player.hp))


def free_slots(run: State) -> int:
    return run.ruleset.potion_slots - len(run.potions)


def upgradable(run: State) -> list[int]:
    return [index for index, card in enumerate(run.deck) if card.upgrade]


def removable(run: State) -> range:
    return range(len(run.deck) if len(run.deck) > run.ruleset.smallest_deck else 0)


def relics_left(run: State, boss: bool = False) -> list[Relic]:
    """The ordinary relics, or the boss relics, that this run can still find."""
    starting = [hero.relic for hero in run.ruleset.heroes]
    return [
        relic
        for relic in run.ruleset.relics
        if relic not in run.relics
        and relic.id not in starting
        and (relic.drawback is not None) == boss
        and (run.all_colours or relic.colour in (COLOURLESS, run.hero.id))
    ]


class Visit:
    __slots__ = ("chance", "events", "run")

    def __init__(self, run: State, chance: Chance, events: list[Event]) -> None:
        self.run = run
        self.chance = chance
        self.events = events

    def stream(self, name: str) -> Stream:
        """This floor's luck for one purpose."""
        return self.chance.stream(name, self.run.depth)

    def shift_hp(self, amount: int) -> None:
        player = self.run.player
        amount = min(amount, player.max_hp - player.hp)
        if amount:
            player.hp += amount
            self.events.append(Event("heal" if amount > 0 else "hurt", PLAYER, abs(amount)))

    def shift_gold(self, amount: int) -> None:
        self.run.gold += amount
        self.events.append(Event("gold", PLAYER, amount))

    def gain(self, item: Item) -> None:
        run = self.run
        if isinstance(item, Card):
            run.deck += (item,)
            self.events.append(Event("gain_card", PLAYER, 0, item))
            return
        if isinstance(item, Potion):
            run.potions += (item,)
            self.events.append(Event("gain_potion", PLAYER, 0, item))
            return
        self.events.append(Event("gain_relic", PLAYER, 0, item))
        for part in filter(None, (item, item.extra, item.drawback)):
            run.relics += (part,)
            for change in part.changes if part.when == "pickup" else ():
                change.apply(self)

    def upgrade(self, index: int) -> None:
        deck = self.run.deck
        better = deck[index].upgrade
        assert better is not None
        self.run.deck = (*deck[:index], better, *deck[index + 1 :])
        self.events.append(Event("upgrade", PLAYER, index, better))

    def remove(self, index: int) -> None:
        deck = self.run.deck
        self.run.deck = deck[:index] + deck[index + 1 :]
        self.events.append(Event("remove", PLAYER, index, deck[index]))

    def draw_cards(self, rarities: Sequence[str], stream: Stream) -> list[Card]:
        """Different cards, one of each given rarity."""
        run = self.run
        cards: list[Card] = []
        for rarity in rarities:
            pool = run.ruleset.pool(None if run.all_colours else run.hero.id, rarity)
            if fresh := [card for card in pool if card not in cards]:
                cards.append(stream.choice(fresh))
        return cards

    def draw_rarities(self, count: int) -> list[str]:
        stream, odds = self.stream("rarity"), rarity_odds(self.run)
        return [REWARD_RARITIES[stream.weighted(odds)] for _ in range(count)]

    def draw_relics(self, count: int, boss: bool = False) -> list[Relic]:
        return self.stream("relic").shuffled(relics_left(self.run, boss))[:count]

    def draw_potions(self, count: int, purpose: str) -> list[Potion]:
        return self.stream(f"potions {purpose}").shuffled(self.run.ruleset.potions)[:count]
