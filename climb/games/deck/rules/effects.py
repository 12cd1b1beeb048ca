"""The reusable effects that cards, moves, statuses and relics are made of."""

from dataclasses import dataclass, replace

from climb.games.deck.rules.battle import Battle
from climb.games.deck.rules.damage import attack_damage
from climb.games.deck.rules.measures import read
from climb.games.deck.rules.model import Card, Effect, Measure, Phrase, Status
from climb.games.deck.rules.state import MOST_ENEMIES, PLAYER, Event, Fighter
from climb.games.deck.rules.statuses import POISE, PRIMED


def status_name(status: Status) -> Phrase:
    return Phrase(f"status.{status.id}.name", {"status": status})


def card_name(card: Card) -> Phrase:
    return Phrase(f"card.{card.key}", {"card": card})


class Sized(Effect):
    """A dataclass with a number, `amount`."""

    amount: int

    def times(self, factor: int) -> Effect:
        return replace(self, amount=self.amount * factor)  # type: ignore[type-var]


class Wrapper(Effect):
    """A dataclass that decides whether, or how often, its `effect` happens."""

    effect: Effect

    def times(self, factor: int) -> Effect:
        return replace(self, effect=self.effect.times(factor))  # type: ignore[type-var]

    @property
    def aimed(self) -> bool:
        return self.effect.aimed

    @property
    def repeats(self) -> bool:
        return self.effect.repeats


@dataclass(frozen=True)
class Scaled(Sized):
    """An effect of size `amount`, or `amount` for each thing that `per` counts, on top of `base`."""

    amount: int
    per: Measure | None = None
    base: int = 0

    def size(self, battle: Battle, target: Fighter) -> int:
        return self.amount if self.per is None else self.base + self.amount * read(self.per, battle, target)

    def _phrase(self, key: str, **values: object) -> Phrase:
        if self.per is None:
            return Phrase(key, {"n": self.amount, **values})
        per = Phrase(f"per.{self.per.id}")
        return Phrase(
            f"{key}_{'plus' if self.base else 'per'}", {"n": self.amount, "base": self.base, "per": per}
        )


@dataclass(frozen=True)
class Damage(Scaled):
    """An attack, which goes through the damage pipeline."""

    hits: int = 1
    everyone: bool = False

    def apply(self, battle: Battle, actor: Fighter, target: Fighter) -> None:
        for _ in range(self.hits):
            for foe in battle.foes(actor) if self.everyone else (target,):
                self.hit(battle, actor, foe)

    def hit(self, battle: Battle, actor: Fighter, foe: Fighter) -> None:
        battle.attack(actor, foe, self.size(battle, foe))

    def phrase(self) -> Phrase:
        key = "effect.damage" + "_all" * self.everyone + "_hits" * (self.hits > 1)
        return self._phrase(key, hits=self.hits)

    @property
    def aimed(self) -> bool:
        return not self.everyone


@dataclass(frozen=True)
class Block(Scaled):
    def size(self, battle: Battle, target: Fighter) -> int:
        return super().size(battle, target) + battle.player.statuses.get(POISE, 0)

    def apply(self, battle: Battle, actor: Fighter, target: Fighter) -> None:
        battle.guard(actor, self.size(battle, target))

    def phrase(self) -> Phrase:
        return self._phrase("effect.block")

    @property
    def aimed(self) -> bool:
        return self.per is not None and self.per.of_target


class PotionDamage(Damage):
    """Primed is for attack cards, so a potion neither gains from it nor uses it up."""

    def hit(self, battle: Battle, actor: Fighter, foe: Fighter) -> None:
        unprimed = actor.copy()
        unprimed.statuses.pop(PRIMED, None)
        battle.strike(actor, foe, attack_damage(battle.run.ruleset, self.size(battle, foe), unprimed, foe))


class PotionBlock(Block):
    """Poise adds only to Block from cards."""

    def size(self, battle: Battle, target: Fighter) -> int:
        return Scaled.size(self, battle, target)


@dataclass(frozen=True)
class Simple(Sized):
    """An effect with one number, whose words are found by the name of its class."""

    amount: int

    def phrase(self) -> Phrase:
        return Phrase(f"effect.{type(self).__name__.lower()}", {"n": self.amount, "count": self.amount})


class Shield(Simple):
    """Block that does not come from a card, so poise leaves it alone."""

    def apply(self, battle: Battle, actor: Fighter, target: Fighter) -> None:
        battle.guard(actor, self.amount)


class Draw(Simple):
    def apply(self, battle: Battle, actor: Fighter, target: Fighter) -> None:
        battle.draw(self.amount)


