"""The operations of a fight, which effects call. A `Battle` changes a step's private copy of the run."""

from climb.core.chance import Chance
from climb.games.deck.rules.damage import attack_damage
from climb.games.deck.rules.model import SKILLS, Card, Effect, Enemy, Moment, Relic, Status, reaction
from climb.games.deck.rules.state import PLAYER, Event, Fighter, State
from climb.games.deck.rules.statuses import WARD

MOST_DEPTH = 8
MOST_CARDS = 200
"""Under a design, how deep reactions may nest, and how large the discard pile may grow."""


class Battle:
    __slots__ = ("chance", "depth", "events", "fight", "player", "reactions", "run")

    def __init__(self, run: State, chance: Chance, events: list[Event]) -> None:
        assert run.fight is not None
        self.run = run
        self.fight = run.fight
        self.player = run.player
        self.chance = chance
        self.events = events
        self.depth = self.reactions = 0

    @property
    def over(self) -> bool:
        if self.player.hp > 0:
            for enemy in self.fight.enemies:
                if enemy.hp > 0:
                    return False
        return True

    def foes(self, fighter: Fighter) -> list[Fighter]:
        return self.fight.living if fighter is self.player else [self.player]

    def trigger(self, moment: Moment, owner: Fighter, other: Fighter) -> None:
        """Let the owner's statuses and relics react. `other` is who an aimed reaction hits."""
        if owner.statuses:
            for status, stacks in tuple(owner.statuses.items()):
                if status.when == moment and status.react and not self.over:
                    self._react((reaction(status, stacks),), owner, other)
                if status.fades == moment and status in owner.statuses:
                    self.shift(owner, status, -stacks if status.fades_whole else -1)
        if owner is self.player:
            for relic in self.run.relics:
                if relic.when == moment and not self.over:
                    self._react(relic.effects, owner, other, relic)

    def _react(
        self, effects: tuple[Effect, ...], owner: Fighter, other: Fighter, relic: Relic | None = None
    ) -> None:
        most = self.run.ruleset.most_reactions
        if most is not None and (self.reactions >= most or self.depth >= MOST_DEPTH):
            return
        if relic:
            self.events.append(Event("relic", PLAYER, 0, relic))
        self.reactions += 1
        self.depth += 1
        for effect in effects:
            effect.apply(self, owner, other)
        self.depth -= 1

    def alert(self, moment: Moment) -> None:
        """Let the enemies react to something that the player did."""
        for enemy in self.fight.enemies:
            if enemy.statuses and enemy.hp > 0:
                self.trigger(moment, enemy, self.player)

    # Fighters

    def attack(self, attacker: Fighter, target: Fighter, base: int) -> None:
        self.strike(attacker, target, attack_damage(self.run.ruleset, base, attacker, target))

    def strike(self, attacker: Fighter, target: Fighter, damage: int) -> None:
        """One hit of an attack whose damage is already worked out."""
        if attacker.hp > 0 and target.hp > 0:
            self.events.append(Event("strike", attacker.slot, damage, target.slot))
            self.hurt(target, damage)
            self.trigger("strike", attacker, target)
            self.trigger("struck", target, attacker)

    def hurt(self, target: Fighter, damage: int) -> None:
        """Damage that block absorbs."""
        if target.block and target.hp > 0:
            absorbed = min(target.block, damage)
            target.block -= absorbed
            damage -= absorbed
            self.events.append(Event("absorb", target.slot, absorbed))
        self.drain(target, damage)

    def drain(self, target: Fighter, amount: int) -> None:
        """Loss of HP, whatever the block."""
        amount = min(amount, target.hp)
        if amount <= 0:
            return
        target.hp -= amount
        self.events.append(Event("hurt", target.slot, amount))
        if target.hp == 0:
            self.events.append(Event("death", target.slot))
            if not self.over:
                for witness in (self.player, *self.fight.living):
                    self.trigger("death", witness, witness)

    def heal(self, target: Fighter, amount: int) -> None:
        amount = min(amount, target.max_hp - target.hp)
        if amount > 0 and target.hp > 0:
            target.hp += amount
            self.events.append(Event("heal", target.slot, amount))

    def guard(self, target: Fighter, amount: int) -> None:
        amount = min(amount, self.run.ruleset.most_stacks - target.block)
        if amount > 0 and target.hp > 0:
            target.block += amount
            self.events.append(Event("block", target.slot, amount))
            self.trigger("block", target, target)

    def give(self, target: Fighter, status: Status, amount: int) -> None:
        if target.hp <= 0 or not amount:
            return
        if status.harmful and WARD in target.statuses:
            self.events.append(Event("warded", target.slot))
            self.shift(target, WARD, -1)
        else:
            self.shift(target, status, amount)

    def shift(self, target: Fighter, status: Status, amount: int) -> None:
        before = target.statuses.get(status, 0)
        after = min(before + amount, self.run.ruleset.most_stacks)
        if after:
            target.statuses[status] = after
        else:
            del target.statuses[status]
        self.events.append(Event("status", target.slot, after - before, status))

    def spawn(self, enemy: Enemy, slot: int) -> None:
        hp = enemy.hp * self.fight.growth // 100
        fighter = Fighter(slot, hp, hp, 0, dict(enemy.statuses), enemy, move=-1)
        self.fight.enemies[slot : slot + 1] = [fighter]
        self.events.append(Event("spawn", slot, 0, fighter.copy()))

    # Cards

    def energise(self, amount: int) -> None:
        self.fight.energy += amount
        self.events.append(Event("energy", PLAYER, amount))

    def draw(self, count: int) -> None:
        fight, limit = self.fight, self.run.ruleset.hand_limit
        for _ in range(count):
            if len(fight.hand) >= limit or not (fight.draw or fight.discard):
                return
            recycled = not fight.draw
            if recycled:
                fight.draw, fight.discard, fight.shuffled = fight.discard, [], False
                self.events.append(Event("shuffle", PLAYER, len(fight.draw)))
            if not fight.shuffled:
                stream = self.chance.stream("shuffle", self.run.depth, fight.shuffles)
                fight.draw, fight.shuffled = stream.shuffled(fight.draw), True
                fight.shuffles += 1
            card = fight.draw.pop()
            fight.hand.append(card)
            self.events.append(Event("draw", PLAYER, 0, card))
            if recycled:
                self.trigger("shuffle", self.player, self.player)
                self.alert("foe_shuffle")

    def create(self, card: Card, in_hand: bool) -> None:
        """A new card for this fight only. It goes to the discard pile if the hand is full."""
        if self.run.ruleset.is_designed:
            card = self.run.ruleset.card.get(card.key, card)
            if len(self.fight.discard) + len(self.fight.draw) >= MOST_CARDS:
                return
        in_hand = in_hand and len(self.fight.hand) < self.run.ruleset.hand_limit
        (self.fight.hand if in_hand else self.fight.discard).append(card)
        self.events.append(Event("create" if in_hand else "litter", PLAYER, 0, card))

    def burn_leftmost(self) -> bool:
        """False if the hand is empty, as a reaction to an earlier burn can leave it."""
        if not self.fight.hand:
            return False
        card = self.fight.hand.pop(0)
        self.events.append(Event("lift", PLAYER, 0, card))
        self.burn(card)
        return True

    def burn(self, card: Card) -> None:
        self.fight.burnt.append(card)
        self.events.append(Event("burn", PLAYER, 0, card))
        self.trigger("burn", self.player, self.player)
        self.alert("foe_burn")

    def resolve(self, card: Card, target: Fighter) -> None:
        """A card's effects, then whatever reacts to its kind."""
        for effect in card.effects:
            if not self.over:
                effect.apply(self, self.player, target)
        if card.kind in SKILLS:
            for watcher in (self.player, *self.fight.living):
                self.trigger("skill", watcher, watcher)
        elif card.kind == "attack" or card.kind == "power":
            self.trigger(card.kind, self.player, target)
            if card.kind == "power":
                self.alert("foe_power")
