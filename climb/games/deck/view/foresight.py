"""What a move would do, found by making it with the game's own `step`.

The move is made on a copy whose draw pile is concealed, and with other luck than the run's, so nothing hidden
shows. Where luck has a say, it is made several times.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import takewhile
from typing import NamedTuple

from climb.core.chance import Chance, Stream
from climb.core.game import Game
from climb.games.deck.rules.battle import Battle
from climb.games.deck.rules.damage import Term, attack_damage
from climb.games.deck.rules.effects import Bleed, Block, Damage, Scaled, Wrapper, unwrapped
from climb.games.deck.rules.model import Card, Effect, Enemy, Item, Phrase, Status
from climb.games.deck.rules.state import NO_LUCK, PLAYER, Event, Fighter, State

_TRIES = 4

Cause = Enemy | Status | Item | None
"""What cost the hero HP. None is the exhaustion of a fight that drags on."""
Range = tuple[int, int]
Live = tuple[Range | None, ...]
"""For each effect of a card, the least and the most that one of its hits, or its Block, would come to."""


class Outlook(NamedTuple):
    """What a move does to the fighters, up to the player's next decision."""

    incoming: int
    """The enemies' attacks, before Block."""
    blocked: int
    harms: tuple[tuple[Cause, int], ...]
    """The HP that the hero loses, by cause."""
    healed: int
    fatal: bool
    wins: bool
    dealt: tuple[tuple[int, int], ...]
    """The HP that enemies lose, by slot."""
    slain: frozenset[int]
    sure: bool = True
    """If not, luck has a say, and this is the worst that was seen."""

    @property
    def lost(self) -> int:
        return sum(amount for _, amount in self.harms)


class _WatchedChance(Chance):
    """Notes whether it was asked."""

    __slots__ = ("asked",)

    def stream(self, name: str, *position: int) -> Stream:
        self.asked = True
        return super().stream(name, *position)


@dataclass(frozen=True)
class _Marker(Effect):
    """Put between a card's effects, it shows which events belong to which."""

    index: int

    def apply(self, battle: Battle, actor: Fighter, target: Fighter) -> None:
        battle.events.append(Event("marker", PLAYER, self.index))

    def phrase(self) -> Phrase:
        return Phrase("text.nothing")


class Hit(NamedTuple):
    """One hit of an attack, with its way through the damage pipeline."""

    base: int
    terms: list[Term]
    total: int
    is_counted: bool
    """Whether `base` depends on a count, such as the cards in hand."""


class _NotedDamage(Damage):
    """Adds a `Hit` to the events before each hit."""

    def hit(self, battle: Battle, actor: Fighter, foe: Fighter) -> None:
        base, terms = self.size(battle, foe), list[Term]()
        total = attack_damage(battle.run.ruleset, base, actor, foe, terms)
        battle.events.append(Event("hit", foe.slot, 0, Hit(base, terms, total, self.per is not None)))
        super().hit(battle, actor, foe)


def _noted(effect: Effect) -> Effect:
    if isinstance(effect, Wrapper):
        return replace(effect, effect=_noted(effect.effect))  # type: ignore[type-var]
    return _NotedDamage(**vars(effect)) if isinstance(effect, Damage) else effect


def first_hit(run: State, card: Card, slot: int) -> Hit | None:
    """The first hit that a card would land on an enemy. By then the card has left the hand."""
    trial, events = run.copy(), list[Event]()
    fight = trial.in_fight
    if card in fight.hand:
        fight.hand.remove(card)
    noted = replace(card, effects=tuple(map(_noted, card.effects)))
    Battle(trial, NO_LUCK, events).resolve(noted, fight.enemies[slot])
    return next((event.subject for event in events if event.kind == "hit" and event.slot == slot), None)


def _tries(game: Game[State], concealed: State, action: str) -> Iterator[list[Event]]:
    for number in range(_TRIES):
        luck = _WatchedChance(number)
        luck.asked = False
        events = game.step(concealed, action, luck)[1]
        yield list(takewhile(lambda event: event.kind != "victory", events))
        if not luck.asked:
            return


def _bleeds(effects: Iterable[Effect | None]) -> bool:
    return any(effect is not None and isinstance(unwrapped(effect), Bleed) for effect in effects)


