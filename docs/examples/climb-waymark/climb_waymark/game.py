"""Stack cards on cairns. A lower card raises its cairn and scores the height; any other starts it again."""

from collections.abc import Sequence
from typing import NamedTuple

from climb.core.chance import Chance
from climb.core.design import Design, Number, Table
from climb.core.documents import Json
from climb.core.game import Game, Outcome
from climb.core.options import Dial, Params

SUITS, HAND, CAIRNS = 3, 3, 3
DESIGN = Design(
    "waymark",
    1,
    Table({"turns": Number(1, 24), "ranks": Number(2, 9), "match": Number(1, 4)}),
    {"turns": 14, "ranks": 8, "match": 2},
)


class Card(NamedTuple):
    rank: int
    suit: int


class Cairn(NamedTuple):
    top: Card = Card(0, 0)
    height: int = 0


class State(NamedTuple):
    target: int
    turns: int
    ranks: int
    match: int
    hand: tuple[Card, ...]
    deck: tuple[Card, ...]
    """The player knows which cards these are, but not their order."""
    cairns: tuple[Cairn, ...] = (Cairn(),) * CAIRNS
    turn: int = 0
    score: int = 0


def stacked(state: State, card: Card, cairn: Cairn) -> tuple[Cairn, int]:
    """The cairn with this card on it, and the points for that."""
    if card.rank >= cairn.top.rank:
        return Cairn(card, 1), 1
    height = cairn.height + 1
    return Cairn(card, height), height * (state.match if card.suit == cairn.top.suit else 1)


class Waymark(Game[State]):
    id, rules = "waymark", 1
    options = (Dial("target", low=30, high=80, step=5, default=55), DESIGN)

    def start(self, params: Params, chance: Chance) -> State:
        design = DESIGN.values(params.get("design"))
        cards = [Card(rank + 1, suit) for rank in range(design["ranks"]) for suit in range(SUITS)]
        deck = chance.stream("deck").shuffled(cards)
        return State(params["target"], **design, hand=tuple(sorted(deck[:HAND])), deck=tuple(deck[HAND:]))

    def legal_actions(self, state: State) -> Sequence[str]:
        cards = len(state.hand) if state.turn < state.turns else 0
        return [f"play {card} {cairn}" for card in range(cards) for cairn in range(CAIRNS)]

    def step(self, state: State, action: str, chance: Chance) -> tuple[State, Sequence[int]]:
        index, place = map(int, action.split()[1:])
        hand, cairns = list(state.hand), list(state.cairns)
        cairns[place], points = stacked(state, hand.pop(index), cairns[place])
        after = state._replace(
            hand=tuple(sorted([*hand, *state.deck[:1]])),
            deck=state.deck[1:],
            cairns=tuple(cairns),
            turn=state.turn + 1,
            score=state.score + points,
        )
        return after, [points]

    def conceal(self, state: State) -> State:
        """Sorting forgets the order. `imagine`, in strategy.py, makes one up again."""
        return state._replace(deck=tuple(sorted(state.deck)))

    def set_dial(self, state: State, name: str, value: float, chance: Chance) -> State:
        return state._replace(target=int(value))

    def outcome(self, state: State) -> Outcome | None:
        is_over = state.turn == state.turns or not state.hand
        return Outcome(state.score >= state.target, state.score) if is_over else None

    def score(self, state: State) -> int:
        return state.score

    def stage(self, state: State) -> int:
        return min(state.turn + 1, state.turns)

    def data(self, state: State) -> dict[str, Json]:
        """All that the player knows, and nothing else. The coach learns from these numbers."""
        deck, ranks = set(state.deck), range(1, state.ranks + 1)
        return {
            "target": state.target,
            "score": state.score,
            "turns_left": state.turns - state.turn,
            "match": state.match,
            "hand": [card._asdict() for card in state.hand],
            "cairns": [{**cairn.top._asdict(), "height": cairn.height} for cairn in state.cairns],
            "deck": [[int((rank, suit) in deck) for rank in ranks] for suit in range(SUITS)],
        }

    def fingerprint(self, state: State) -> Json:
        return list(state)


VERSIONS = {1: Waymark()}