class Energy(Simple):
    def apply(self, battle: Battle, actor: Fighter, target: Fighter) -> None:
        battle.energise(self.amount)


class Heal(Simple):
    def apply(self, battle: Battle, actor: Fighter, target: Fighter) -> None:
        battle.heal(actor, self.amount)


class Bleed(Simple):
    """The actor loses HP, whatever its block."""

    def apply(self, battle: Battle, actor: Fighter, target: Fighter) -> None:
        battle.drain(actor, self.amount)
        battle.trigger("bleed", actor, actor)


class Sting(Simple):
    """Damage that is not an attack: only block changes it, and nothing reacts to it."""

    def apply(self, battle: Battle, actor: Fighter, target: Fighter) -> None:
        battle.hurt(target, self.amount)

    @property
    def aimed(self) -> bool:
        return True


class Blast(Simple):
    """`Sting` for every foe."""

    def apply(self, battle: Battle, actor: Fighter, target: Fighter) -> None:
        for foe in battle.foes(actor):
            battle.hurt(foe, self.amount)


class Repeat(Simple):
    """The last card again, for free."""

    def apply(self, battle: Battle, actor: Fighter, target: Fighter) -> None:
        if battle.fight.last is not None:
            for _ in range(self.amount):
                battle.resolve(battle.fight.last, target)

    @property
    def repeats(self) -> bool:
        return True


class Scrap(Simple):
    """Burn the leftmost cards of the hand. The order of play decides which those are."""

    def apply(self, battle: Battle, actor: Fighter, target: Fighter) -> None:
        for _ in range(min(self.amount, len(battle.fight.hand))):
            battle.burn_leftmost()


class Rally(Simple):
    """An enemy heals every enemy."""

    def apply(self, battle: Battle, actor: Fighter, target: Fighter) -> None:
        for ally in battle.fight.living:
            battle.heal(ally, self.amount)


class Steal(Simple):
    def apply(self, battle: Battle, actor: Fighter, target: Fighter) -> None:
        taken = min(self.amount, battle.run.gold)
        battle.run.gold -= taken
        battle.events.append(Event("gold", PLAYER, -taken))


class Wound(Simple):
    """The target loses HP, whatever its block."""

    def apply(self, battle: Battle, actor: Fighter, target: Fighter) -> None:
        battle.drain(target, self.amount)

    @property
    def aimed(self) -> bool:
        return True


@dataclass(frozen=True)
class Shatter(Effect):
    """The target loses all its block."""

    def apply(self, battle: Battle, actor: Fighter, target: Fighter) -> None:
        if target.block:
            battle.events.append(Event("expire", target.slot, target.block))
            target.block = 0

    def phrase(self) -> Phrase:
        return Phrase("effect.shatter")

    @property
    def aimed(self) -> bool:
        return True


@dataclass(frozen=True)
class Cleanse(Effect):
    """The actor loses every harmful status."""

    def apply(self, battle: Battle, actor: Fighter, target: Fighter) -> None:
        for status, stacks in tuple(actor.statuses.items()):
            if status.harmful:
                battle.shift(actor, status, -stacks)

    def phrase(self) -> Phrase:
        return Phrase("effect.cleanse")


@dataclass(frozen=True)
class Lose(Effect):
    """The actor loses all of a status."""

    status: Status

    def apply(self, battle: Battle, actor: Fighter, target: Fighter) -> None:
        if self.status in actor.statuses:
            battle.shift(actor, self.status, -actor.statuses[self.status])

    def phrase(self) -> Phrase:
        return Phrase("effect.lose", {"status": status_name(self.status)})


