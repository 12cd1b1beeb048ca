"""Animates a step's events one at a time, on a copy of the run that lags behind the real one."""

from itertools import count
from typing import NamedTuple

from climb.games.deck.rules.model import Card
from climb.games.deck.rules.state import PLAYER, Event, Fight, Fighter, State
from climb.games.deck.rules.turn import Intent, intent

PAUSES = {
    "play": 130, "drink": 130, "lift": 60, "draw": 55, "create": 55, "litter": 120, "shuffle": 200,
    "act": 260, "hurt": 150,
    "absorb": 70, "heal": 100, "block": 100, "status": 40, "warded": 100, "death": 160, "leave": 200,
    "spawn": 60, "discard": 170, "victory": 420, "defeat": 500,
}  # fmt: skip
"""Milliseconds from each kind of event to the next."""
LONGEST = 3200
"""A long chain is hurried to fit."""
AFTERGLOW = 480
"""How long the last numbers float on."""


class Held(NamedTuple):
    """A card in the hand, with a number by which it can be followed as the hand changes."""

    number: int
    card: Card


class Beat(NamedTuple):
    at: float
    event: Event
    cards: tuple[Held, ...]
    """The cards that it moves into or out of the hand."""


def intents(run: State) -> dict[int, Intent]:
    fight = run.fight
    return {enemy.slot: intent(run, enemy) for enemy in fight.living} if fight else {}


class Staging:
    """`shown`, `hand` and `intents` are the fight as far as it has been acted out."""

    def __init__(self, run: State) -> None:
        self._numbers = count()
        self._run = self.shown = run
        self.hand = [Held(next(self._numbers), card) for card in (run.fight.hand if run.fight else ())]
        self.final_hand = self.hand[:]
        self.intents = intents(run)
        self.beats: list[Beat] = []
        self.done = 0
        self.length = 0.0
        self.enemy_turn = False

    def begin(self, before: State, events: list[Event], after: State, delay: float = 0) -> None:
        self._run, self.done, self.beats = after, 0, []
        self.shown = (before if before.fight else after).copy()
        if before.fight is None:
            self.final_hand = []
            if after.fight is None:
                self.length = 0
                return
            self.shown.player = before.player.copy()
            self.shown.fight = Fight([], after.fight.growth, list(after.deck), [], [], [], [])
        self.enemy_turn = before.fight is not None and events[0].kind == "stage"
        self.intents = intents(before if self.enemy_turn or after.fight is None else after)
        self.hand = self.final_hand[:]
        ends = [index for index, event in enumerate(events) if event.kind == "victory"]
        events = events[: ends[0] + 1] if ends else events
        total = sum(PAUSES.get(event.kind, 0) for event in events)
        at, pace = delay, min(1.0, LONGEST / max(total, 1))
        for event in events:
            self.beats.append(Beat(at, event, self._follow(event)))
            at += PAUSES.get(event.kind, 0) * pace
        self.length = at + (0 if ends else AFTERGLOW)

    def _follow(self, event: Event) -> tuple[Held, ...]:
        hand = self.final_hand
        if event.kind in ("draw", "create"):
            hand.append(Held(next(self._numbers), event.subject))
            return (hand[-1],)
        if event.kind in ("play", "lift"):
            return (hand.pop(event.amount),)
        if event.kind == "discard":
            self.final_hand = [held for held in hand if held.card.keeps]
            return tuple(held for held in hand if not held.card.keeps)
        return ()

    def advance(self, now: float) -> list[Beat]:
        """Act out, and return, the beats that have come due."""
        first = self.done
        while self.done < len(self.beats) and self.beats[self.done].at <= now:
            self._apply(self.beats[self.done])
            self.done += 1
        return self.beats[first : self.done]

    def fighter(self, slot: int) -> Fighter:
        return self.shown.player if slot == PLAYER else self.shown.in_fight.enemies[slot]

    def _apply(self, beat: Beat) -> None:
        kind, slot, amount, subject = beat.event
        fight = self.shown.in_fight
        match kind:
            case "hurt" | "heal":
                self.fighter(slot).hp += amount if kind == "heal" else -amount
            case "block" | "absorb" | "expire":
                self.fighter(slot).block += amount if kind == "block" else -amount
            case "status":
                statuses = self.fighter(slot).statuses
                statuses[subject] = statuses.get(subject, 0) + amount
                if not statuses[subject]:
                    del statuses[subject]
            case "leave":
                self.fighter(slot).hp = 0
            case "spawn":
                fight.enemies[slot : slot + 1] = [subject.copy()]
            case "energy":
                fight.energy += amount
            case "drink":
                self.shown.potions = self.shown.potions[:amount] + self.shown.potions[amount + 1 :]
            case "gold":
                self.shown.gold += amount
            case "shuffle":
                fight.draw, fight.discard = fight.discard, []
            case "draw" | "create":
                self.hand += beat.cards
                if kind == "draw":
                    fight.draw.remove(subject)
            case "play" | "lift" | "discard":
                self.hand = [held for held in self.hand if held not in beat.cards]
                if kind == "discard":
                    fight.discard += [held.card for held in beat.cards]
            case "spend" | "litter":
                fight.discard.append(subject)
            case "burn":
                fight.burnt.append(subject)
            case "stage" if subject == "draw":
                self.enemy_turn, self.intents = False, intents(self._run)
                fight.turn += 1
