"""The game for learners. docs/gym.md lists the numbers."""

from collections.abc import Iterator, Sequence

from climb.core.encoding import Encoding, counts, padded
from climb.games.deck.rules.model import Card
from climb.games.deck.rules.state import MOST_ENEMIES, Fight, Fighter, State
from climb.games.deck.rules.turn import intent

_PHASES = ("map", "fight", "reward", "treasure", "shop", "rest", "event", "upgrade", "remove", "over")
_ROOMS = ("fight", "elite", "event", "rest", "shop", "treasure", "boss")
_HAND, _POTIONS, _OFFERS, _EXITS, _DECK = 10, 3, 12, 4, 128


class DeckEncoding(Encoding[State]):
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

    def observe(self, state: State) -> Iterator[float]:
        rules, fight = state.ruleset, state.fight or Fight([], 0, [], [], [], [], [])
        if getattr(self, "_rules", None) is not rules:
            things = (
                *rules.card.values(),
                *rules.relics,
                *rules.potions,
                *rules.enemy.values(),
                *rules.stories,
            )
            self._rules = rules
            self._number: dict[object, int] = {thing: place for place, thing in enumerate(things, start=1)}

        def number(thing: object) -> int:
            return self._number.get(thing, 0)

        def stats(fighter: Fighter) -> list[int]:
            stacks = (fighter.statuses.get(status, 0) for status in rules.statuses)
            return [fighter.hp, fighter.max_hp, fighter.block, *stacks]

        def enemy(fighter: Fighter) -> list[int]:
            plan = intent(state, fighter)[:3] if fighter.hp > 0 and state.phase == "fight" else (0, 0, 0)
            return [number(fighter.enemy), *plan, *stats(fighter)]

        def held(card: Card) -> list[int]:
            return [number(card), -1 if card.cost is None else card.cost]

        ahead = state.route[state.floor] if state.phase == "map" else ()
        yield from counts(_PHASES, [state.phase])
        yield from (state.depth, state.slope / 10, state.gold, fight.turn, fight.energy, *stats(state.player))
        yield from (len(fight.draw), len(fight.discard), number(state.story), number(state.boss[0]))
        yield from padded(map(enemy, fight.enemies), MOST_ENEMIES, 7 + len(rules.statuses))
        yield from padded(map(held, fight.hand), _HAND, 2)
        yield from padded(([number(potion)] for potion in state.potions), _POTIONS, 1)
        yield from padded(([number(o.item), o.price, o.sold] for o in state.offers), _OFFERS, 3)
        yield from padded(
            (counts(_ROOMS, [ahead[at].kind]) for at in (state.exits if ahead else ())), _EXITS, len(_ROOMS)
        )
        yield from padded(([number(card)] for card in state.deck), _DECK, 1)
        yield from counts(rules.relics, state.relics)


ENCODING = DeckEncoding
