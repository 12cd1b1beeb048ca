"""What a card in the hand would come to if it were played now."""

from climb.core.chance import Chance
from climb.games.deck.battle import Battle
from climb.games.deck.damage import Term, attack_damage
from climb.games.deck.effects import Block, BurnHand, Damage, If
from climb.games.deck.model import Card, Effect
from climb.games.deck.state import Fighter, Run
from climb.games.deck.view.notes import about
from climb.games.deck.wording import Note, Wording

_NO_LUCK = Chance(0)
_ANYONE = Fighter(0, 1, 1, 0, {})
"""Stands for the target while there are several and none is chosen."""


def _inner(effect: Effect) -> Effect:
    return effect.effect if isinstance(effect, If | BurnHand) else effect


def _target(run: Run, slot: int | None) -> Fighter:
    assert run.fight is not None
    living = run.fight.living
    return run.fight.enemies[slot] if slot is not None else living[0] if len(living) == 1 else _ANYONE


def live_numbers(run: Run, card: Card, slot: int | None = None) -> tuple[int | None, ...]:
    """For each effect, its damage or block."""
    battle, target = Battle(run, _NO_LUCK, []), _target(run, slot)

    def number(effect: Effect) -> int | None:
        if isinstance(effect, Damage):
            return attack_damage(effect.size(battle, target), run.player, target)
        return effect.size(battle, target) if isinstance(effect, Block) else None

    return tuple(number(_inner(effect)) for effect in card.effects)


def hit(run: Run, card: Card, slot: int) -> int | None:
    """The damage of the card's first hit on one enemy."""
    numbers = zip(card.effects, live_numbers(run, card, slot), strict=True)
    return next((number for effect, number in numbers if isinstance(_inner(effect), Damage)), None)


def card_notes(words: Wording, run: Run, card: Card, slot: int | None) -> list[Note]:
    """The card, the sum behind its damage, and its keywords."""
    battle, target = Battle(run, _NO_LUCK, []), _target(run, slot)
    first, *keywords = about(words, card)
    notes = [first]
    last = battle.fight.last
    if card.repeats and last is not None:
        notes.append(Note(last, words.name(last), words.card(last)))
    for effect in map(_inner, card.effects):
        if isinstance(effect, Damage):
            terms: list[Term] = []
            base = effect.size(battle, target)
            total = attack_damage(base, run.player, target, terms)
            if terms or effect.per:
                notes.append(Note("sum", words("ui.damage"), words.working(base, terms, total)))
    # Block is common enough to go without saying when room is short.
    return notes + [note for note in keywords if note.subject != "block" or len(keywords) == 1]
