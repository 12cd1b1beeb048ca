"""Slow solvers that are plainly right, to check and to time the real ones against."""

from fractions import Fraction
from functools import cache
from itertools import product
from math import prod

from climb.core.chance import Chance
from climb.games.climb.rules.ruleset import KINDS, Card
from climb.registry import load_game

GAME = load_game("climb")
_LIKED = {"attack": "atk", "shield": "def", "economy": "gold"}


def every_card(design, round_):
    total = sum(suit.weight for suit in design.suits)
    return [
        (Card(kind, suit.least(round_) + extra), Fraction(suit.weight, total * (suit.spread + 1)))
        for kind, suit in zip(KINDS, design.suits, strict=True)
        for extra in range(suit.spread + 1)
        if suit.weight
    ]


def brute_force(policy):
    """Two functions of a state, in fractions: every ordered hand, played through the game's own `step`."""
    chance = Chance("unused")

    @cache
    def after_pick(state):
        state, _ = GAME.step(state, "next", chance)
        outcome = GAME.outcome(state)
        return Fraction(outcome.won) if outcome else before_deal(state)

    def picks(state):
        picked = (GAME.step(state, action, chance)[0] for action in GAME.legal_actions(state))
        return [after_pick(each._replace(cards=(), picked=0, log=())) for each in picked]

    def before_deal(state):
        total = 0
        for hand in product(every_card(state.ruleset, state.round), repeat=state.hand_size):
            cards = tuple(card for card, _ in hand)
            worths = picks(state._replace(cards=cards))
            liked = [card for card in cards if card.kind == _LIKED.get(policy)]
            if policy == "best":
                worth = max(worths)
            else:
                worth = worths[cards.index(max(liked))] if liked else sum(worths) / len(worths)
            total += worth * prod(odds for _, odds in hand)
        return total

    return before_deal, picks


def plain_recursion(design, slope, hand_size):
    """The best-play chance from the start by memoised recursion over HP, ATK, DEF and gold."""
    rounds = range(1, design.rounds + 1)
    guardians = {round_: design.guardian(round_, slope) for round_ in rounds}
    cards = {round_: [(*card, float(odds)) for card, odds in every_card(design, round_)] for round_ in rounds}
    last, cap, least = design.rounds, design.max_hp, design.min_damage
    bounty, price, heal = design.bounty, design.lot_price, design.lot_hp

    @cache
    def value(round_, hp, atk, defence, gold):
        enemy_hp, enemy_atk = guardians[round_]
        outcomes = []
        for kind, amount, odds in cards[round_]:
            new_atk = atk + amount if kind == "atk" else atk
            new_def = defence + amount if kind == "def" else defence
            new_gold = bounty + (gold + amount if kind == "gold" else gold)
            new_hp = hp - (enemy_hp - 1) // new_atk * max(least, enemy_atk - new_def)
            lots = min(new_gold // price, -((new_hp - cap) // heal))
            new_hp = min(cap, new_hp + lots * heal)
            if new_hp <= 0 or round_ == last:
                outcomes.append((float(new_hp > 0), odds))
            else:
                outcomes.append((value(round_ + 1, new_hp, new_atk, new_def, new_gold - lots * price), odds))
        total = below = 0.0
        for worth, odds in sorted(outcomes):
            total += worth * ((below + odds) ** hand_size - below**hand_size)
            below += odds
        return total

    result = value(1, *design.start)
    value.cache_clear()
    return result
