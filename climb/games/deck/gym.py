"""The game for learners. docs/gym.md lists the numbers."""

from array import array
from collections.abc import Sequence

from climb.core.encoding import Encoding, counts, packed, padded
from climb.games.deck.rules.ruleset import Ruleset
from climb.games.deck.rules.state import MOST_ENEMIES, Fight, Fighter, State
from climb.games.deck.rules.turn import intent

_PHASES = ("map", "fight", "reward", "treasure", "shop", "rest", "event", "upgrade", "remove", "over")
_ROOMS = ("fight", "elite", "event", "rest", "shop", "treasure", "boss")
_HAND, _POTIONS, _OFFERS, _EXITS, _DECK = 10, 3, 12, 4, 128
_CODES = {phase: counts(_PHASES, [phase]) for phase in _PHASES}
_Kept = tuple[object, "array[float]"]
_NO_FIGHT = Fight([], 0, [], [], [], [], [])


class DeckEncoding(Encoding[State]):
    _rules: Ruleset | None = None
    _at_hand: _Kept
    _owned: _Kept

    def list_actions(self) -> Sequence[str]:
        aims = ("", *(f" {slot}" for slot in range(MOST_ENEMIES)))
        uses = (("play", _HAND), ("drink", _POTIONS))
        picks = {
            "go": _EXITS,
            "take": _OFFERS,
            "buy": _OFFERS,
            "choose": 4,
            "upgrade": _DECK,
            "remove": _DECK,
        }
        return (
            *(f"{verb} {index}{aim}" for verb, most in uses for index in range(most) for aim in aims),
            *(f"{verb} {index}" for verb, most in picks.items() for index in range(most)),
            *("end", "skip", "rest", "leave"),
        )

    def observe(self, state: State) -> Sequence[float]:
        rules, fight = state.ruleset, state.fight or _NO_FIGHT
        if self._rules is not rules:
            things = (*rules.card.values(), *rules.relics, *rules.potions, *rules.enemy.values())
            self._numbers: dict[object, int] = {
                thing: place for place, thing in enumerate((*things, *rules.stories), start=1)
            }
            self._rules, self._places = rules, {status: at for at, status in enumerate(rules.statuses, 3)}
            self._at_hand = self._owned = None, packed([])
        number, exits = self._numbers.get, state.exits if state.phase == "map" else ()
        rooms = [state.route[state.floor][at].kind for at in exits] if exits else []
        # Most moves change none of these.
        if (key := (state.potions, state.offers, rooms)) != self._at_hand[0]:
            self._at_hand = key, self._choices(state, rooms)
        if (owned := (state.deck, state.relics)) != self._owned[0]:
            cards = padded([[number(card, 0) for card in state.deck]], 1, _DECK)
            self._owned = owned, packed(cards + counts(rules.relics, state.relics))
        row = [
            *_CODES[state.phase], state.depth, state.slope / 10, state.gold, fight.turn, fight.energy,
            *self._stats(state.player),
            len(fight.draw), len(fight.discard), number(state.story, 0), number(state.boss[0], 0),
        ]  # fmt: skip
        for enemy in fight.enemies:
            plan = intent(state, enemy)[:3] if enemy.hp > 0 and state.phase == "fight" else (0, 0, 0)
            row += number(enemy.enemy, 0), *plan, *self._stats(enemy)
        row += [0] * ((MOST_ENEMIES - len(fight.enemies)) * (7 + len(rules.statuses)))
        for card in fight.hand[:_HAND]:
            row += number(card, 0), -1 if card.cost is None else card.cost
        row += [0, 0] * (_HAND - len(fight.hand))
        return packed(row) + self._at_hand[1] + self._owned[1]

    def _stats(self, fighter: Fighter) -> list[int]:
        stats = [fighter.hp, fighter.max_hp, fighter.block] + [0] * len(self._places)
        for status, stacks in fighter.statuses.items():
            if place := self._places.get(status):
                stats[place] = stacks
        return stats

    def _choices(self, state: State, rooms: Sequence[str]) -> "array[float]":
        number = self._numbers.get
        return packed([
            *padded([[number(potion, 0) for potion in state.potions]], 1, _POTIONS),
            *padded([[number(each.item, 0), each.price, each.sold] for each in state.offers], _OFFERS, 3),
            *padded([counts(_ROOMS, [kind]) for kind in rooms], _EXITS, len(_ROOMS)),
        ])  # fmt: skip


ENCODING = DeckEncoding