def harms(before: State, events: Sequence[Event]) -> list[tuple[Cause, int]]:
    """Each loss of the hero's HP in a step of a fight, with its cause."""
    fight, statuses = before.in_fight, list(before.player.statuses)
    enemies = {enemy.slot: enemy for enemy in fight.enemies}
    found: list[tuple[Cause, int]] = []
    cause: Cause = None
    for kind, slot, amount, subject in events:
        if kind == "spawn":
            enemies[slot] = subject
        elif kind == "status" and slot == PLAYER:
            statuses.append(subject)
        elif kind in ("play", "drink") or (kind == "relic" and _bleeds(subject.effects)):
            cause = subject
        elif kind == "act" or (kind == "strike" and subject == PLAYER):
            cause = enemies[slot].species
        elif kind == "strike" and any(status.when == "struck" for status in enemies[subject].statuses):
            cause = enemies[subject].species
        elif kind in ("spend", "burn", "empower"):
            watchers = (e.species for e in enemies.values() if any(s.when == "foe_card" for s in e.statuses))
            cause = next(watchers, cause)
        elif kind == "discard":
            cause = next((card for card in fight.hand if _bleeds(card.held)), None)
        elif kind == "stage":
            moment = {"draw": "turn_start", "enemy": "turn_end"}.get(subject, "")
            cause = next((each for each in statuses if each.when == moment and _bleeds([each.react])), None)
        elif kind == "hurt" and slot == PLAYER:
            found.append((cause, amount))
    return found


def _totals(pairs: Iterable[tuple[Cause, int]]) -> tuple[tuple[Cause, int], ...]:
    sums: dict[Cause, int] = {}
    for cause, amount in pairs:
        sums[cause] = sums.get(cause, 0) + amount
    return tuple(sums.items())


def outlook_of(before: State, events: Sequence[Event]) -> Outlook:
    """Sums up the events of a step, as far as they lie within the fight."""
    incoming = blocked = healed = 0
    dealt: dict[int, int] = {}
    dead, standing = set[int](), {enemy.slot for enemy in before.in_fight.living}
    struck = False
    for kind, slot, amount, subject in events:
        if kind == "absorb" and struck:
            blocked += amount
        struck = kind == "strike" and subject == PLAYER
        incoming += amount * struck
        healed += amount * (kind == "heal" and slot == PLAYER)
        if kind == "hurt" and slot != PLAYER:
            dealt[slot] = dealt.get(slot, 0) + amount
        elif kind in ("death", "leave"):
            standing.discard(slot)
            dead |= {slot} if kind == "death" else set()
        elif kind == "spawn":
            standing.add(slot)
    fatal, lost = PLAYER in dead, _totals(harms(before, events))
    wins = not (fatal or standing)
    return Outlook(
        incoming, blocked, lost, healed, fatal, wins, (*dealt.items(),), frozenset(dead - {PLAYER})
    )


def foresee(game: Game[State], run: State, action: str) -> Outlook:
    seen = [outlook_of(run, events) for events in _tries(game, game.conceal(run), action)]
    worst = max(seen, key=lambda each: (each.fatal, each.lost, -sum(hp for _, hp in each.dealt)))
    return worst._replace(sure=len(set(seen)) == 1)


def live_numbers(game: Game[State], run: State, index: int, slot: int | None = None) -> Live:
    """For a card of the hand, against one enemy or else any, as if there were energy to play it."""
    fight = run.in_fight
    card = fight.hand[index]
    effects = [unwrapped(effect) for effect in card.effects]
    if card.cost is None or not any(isinstance(effect, Damage | Block) for effect in effects):
        return ()
    trial = game.conceal(run)
    marked = [step for at, effect in enumerate(card.effects) for step in (_Marker(at), effect)]
    trial.in_fight.hand[index] = replace(card, effects=(*marked, _Marker(len(effects))))
    trial.in_fight.energy = max(fight.energy, card.cost)
    slots = [enemy.slot for enemy in fight.living] if slot is None else [slot]
    found: list[list[int]] = [[] for _ in effects]
    for target in slots if fight.needs_target(card) else slots[:1]:
        for events in _tries(game, trial, f"play {index} {target}"):
            _collect(card, events, found)
    return tuple((min(numbers), max(numbers)) if numbers else None for numbers in found)


def _collect(card: Card, events: Sequence[Event], found: list[list[int]]) -> None:
    starts = [at for at, event in enumerate(events) if event.kind == "marker"]
    for effect, numbers, start, end in zip(card.effects, found, starts, [*starts[1:], None], strict=False):
        own, inner = events[start:end], unwrapped(effect)
        if isinstance(inner, Damage):
            numbers += [event.amount for event in own if event.kind == "strike" and event.slot == PLAYER]
        elif isinstance(inner, Block):
            gains = [event.amount for event in own if event.kind == "block" and event.slot == PLAYER]
            numbers += gains[:1] or [0] * isinstance(effect, Scaled)
