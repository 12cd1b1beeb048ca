"""One round of the Climb: deal, pick, fight, camp, advance."""

from bisect import bisect
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate
from typing import Literal, NamedTuple

from climb.core.chance import Chance
from climb.games.climb.rules.ruleset import KINDS, Card, Guardian, Player, Ruleset, Suit

Phase = Literal["choose", "resolve", "over"]


class Report(NamedTuple):
    """Every number of one round, from the pick to the end of camp."""

    round: int
    card: Card
    enemy: Guardian
    hits: int
    """How many hits kill the guardian."""
    hits_taken: int
    per_hit: int
    damage: int
    recovered: int
    spent: int
    player: Player
    """After camp. ATK and DEF are the ones that fought."""


class State(NamedTuple):
    ruleset: Ruleset
    slope: int
    """In tenths."""
    hand_size: int
    """The size of the next deal. The present hand may have been dealt at another."""
    round: int
    phase: Phase
    player: Player
    enemy: Guardian
    cards: tuple[Card, ...]
    picked: int
    """The index of the card taken in this round, or −1."""
    log: tuple[Report, ...]

    @property
    def preview(self) -> Guardian | None:
        """The next guardian, or None in the last round."""
        return self.ruleset.guardian(self.round + 1, self.slope) if self.round < self.ruleset.rounds else None

    @property
    def won(self) -> bool:
        return self.phase == "over" and self.player.hp > 0

    @property
    def survived(self) -> int:
        """How many rounds are behind the player."""
        return self.round - 1 + self.won

    def foresee(self, card: Card) -> Report:
        """What taking this card now would do. Only meaningful in phase `choose`."""
        return play_card(self.ruleset, self.round, self.player, self.enemy, card)


@lru_cache(maxsize=64)
def pack(suits: tuple[Suit, ...], round_: int) -> tuple[Sequence[int], Sequence[Sequence[Card]]]:
    """Each kind's weight, and its possible cards in this round from the lowest up."""
    cards = [
        [Card(kind, suit.least(round_) + extra) for extra in range(suit.spread + 1)]
        for kind, suit in zip(KINDS, suits, strict=True)
    ]
    return [suit.weight for suit in suits], cards


def deal(ruleset: Ruleset, round_: int, size: int, chance: Chance) -> tuple[Card, ...]:
    """Each round has its own stream, so a hand owes nothing to earlier picks and a larger one only adds."""
    stream = chance.stream("deal", round_)
    weights, suits = pack(ruleset.suits, round_)
    ends, below, hand = list(accumulate(weights)), stream.below, []
    for _ in range(size):  # `weighted` and `choice` written out, since dealing is a quarter of a run's time
        cards = suits[bisect(ends, below(ends[-1]))]
        hand.append(cards[below(len(cards))])
    return tuple(hand)


def play_card(ruleset: Ruleset, round_: int, player: Player, enemy: Guardian, card: Card) -> Report:
    hp, atk, defence, gold = player
    if card.kind == "atk":
        atk += card.value
    elif card.kind == "def":
        defence += card.value
    else:
        gold += card.value

    hits = -(-enemy.hp // atk)
    per_hit = max(ruleset.min_damage, enemy.atk - defence)
    damage = (hits - 1) * per_hit
    # HP is not clamped before camp, so saved gold can undo a fatal hit.
    hp -= damage

    gold += ruleset.bounty
    missing = ruleset.max_hp - hp
    lots = min(gold // ruleset.lot_price, -(-missing // ruleset.lot_hp))
    recovered = min(missing, lots * ruleset.lot_hp)
    spent = lots * ruleset.lot_price
    after = Player(hp + recovered, atk, defence, gold - spent)
    return Report(round_, card, enemy, hits, hits - 1, per_hit, damage, recovered, spent, after)


def begin(ruleset: Ruleset, slope: int, hand_size: int, chance: Chance) -> State:
    cards = deal(ruleset, 1, hand_size, chance)
    return State(
        ruleset, slope, hand_size, 1, "choose", ruleset.start, ruleset.guardian(1, slope), cards, -1, ()
    )


def pick(state: State, index: int) -> State:
    ruleset, slope, hand_size, round_, _, player, enemy, cards, _, log = state
    report = play_card(ruleset, round_, player, enemy, cards[index])
    return State(
        ruleset, slope, hand_size, round_, "resolve", report.player, enemy, cards, index, (*log, report)
    )


def advance(state: State, chance: Chance) -> State:
    ruleset, slope, hand_size, round_, _, player, _, _, _, log = state
    if player.hp <= 0 or round_ == ruleset.rounds:
        return state._replace(phase="over")
    round_ += 1
    cards = deal(ruleset, round_, hand_size, chance)
    return State(
        ruleset, slope, hand_size, round_, "choose", player, ruleset.guardian(round_, slope), cards, -1, log
    )


def score(state: State) -> int:
    if state.won:
        return state.ruleset.victory_score + state.player.gold + state.player.hp
    return state.ruleset.round_score * state.survived + state.player.gold
