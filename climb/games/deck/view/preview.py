"""The fight in words and numbers: a card's present damage, and each fighter's next move."""

from climb.games.deck.rules.damage import Term
from climb.games.deck.rules.effects import Block, Damage
from climb.games.deck.rules.model import Card, Enemy
from climb.games.deck.rules.snapshot import intent_kinds
from climb.games.deck.rules.state import Fighter, State
from climb.games.deck.rules.turn import Intent, intent
from climb.games.deck.view.foresight import Cause, Outlook, first_hit
from climb.games.deck.view.notes import about
from climb.games.deck.wording import Note, Wording


def card_notes(words: Wording, run: State, card: Card, slot: int | None) -> list[Note]:
    """The card, the sum behind its damage, and its keywords."""
    first, *keywords = about(words, card)
    notes, last, living = [first], run.in_fight.last, run.in_fight.living
    if card.repeats and last is not None:
        notes.append(Note(last, words.name(last), words.card(last)))
    slot = living[0].slot if slot is None and len(living) == 1 else slot
    hit = None if slot is None else first_hit(run, card, slot)
    if hit and (hit.terms or hit.is_counted):
        notes.append(Note("sum", words("ui.damage"), words.working(hit.base, hit.terms, hit.total)))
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
    return [*notes, Note("about", words.name(enemy.species), words.about(enemy.species))]


def enemy_label(words: Wording, run: State, slot: int) -> str:
    enemy = run.in_fight.enemies[slot]
    move = intent_words(words, intent(run, enemy))
    return words("ui.enemy_label", name=words.name(enemy.species), hp=enemy.hp, move=move)


def card_label(words: Wording, _: State, card: Card) -> str:
    return words("ui.card_label", name=words.name(card), n=card.cost or 0, text=words.card(card))


def cause_name(words: Wording, cause: Cause) -> str:
    return words("ui.exhaustion") if cause is None else words.name(cause)


def forecast_words(words: Wording, outlook: Outlook) -> tuple[str, str]:
    """What ending the turn comes to, and the sum behind it."""
    change = outlook.lost - outlook.healed
    if outlook.fatal:
        result = words("forecast.fatal", name=cause_name(words, outlook.harms[-1][0]))
    elif change:
        result = words("forecast.lose" if change > 0 else "forecast.gain", n=abs(change))
    else:
        result = words("forecast.wins" if outlook.wins else "forecast.safe")
    if not outlook.sure:
        result = words("forecast.unsure", result=result)
    terms = [words("forecast.incoming", n=outlook.incoming)] * bool(outlook.incoming)
    terms += [words("forecast.blocked", n=outlook.blocked)] * bool(outlook.blocked)
    others = [(cause_name(words, cause), n) for cause, n in outlook.harms if not isinstance(cause, Enemy)]
    rest = outlook.lost - sum(n for _, n in others) - outlook.incoming + outlook.blocked
    others += [(words("forecast.other"), rest)] * (rest > 0)
    # HP stops at 0, so the last term of a fatal sum would be too small.
    terms += [f"+ {name}" if outlook.fatal else f"+ {n} {name}" for name, n in others]
    terms += [words("forecast.healed", n=outlook.healed)] * bool(outlook.healed)
    return result, " ".join(terms).removeprefix("+ ")


def energy_notes(words: Wording, run: State) -> list[Note]:
    text = words("ui.energy_text", n=run.ruleset.energy, limit=run.ruleset.play_limit)
    return [Note("about", words("ui.energy"), text)]
