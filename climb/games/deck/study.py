"""What the benchmark records about Deck Climb: cards, relics, enemies and events."""

from collections.abc import Mapping, Sequence

from climb.core.game import Game
from climb.core.options import Params
from climb.core.study import Notes, Study, Topic
from climb.games.deck.content.ways import way_of
from climb.games.deck.game import DeckClimb
from climb.games.deck.rules.snapshot import item_kind
from climb.games.deck.rules.state import PLAYER, Event, Offer, State


class DeckStudy(Study[State]):
    stage_unit = "floor"
    stress_stages = (1, 4, 7, 10, 12)

    def __init__(self, game: Game[State], params: Params) -> None:
        super().__init__(game, params)
        assert isinstance(game, DeckClimb)
        ruleset = game.ruleset
        self.topics = (
            Topic("card", [card.id for card in ruleset.cards]),
            Topic("relic", list(ruleset.relic)),
            *([Topic("potion", list(ruleset.potion))] if ruleset.potions else ()),
            Topic("enemy", list(ruleset.enemy)),
            Topic("event", [f"{story.id}.{choice}" for story in ruleset.stories for choice in story.choices]),
        )

    def stage(self, state: State) -> int:
        return max(state.depth, 1)

    def columns(self, state: State) -> Mapping[str, bool | int | float | str]:
        return {
            "reached_boss": state.depth == len(state.route) * state.acts,
            "deck_size": len(state.deck),
            "upgrades": sum(card.upgraded for card in state.deck),
            "relics": len(state.shown_relics),
            "way": way_of(state.deck),
        }

    def watch(self, notes: Notes, before: State, action: str, events: Sequence[Event], after: State) -> None:
        verb, _, number = action.partition(" ")
        if verb == "take":
            _note_offers(notes, before.offers, before.offers[int(number)])
        elif verb == "buy":
            _note_offers(notes, [before.offers[int(number)]], before.offers[int(number)])
        elif verb in ("skip", "leave"):
            _note_offers(notes, [offer for offer in before.offers if not offer.sold], None)
        elif verb == "choose" and before.story:
            choices = [f"{before.story.id}.{choice}" for choice in before.story.choices]
            notes.choice("event", choices, [choices[int(number)]])
        elif verb == "drink":
            notes.count("potion", events[0].subject.id, drunk=1)
        elif verb == "play":
            damage = sum(event.amount for event in events if event.kind == "hurt" and event.slot != PLAYER)
            block = sum(event.amount for event in events if event.kind == "block" and event.slot == PLAYER)
            notes.count("card", events[0].subject.id, plays=1, damage=damage, block=block)
        for event in events:
            if event.kind == "relic":
                notes.count("relic", event.subject.id, triggers=1)
            elif event.kind == "gain_relic" and verb not in ("take", "buy"):
                notes.choice("relic", [event.subject.id], [event.subject.id])
        if before.fight and after.phase != "fight":
            _note_fight(notes, before, events, after)


def _note_offers(notes: Notes, offers: Sequence[Offer], taken: Offer | None) -> None:
    for topic in ("card", "relic", "potion"):
        mine = [offer for offer in offers if item_kind(offer.item) == topic]
        if mine:
            chosen = [offer.item.id for offer in mine if offer is taken]
            notes.choice(topic, [offer.item.id for offer in mine], chosen)


def _note_fight(notes: Notes, before: State, events: Sequence[Event], after: State) -> None:
    """Every kind of enemy in a group is charged with the whole fight."""
    hp = before.player.hp
    for event in events:
        if event.kind == "victory":  # what heals afterwards is not the enemy's doing
            break
        if event.slot == PLAYER and event.kind in ("hurt", "heal"):
            hp += event.amount if event.kind == "heal" else -event.amount
    lost = before.hp_by_floor[-1] - hp
    for name in dict.fromkeys(enemy.species.id for enemy in before.in_fight.enemies):
        notes.encounter("enemy", name, fatal=after.player.hp <= 0, hp_lost=lost, turns=before.in_fight.turn)


STUDY = DeckStudy
