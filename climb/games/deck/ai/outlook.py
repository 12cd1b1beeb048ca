"""What the run's chance depends on between fights: the features of the heads `room` and `later`."""

from collections.abc import Sequence
from functools import lru_cache
from math import fsum, sqrt
from typing import NamedTuple

from climb.games.deck.ai.fight_cost import DeckCosts, potion_hp
from climb.games.deck.ai.traits import Traits, add, perk_traits
from climb.games.deck.rules.route import Route
from climb.games.deck.rules.ruleset import Group
from climb.games.deck.rules.state import State
from climb.lab.agents.model import log

FIGHTS = ("fight", "elite", "boss")
_KINDS = ("fight", "elite", "event", "rest", "shop")
_FADE = 0.8
"""What a room counts for, against one that is a floor nearer."""


class Strength(NamedTuple):
    """The HP that a deck would pay in each kind of fight, on the top floor."""

    fight: float
    elite: float
    boss: float
    later: float = 0.0
    """For the next act's elites and bosses, if the run has one."""


def groups(run: State, kind: str, floor: int) -> Sequence[Group]:
    """Those that can wait in a kind of room."""
    land = run.land
    if kind == "fight":
        return land.fights[max(first for first in land.fights if first <= floor)]
    return land.elites if kind == "elite" else (run.boss,)


def strength(run: State, costs: DeckCosts) -> Strength:
    top = len(run.route)
    each = [[costs.whole(group, run.growth(top)).cost for group in groups(run, kind, top)] for kind in FIGHTS]
    if run.acts_left:
        land = run.ruleset.acts[run.act + 1]
        each.append(
            [costs.whole(group, run.growth(top + top // 2)).cost for group in (*land.elites, *land.bosses)]
        )
    return Strength(*(fsum(kind) / len(kind) for kind in each))


@lru_cache(maxsize=8)
def ways_on(route: Route, fade: float = _FADE) -> list[list[Traits]]:
    """For each room, the most and the fewest rooms of each kind that a path from it can lead through."""
    floors: list[list[Traits]] = []
    for floor in reversed(range(len(route))):
        floors.insert(0, [{} for _ in route[floor]])
        for room, ahead in zip(route[floor], floors[0], strict=True):
            for kind in _KINDS:
                for name, pick in ((f"most {kind}", max), (f"fewest {kind}", min)):
                    ways = [
                        (route[floor + 1][i].kind == kind) + fade * floors[1][i][name] for i in room.exits
                    ]
                    ahead[name] = pick(ways, default=0.0)
    return floors


def _buying_power(run: State, gold: int) -> float:
    return gold * 100 / max(10, 100 - run.perk("discount"))


def room_features(run: State, floor: int, index: int, hp: float, gold: int, deck: Strength) -> Traits:
    """For clearing this act, in a room that has given nothing yet: just entered, or its fight just won."""
    route, max_hp = run.route, run.player.max_hp + potion_hp(run)
    room, ahead = route[floor - 1][index], ways_on(route)[floor - 1][index]
    floors_left = len(route) - floor
    far = (floors_left - 1) / len(route)
    heal = max_hp * run.ruleset.rest_heal / 100 + run.perk("rest_heal")
    healed = min(hp + heal, max_hp) if room.kind == "rest" else hp
    hurt, purse = 1 - hp / max_hp, min(_buying_power(run, gold), 300) / 100
    # Growth raises both what enemies deal and how long they last.
    size = run.growth(floor + 1) / run.growth(len(route))
    risks = {
        "fight": min(deck.fight * size * size / healed, 2.0),
        "elite": min(deck.elite * size * size / healed, 2.0),
    }
    at_boss = min(healed + heal * (floors_left > 1), max_hp)
    lasting = {
        "hp": log(healed + 5) - 4,
        "margin at boss": (at_boss - deck.boss) / sqrt(deck.boss + 4) / 3,
        "boss": log(deck.boss + 5) - 4,
        "fights": log(deck.fight + deck.elite + 5) - 4,
        "growth": run.growth(len(route)) / 100 - 1.6,
    }
    found = {
        "one": 1.0,
        f"{floors_left} floors left": 0.5,
        "far": far,
        f"hero {run.hero.id}": far,
        "all colours": far * run.all_colours,
        "choices": far * (run.rewards - 3),
        "gold": purse * sqrt(far),
        "gold for a shop": purse * min(ahead["most shop"], 1.0),
        "hurt before a rest": hurt * min(ahead["most rest"], 1.5),
        "next risk": min([risks.get(route[floor][i].kind, 0.0) for i in room.exits], default=0.0),
        f"in {room.kind}": 1.0,
        f"in {room.kind}, far": far,
        f"in {room.kind}, hurt": hurt,
        "gold in a shop": purse * (room.kind == "shop"),
    }
    if run.act:
        found |= {f"act {run.act}": 1.0, f"act {run.act}, far": far}
    for name, amount in lasting.items():
        found[f"{name}, near"], found[f"{name}, far"] = amount * (1 - far), amount * far
    for kind in _KINDS:
        found[f"most {kind}"] = ahead[f"most {kind}"] / 2
    for kind, risk in risks.items():
        found[f"fewest {kind}"] = ahead[f"fewest {kind}"] / 2
        found[f"risk of most {kind}"] = ahead[f"most {kind}"] * risk / 2
        found[f"risk of fewest {kind}"] = ahead[f"fewest {kind}"] * risk / 2
    for relic in run.relics:
        add(found, [(name, sqrt(abs(amount)) / 3) for name, amount in perk_traits(relic).items()], sqrt(far))
    return found


def later_features(run: State, floor: int, hp: float, gold: int, deck: Strength, taken: int = 0) -> Traits:
    """For the acts after this one, if it is cleared. `taken` counts the boss's rewards that are behind."""
    far, max_hp = 1 - floor / len(run.route), run.player.max_hp
    cost, growth = log(deck.later + 5) - 4, run.slope / 10 - 1.2
    found = {
        f"act {run.act} of {run.acts}": 1.0,
        f"act {run.act} of {run.acts}, far": far,
        f"act {run.act} of {run.acts}, growth": growth,
        "growth, far": growth * far,
        "cost": cost,
        "cost, far": cost * far,
        "cost, two acts": cost * (run.acts_left - 1),
        "max hp": log(max_hp) - 4.2,
        "hp": min(hp / max_hp, 1.5) * (1 - far) * (1 - far),
        "potions": potion_hp(run) / 30 * (1 - far),
        "gold": min(_buying_power(run, gold), 400) / 100,
        "choices": run.rewards - 3,
        "all colours": run.all_colours,
        f"hero {run.hero.id}": 1.0,
        f"{taken} taken": float(floor == len(run.route)),
    }
    for relic in run.relics:
        add(found, [(name, sqrt(abs(amount)) / 3) for name, amount in perk_traits(relic).items()])
    return found
