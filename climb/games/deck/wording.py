"""Cards, statuses, relics and moves in words. Every number comes from the effect that uses it."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from climb.games.deck.content.v1 import RULESET
from climb.games.deck.rules.damage import Term
from climb.games.deck.rules.effects import Gain, If
from climb.games.deck.rules.model import (
    Card,
    Change,
    Effect,
    Enemy,
    Item,
    Phrase,
    Potion,
    Relic,
    Status,
    reaction,
)
from climb.games.deck.rules.ruleset import Ruleset
from climb.games.deck.rules.state import State
from climb.games.deck.rules.visit import rest_heal
from climb.locales import Catalogue

_KEYWORDS_OF = {"block": "block", "shield": "block", "scrap": "burns", "burn": "burns"}


class Note(NamedTuple):
    """One explanation: of a keyword, by its id, or of a status, card or relic."""

    subject: str | Status | Item
    name: str
    text: str


def traits(card: Card) -> list[str]:
    return ["quick"] * card.quick + ["keeps"] * card.keeps + ["burns"] * card.burns


def spelt_out(effect: Effect) -> tuple[str | None, Effect]:
    """For gaining a status that reacts: when it does, and how. Any other effect happens now, as it is."""
    if isinstance(effect, Gain) and effect.status.react:
        return _moment(effect.status), reaction(effect.status, effect.amount)
    return None, effect


def _steps(card: Card) -> list[tuple[str | None, Effect]]:
    """A power says what its status does, and when, instead of naming it."""
    return [spelt_out(effect) if card.kind == "power" else (None, effect) for effect in card.effects]


def _moment(status: Status) -> str | None:
    return "next_turn" if status.fades_whole else status.when


def _mentions(phrase: Phrase, stacks: int = 1) -> Iterator[tuple[str | Status | Card, int]]:
    """Keywords, statuses and cards, each with the number that it is mentioned with."""
    word = phrase.key.partition(".")[2].partition("_")[0]
    if word in _KEYWORDS_OF:
        yield _KEYWORDS_OF[word], 1
    own = phrase.values.get("n")
    for value in phrase.values.values():
        if isinstance(value, Phrase):
            yield from _mentions(value, own if isinstance(own, int) and word != "multiply" else 1)
        elif isinstance(value, Status | Card):
            yield value, stacks


class Wording:
    def __init__(self, catalogue: Catalogue, ruleset: Ruleset = RULESET) -> None:
        self._catalogue, self.ruleset = catalogue, ruleset
        self._cards: dict[Card, str] = {}

    def for_catalogue(self, catalogue: Catalogue) -> "Wording":
        """Itself while the language stays, so that what was worded and drawn with it is reused."""
        return self if catalogue is self._catalogue else Wording(catalogue, self.ruleset)

    def _factor(self, status: Status) -> str:
        percent = next((each.percent for each in self.ruleset.pipeline if each.status is status), None)
        return f"{(percent or 100) / 100:g}"

    def __call__(self, key: str, /, **values: object) -> str:
        return self.ruleset.names.get(key) or self._catalogue(f"deck.{key}", **values)

    def say(self, phrase: Phrase, brief: bool = False) -> str:
        """With `brief`, in the words under `[brief]` wherever the catalogue has some."""
        values = {key: self.say(v, brief) if isinstance(v, Phrase) else v for key, v in phrase.values.items()}
        named = values.get("card")
        if isinstance(named, Card):
            return self.name(named)
        short = f"brief.{phrase.key}"
        return self(short if brief and f"deck.{short}" in self._catalogue else phrase.key, **values)

    def caption(self, effect: Effect, held: bool = False) -> str:
        """The few words under an effect's number on a small face: `Block each turn`."""
        when, does = spelt_out(effect)
        if isinstance(does, Gain) and f"deck.brief.gain.{does.status.id}" in self._catalogue:
            text = self(f"brief.gain.{does.status.id}", count=does.amount, factor=self._factor(does.status))
        else:
            text = self.say(does.phrase(), brief=True)
        if when:
            text = self("brief.trigger", then=text, when=self.say(Phrase(f"when.{when}"), brief=True))
        return self("brief.held", then=text) if held else text

    def sentences(self, parts: Iterable[str]) -> str:
        done = [self("text.sentence", text=part[:1].upper() + part[1:]) for part in parts]
        return self("text.between").join(done)

    def commands(self, commands: Iterable[Effect | Change]) -> list[str]:
        return [self.say(command.phrase()) for command in commands]

    def about(self, enemy: Enemy) -> str:
        return self(f"enemy.{enemy.id}.text")

    def title(self, card: Card) -> str:
        """Its name without the mark of an upgrade."""
        return self(f"card.{card.id}")

    def name(self, item: Item | Status | Enemy) -> str:
        if isinstance(item, Enemy):
            return self(f"enemy.{item.id}.name")
        if isinstance(item, Card):
            return self("text.upgraded", name=self.title(item)) if item.upgraded else self.title(item)
        if isinstance(item, Status):
            return self(f"status.{item.id}.name")
        return self(f"relic.{item.id}" if isinstance(item, Relic) else f"potion.{item.id}")

    def card(self, card: Card) -> str:
        if card not in self._cards:
            self._cards[card] = self._card(card)
        return self._cards[card]

    def _card(self, card: Card) -> str:
        parts = [self("text.unplayable")] if card.cost is None else []
        steps = _steps(card)
        lasting = any(when for when, _ in steps)
        for when, does in steps:
            text = self._trigger(when, [does]) if when else self.say(does.phrase())
            parts.append(self("text.now", then=text) if lasting and not when else text)
        if card.held:
            parts.append(self("text.held", then=self("text.list").join(self.commands(card.held))))
        return self.sentences(parts + [self(f"keyword.{trait}.name") for trait in traits(card)])

    def relic(self, relic: Relic) -> str:
        parts = [self._relic_part(part) for part in (relic, relic.extra) if part]
        if relic.drawback:
            parts.append(self("text.drawback", text=self._relic_part(relic.drawback)))
        return self.sentences(parts)

    def _relic_part(self, relic: Relic) -> str:
        if not relic.perk:
            return self._trigger(relic.when, [*relic.effects, *relic.changes])
        is_prompt = relic.perk == "discount" and self.ruleset.prompt_relics
        return self(
            f"perk.{relic.perk}" + ("_loss" if relic.amount < 0 else "_now" * is_prompt), n=abs(relic.amount)
        )

    def text(self, item: Item) -> str:
        if isinstance(item, Potion):
            return self.sentences(self.commands(item.effects))
        return self.card(item) if isinstance(item, Card) else self.relic(item)

    def action(self, run: State, action: str) -> str:
        verb, *rest = action.split()
        match verb, [int(number) for number in rest]:
            case "play" | "drink", [index, *slot]:
                name = self.name(run.in_fight.hand[index] if verb == "play" else run.potions[index])
                if not slot:
                    return self(f"action.{verb}", name=name)
                enemy = self._target(run, slot[0])
                return self("action.aim" if verb == "play" else "action.throw", name=name, enemy=enemy)
            case "go", [index]:
                room = run.route[run.floor][run.exits[index]]
                return self("action.go", name=self(f"room.{room.kind}.name"), n=index + 1)
            case "take" | "buy", [index]:
                return self(f"action.{verb}", name=self.name(run.offers[index].item))
            case "upgrade" | "remove", [index]:
                return self(f"action.{verb}", name=self.name(run.deck[index]))
            case "choose", [index] if run.story:
                return self(f"event.{run.story.id}.{list(run.story.choices)[index]}")
            case "rest", []:
                return self("action.rest", n=rest_heal(run))
        return self(f"action.{verb}")

    def _target(self, run: State, slot: int) -> str:
        """Enemies of one kind are numbered from the left."""
        enemies = run.in_fight.enemies
        alike = [at for at, enemy in enumerate(enemies) if enemy.species == enemies[slot].species]
        name = self.name(enemies[slot].species)
        return f"{name} {alike.index(slot) + 1}" if len(alike) > 1 else name

    def _trigger(self, when: str | None, commands: Sequence[Effect | Change]) -> str:
        # A comma would leave it open whether a condition reaches the next command too.
        joints = ["", *(self("text.after_if" if isinstance(each, If) else "text.list") for each in commands)]
        then = "".join(joint + said for joint, said in zip(joints, self.commands(commands), strict=False))
        return self("text.trigger", when=self(f"when.{when}"), then=then)

    def status(self, status: Status, stacks: int) -> str:
        """In the catalogue's words if it has some, and otherwise in those of the status's reaction."""
        if status.react and f"deck.status.{status.id}.text" not in self._catalogue:
            return self.sentences([self._trigger(_moment(status), [reaction(status, stacks)])])
        return self(f"status.{status.id}.text", n=stacks, factor=self._factor(status))

    def status_note(self, status: Status, stacks: int) -> Note:
        """What a status does, and how it stacks."""
        rule = self("stacking." + ("whole" if status.fades_whole else status.fades or "lasts"))
        text = self.status(status, stacks) + self("text.between") + rule
        return Note(status, f"{self.name(status)} {stacks}", text)

    def keyword_note(self, keyword: str) -> Note:
        return Note(keyword, self(f"keyword.{keyword}.name"), self(f"keyword.{keyword}.text"))

    def notes(self, commands: Iterable[Effect | Change], keywords: Iterable[str] = ()) -> list[Note]:
        """An explanation of each status, card and keyword that the commands mention."""
        found: dict[str | Status | Card, Note] = {}
        for command in commands:
            for subject, stacks in _mentions(command.phrase()):
                if isinstance(subject, Status):
                    found.setdefault(subject, self.status_note(subject, stacks))
                elif isinstance(subject, Card):
                    subject = self.ruleset.card.get(subject.key, subject)
                    found[subject] = Note(subject, self.name(subject), self.card(subject))
                else:
                    found[subject] = self.keyword_note(subject)
        found |= {keyword: self.keyword_note(keyword) for keyword in keywords}
        return sorted(found.values(), key=lambda note: note.subject == "block")

    def item_notes(self, item: Item) -> list[Note]:
        if not isinstance(item, Card):
            return self.notes(item.effects)
        effects = [effect for _, effect in _steps(item)]
        return self.notes([*effects, *item.held], traits(item) + ["power"] * (item.kind == "power"))

    def working(self, base: int, terms: Sequence[Term], total: int) -> str:
        """The damage pipeline as a sum: `(6 + 2 Strength) × 1.5 Vulnerable = 12`."""
        text = str(base)
        for index, (modifier, stacks) in enumerate(terms):
            if modifier.percent is None:
                text = f"{text} + {stacks} {self.name(modifier.status)}"
                text = f"({text})" if index < len(terms) - 1 else text
            else:
                text += f" × {modifier.percent / 100:g} {self.name(modifier.status)}"
        return f"{text} = {total}" if terms else text