@dataclass(frozen=True)
class Dispel(Effect):
    """The target loses half of a status, rounded up."""

    status: Status

    def apply(self, battle: Battle, actor: Fighter, target: Fighter) -> None:
        if target.statuses.get(self.status, 0) > 0:
            battle.shift(target, self.status, -target.statuses[self.status] // 2)

    def phrase(self) -> Phrase:
        return Phrase("effect.dispel", {"status": status_name(self.status)})

    @property
    def aimed(self) -> bool:
        return True


class Leave(Effect):
    """An enemy is out of the fight without being beaten."""

    def apply(self, battle: Battle, actor: Fighter, target: Fighter) -> None:
        actor.hp = 0
        battle.events.append(Event("leave", actor.slot))

    def phrase(self) -> Phrase:
        return Phrase("effect.leave")


@dataclass(frozen=True)
class Gain(Sized):
    status: Status
    amount: int
    everyone: bool = False
    """For enemies: the whole group gains it."""

    def apply(self, battle: Battle, actor: Fighter, target: Fighter) -> None:
        for ally in battle.fight.living if self.everyone else (actor,):
            battle.give(ally, self.status, self.amount)

    def phrase(self) -> Phrase:
        key = "effect.gain" + "_all" * self.everyone
        return Phrase(key, {"n": self.amount, "status": status_name(self.status)})


@dataclass(frozen=True)
class Inflict(Sized):
    status: Status
    amount: int
    everyone: bool = False

    def apply(self, battle: Battle, actor: Fighter, target: Fighter) -> None:
        # Most of a relic's moments have no target, and then it takes the first enemy.
        aimed_at = battle.foes(actor)[:1] if target is actor else (target,)
        for foe in battle.foes(actor) if self.everyone else aimed_at:
            battle.give(foe, self.status, self.amount)

    def phrase(self) -> Phrase:
        key = "effect.inflict" + "_all" * self.everyone
        return Phrase(key, {"n": self.amount, "status": status_name(self.status)})

    @property
    def aimed(self) -> bool:
        return not self.everyone


@dataclass(frozen=True)
class Multiply(Effect):
    """Multiply a status: a harmful one on the target, a helpful one on the actor."""

    status: Status
    amount: int

    def apply(self, battle: Battle, actor: Fighter, target: Fighter) -> None:
        owner = target if self.status.harmful else actor
        battle.give(owner, self.status, owner.statuses.get(self.status, 0) * (self.amount - 1))

    def phrase(self) -> Phrase:
        key = "effect.multiply" + "_own" * (not self.status.harmful)
        return Phrase(key, {"n": self.amount, "status": status_name(self.status)})

    @property
    def aimed(self) -> bool:
        return self.status.harmful


@dataclass(frozen=True)
class Create(Sized):
    card: Card
    amount: int
    in_hand: bool = True

    def apply(self, battle: Battle, actor: Fighter, target: Fighter) -> None:
        for _ in range(self.amount):
            battle.create(self.card, self.in_hand)

    def phrase(self) -> Phrase:
        key = "effect.create" if self.in_hand else "effect.litter"
        return Phrase(key, {"n": self.amount, "count": self.amount, "card": card_name(self.card)})


@dataclass(frozen=True)
class Summon(Effect):
    """An enemy calls another into a free slot, if there is one."""

    enemy_id: str

    def apply(self, battle: Battle, actor: Fighter, target: Fighter) -> None:
        taken = [enemy.slot for enemy in battle.fight.living]
        free = [slot for slot in range(MOST_ENEMIES) if slot not in taken]
        if free:
            battle.spawn(battle.run.ruleset.enemy[self.enemy_id], free[0])

    def phrase(self) -> Phrase:
        return Phrase("effect.summon", {"enemy": Phrase(f"enemy.{self.enemy_id}.name")})


@dataclass(frozen=True)
class If(Wrapper):
    condition: Measure
    effect: Effect

    def apply(self, battle: Battle, actor: Fighter, target: Fighter) -> None:
        if read(self.condition, battle, target):
            self.effect.apply(battle, actor, target)

    def phrase(self) -> Phrase:
        return Phrase("effect.if", {"test": Phrase(f"if.{self.condition.id}"), "then": self.effect.phrase()})

    @property
    def aimed(self) -> bool:
        return self.condition.of_target or self.effect.aimed


@dataclass(frozen=True)
class Spend(Wrapper):
    """If the actor has `price` stacks of a status, they pay for the effect."""

    status: Status
    price: int
    effect: Effect

    def apply(self, battle: Battle, actor: Fighter, target: Fighter) -> None:
        if actor.statuses.get(self.status, 0) >= self.price:
            battle.shift(actor, self.status, -self.price)
            self.effect.apply(battle, actor, target)
            battle.trigger("spend", actor, target)

    def phrase(self) -> Phrase:
        values = {"n": self.price, "status": status_name(self.status), "then": self.effect.phrase()}
        return Phrase("effect.spend", values)


@dataclass(frozen=True)
class BurnHand(Wrapper):
    """Burn the rest of the hand, with one effect for each card."""

    effect: Effect

    def apply(self, battle: Battle, actor: Fighter, target: Fighter) -> None:
        for _ in range(len(battle.fight.hand)):
            if not battle.over and battle.burn_leftmost():
                self.effect.apply(battle, actor, target)

    def phrase(self) -> Phrase:
        return Phrase("effect.burn_hand", {"then": self.effect.phrase()})


def unwrapped(effect: Effect) -> Effect:
    """The effect that a wrapper, such as `If`, leads to; any other as it is."""
    return unwrapped(effect.effect) if isinstance(effect, Wrapper) else effect
