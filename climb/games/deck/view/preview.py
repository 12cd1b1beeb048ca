"""The fight in words and numbers: what a card would come to now, and what each fighter is up to."""

from itertools import takewhile

from climb.games.deck.rules.battle import Battle
from climb.games.deck.rules.damage import Term, attack_damage
from climb.games.deck.rules.effects import Block, Damage, unwrapped
from climb.games.deck.rules.model import Card, Effect
from climb.games.deck.rules.snapshot import intent_kinds
from climb.games.deck.rules.state import NO_LUCK, PLAYER, Event, Fighter, State
from climb.games.deck.rules.turn import Intent, advance, intent
from climb.games.deck.view.notes import about
from climb.games.deck.wording import Note, Wording

_ANYONE = Fighter(0, 1, 1, 0, {})
"""Stands for the target while there are several and none is chosen."""


def _target(run: State, slot: int | None) -> Fighter:
    living = run.in_fight.living
    return run.in_fight.enemies[slot] if slot is not None else living[0] if len(living) == 1 else _ANYONE


def live_numbers(run: State, card: Card, slot: int | None = None) -> tuple[int | None, ...]:
    """For each effect, its damage or block."""
    battle, target = Battle(run, NO_LUCK, []), _target(run, slot)

    def number(effect: Effect) -> int | None:
        if isinstance(effect, Damage):
            return attack_damage(run.ruleset, effect.size(battle, target), run.player, target)
        return effect.size(battle, target) if isinstance(effect, Block) else None

    return tuple(number(unwrapped(effect)) for effect in card.effects)


def hit(run: State, card: Card, slot: int) -> int | None:
    """The damage of the card's first hit on one enemy."""
    numbers = zip(card.effects, live_numbers(run, card, slot), strict=True)
    return next((number for effect, number in numbers if isinstance(unwrapped(effect), Damage)), None)


def card_notes(words: Wording, run: State, card: Card, slot: int | None) -> list[Note]:
    """The card, the sum behind its damage, and its keywords."""
    battle, target = Battle(run, NO_LUCK, []), _target(run, slot)
    first, *keywords = about(words, card)
    notes = [first]
    last = battle.fight.last
    if card.repeats and last is not None:
        notes.append(Note(last, words.name(last), words.card(last)))
    for effect in map(unwrapped, card.effects):
        if isinstance(effect, Damage):
            terms: list[Term] = []
            base = effect.size(battle, target)
            total = attack_damage(run.ruleset, base, run.player, target, terms)
            if terms or effect.per:
                notes.append(Note("sum", words("ui.damage"), words.working(base, terms, total)))
    # Block is common enough to go without saying when room is short.
    return notes + [note for note in keywords if note.subject != "block" or len(keywords) == 1]


def _condition_notes(words: Wording, fighter: Fighter) -> list[Note]:
    block = words.keyword_note("block")
    notes = [block._replace(name=f"{block.name} {fighter.block}")] * bool(fighter.block)
    return notes + [words.status_note(status, stacks) for status, stacks in fighter.statuses.items()]


def hero_notes(words: Wording, run: State) -> list[Note]:
    hero = Note("about", words(f"hero.{run.hero.id}.name"), words(f"hero.{run.hero.id}.text"))
    return [hero, *_condition_notes(words, run.player)]


def intent_words(words: Wording, plan: Intent) -> str:
    parts = []
    if plan.hits:
        parts.append(words.say(Damage(plan.damage, hits=plan.hits).phrase()))
    if plan.block:
        parts.append(words.say(Block(plan.block).phrase()))
    return words.sentences(parts + words.commands(plan.effects) or [words("ui.waits")])


def enemy_notes(words: Wording, run: State, slot: int) -> list[Note]:
    fight, terms = run.in_fight, list[Term]()
    enemy = fight.enemies[slot]
    plan = intent(run, enemy, terms)
    notes = [Note(intent_kinds(plan)[0], words("ui.next_move"), intent_words(words, plan))]
    if plan.hits and fight.growth != 100:
        printed, factor = enemy.species.moves[enemy.move].damage, f"{fight.growth / 100:g}"
        notes.append(Note("sum", "", words("ui.grown", base=printed, factor=factor, n=plan.base)))
    if terms:
        notes.append(Note("sum", "", words.working(plan.base, terms, plan.damage)))
    notes += [note for note in words.notes(plan.effects) if note.subject not in enemy.statuses]
    notes += _condition_notes(words, enemy)
    return [*notes, Note("about", words.name(enemy.species), words(f"enemy.{enemy.species.id}.text"))]


def enemy_label(words: Wording, run: State, slot: int) -> str:
    enemy = run.in_fight.enemies[slot]
    move = intent_words(words, intent(run, enemy))
    return words("ui.enemy_label", name=words.name(enemy.species), hp=enemy.hp, move=move)


def card_label(words: Wording, _: State, card: Card) -> str:
    return words("ui.card_label", name=words.name(card), n=card.cost or 0, text=words.card(card))


def forecast(_: Wording, run: State) -> tuple[int, int]:
    """The damage that ending the turn would bring, and the block that would meet it.

    It is played out, so an enemy that poison kills first does not count, and block gained on the way does.
    """
    trial, events = run.copy(), list[Event]()
    trial.player.hp = trial.player.max_hp = 10**6
    advance(Battle(trial, NO_LUCK, events), "enemy")
    incoming, block = 0, run.player.block
    for kind, slot, amount, subject in takewhile(lambda event: event.subject != "discard", events):
        incoming += amount * (kind == "strike" and subject == PLAYER)
        block += amount * (kind == "block" and slot == PLAYER)
    return incoming, block


def energy_notes(words: Wording, run: State) -> list[Note]:
    text = words("ui.energy_text", n=run.ruleset.energy, limit=run.ruleset.play_limit)
    return [Note("about", words("ui.energy"), text)]
