"""A fight as a race: how long the deck needs for each enemy, and what they deal until then.

These are the network's features. They leave out the hand and any move that is rolled, so that they describe
the start of a turn before its luck.
"""

from collections.abc import Sequence
from functools import lru_cache
from math import sqrt
from typing import NamedTuple

from climb.games.deck.ai.traits import Build, Traits, add, effect_traits
from climb.games.deck.rules.effects import Wound
from climb.games.deck.rules.model import Enemy
from climb.games.deck.rules.state import Fight, Fighter
from climb.lab.agents.model import log

_HORIZON = 14


class Threat(NamedTuple):
    """What an enemy's moves add up to after 0, 1, 2… turns."""

    damage: list[float]
    hits: list[float]
    block: float
    """In a mean turn."""
    stays: float
    """The turns until it leaves."""
    next_move: Traits


@lru_cache(maxsize=2048)
def threat(enemy: Enemy, first: int, growth: int) -> Threat:
    damage, hits, block, stays = [0.0], [0.0], 0.0, float(_HORIZON)
    index, strength, fervour, opening = first, 0.0, 0.0, Traits()
    for turn in range(_HORIZON + 1):
        does: Traits = {}
        rolled = zip(enemy.moves, enemy.odds, strict=True) if enemy.odds else [(enemy.moves[index], 100)]
        dealt = struck = 0.0
        for move, percent in rolled:
            if move.damage and turn < stays:
                struck += move.hits * percent / 100
                dealt += (move.damage * growth // 100 + strength) * move.hits * percent / 100
            dealt += sum([each.amount for each in move.effects if isinstance(each, Wound)]) * percent / 100
            block += move.block * growth / 100 * percent / 100 / _HORIZON
            add(does, [*effect_traits(move.effects), ("block", move.block / 10)], percent / 100)
        damage.append(damage[-1] + dealt)
        hits.append(hits[-1] + struck)
        fervour += does.get("gain fervour", 0.0)
        strength += does.get("gain strength", 0.0) + fervour
        stays = min(stays, turn + 1) if "leave" in does else stays
        opening = opening or {f"next {name}": amount for name, amount in does.items()}
        index = index + 1 if index + 1 < len(enemy.moves) else enemy.loop_from
    return Threat(damage, hits, block, stays, opening)


def _after(totals: Sequence[float], turns: float) -> float:
    whole = int(turns)
    return totals[whole] + (totals[whole + 1] - totals[whole]) * (turns - whole)


def own_features(player: Fighter, fight: Fight, build: Build) -> Traits:
    """What the player starts the turn with, beyond the usual."""
    found = {f"own {status.id}": sqrt(max(stacks, 0)) for status, stacks in player.statuses.items()}
    powers = 0.0
    for status, stacks in player.statuses.items():
        powers += build.status_rates.get(status.id, 0.0) * max(stacks, 0)
    return found | {
        "powers": log(1 + powers / 5),
        "strength": sum([stacks for status, stacks in player.statuses.items() if status.id == "strength"]),
        "block": sqrt(player.block),
        "energy": min(max(fight.energy - build.ruleset.energy, 0), 4),
        "extra cards": max(len(fight.hand) - build.ruleset.hand, 0),
        "burnt": sqrt(len(fight.burnt)),
        "late": max(0.0, fight.turn / build.ruleset.overtime - 0.5),
    }


def race_features(enemies: Sequence[Fighter], growth: int, cards: Traits, own: Traits) -> Traits:
    """`cards` and `own` are the features of the deck and of the player."""
    found = own.copy()
    harm = 3 + cards["turn harm"] + max(found.pop("strength", 0), 0) * cards["turn hits"]
    queue = []
    for enemy in enemies:
        moves = threat(enemy.species, 0 if enemy.species.odds else max(enemy.move, 0), growth)
        queue.append(((enemy.hp + 5) / (moves.damage[4] + 10), enemy.slot, enemy, moves))
    turns = gross = coming = then = acting = health = 0.0
    first = None
    for _, _, enemy, moves in sorted(queue):
        stacks = {status.id: max(amount, 0) for status, amount in enemy.statuses.items()}
        poison, strength, weak = stacks.get("poison", 0), stacks.get("strength", 0), stacks.get("weak", 0)
        hp = (
            enemy.hp
            + enemy.block
            + 2.5 * stacks.get("mist", 0)
            + 3 * (stacks.get("regrowth", 0) - stacks.get("ruin", 0))
        )
        hp -= min(hp / 3, 0.4 * harm * max(0.0, stacks.get("vulnerable", 0) - turns))
        ticks = min(poison, turns + 1)
        hp -= ticks * (poison - (ticks - 1) / 2)
        if hp > 0 and poison < enemy.hp:
            turns += hp / (max(harm - 0.6 * moves.block, harm / 2) + 0.7 * poison)
        turns = min(turns, moves.stays) if len(queue) == 1 else min(turns, _HORIZON)
        acts = 0.0 if poison >= enemy.hp else turns * turns / (turns + 0.6)
        acting, health = max(acting, acts), health + max(hp, 0)
        first = turns if first is None else first
        hits = _after(moves.hits, acts)
        dealt = _after(moves.damage, acts) + hits * (strength + stacks.get("fervour", 0) * acts / 2)
        if weak:
            weakened = min(acts, weak)
            dealt -= 0.27 * (_after(moves.damage, weakened) + strength * _after(moves.hits, weakened))
        gross += dealt
        lives = min(acts, 1.0)
        coming += (moves.damage[1] + strength * moves.hits[1]) * (0.73 if weak else 1) * lives
        second = moves.damage[2] - moves.damage[1] + strength * (moves.hits[2] - moves.hits[1])
        then += second * (0.73 if weak > 1 else 1) * min(max(acts - 0.7, 0.0), 1.0)
        found[f"foe {enemy.species.id}"] = lives
        add(found, moves.next_move.items(), lives)
        for name, amount in stacks.items():
            found[f"foe {name}"] = found.get(f"foe {name}", 0.0) + sqrt(amount) * lives
    guard = cards["turn block"]
    return found | {
        "foes": len(queue),
        "growth": growth / 100,
        "health": log(health + 3),
        "turns": log(turns + 0.3),
        "first kill": log((first or 0.0) + 0.3),
        "gross": log(gross + 1),
        "net": log(max(gross - 0.8 * guard * acting, 0.0) + 3),
        "pace": log(gross / (acting + 0.5) + 2),
        "coming": sqrt(coming),
        "through": sqrt(max(coming - guard, 0.0)),
        "then": sqrt(then),
    }
