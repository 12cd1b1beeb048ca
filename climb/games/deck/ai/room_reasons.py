"""Why a choice between fights is as good as it is. The words are under `[why]`.

The best choice is given its largest lead over the next best, and any other its largest lag behind the best.
"""

from collections.abc import Sequence
from math import fsum

from climb.games.deck.ai.estimate import Estimator
from climb.games.deck.ai.fight_cost import potion_hp
from climb.games.deck.ai.outlook import FIGHTS, ways_on
from climb.games.deck.ai.room_search import Result
from climb.games.deck.ai.turn_tree import GOLD_HP
from climb.games.deck.rules.model import Card, Potion
from climb.games.deck.rules.state import State
from climb.games.deck.rules.visit import rest_heal
from climb.games.deck.wording import Wording

_WEIGHTS = {
    "hp": 1.0,
    "max_hp": 1.0,
    "gold": GOLD_HP / 2,
    "potions": 0.5,
    "boss": 1.0,
    "fights": 2.0,
    "later": 0.7,
}
"""They only decide which difference is named."""
_WAYS = {
    "most rest": 1,
    "fewest elite": -1,
    "most shop": 1,
    "most elite": 1,
    "most event": 1,
    "fewest fight": -1,
}
"""What can set a path apart, and whether more of it is better. An optional elite offers a relic."""
_COUNTED, _FIGHT_COSTS = ("hp", "max_hp", "gold"), ("boss", "fights", "later")


def room_reason(
    estimator: Estimator, run: State, result: Result, rival: Result | None, leads: bool, words: Wording
) -> str:
    if run.phase == "map":
        return _way(estimator, run, result, rival, leads, words)
    deed = _deed(run, result, words)
    if rival is None:
        return deed or words("why.no_difference")
    ours, theirs = _assets(estimator, result.afters), _assets(estimator, rival.afters)
    sign = 1 if leads else -1
    gaps = {name: round(sign * (ours[name] - theirs[name])) for name in ours}
    name = max(gaps, key=lambda name: gaps[name] * _WEIGHTS[name])
    other = words.action(run, rival.plan[0])
    if rival.more_buys:
        other = words("why.and_more", move=other, count=rival.more_buys)
    if name in _FIGHT_COSTS and gaps[name] > run.player.max_hp / 2:  # such a figure is more than it can mean
        gap = words(f"why.{'lead' if leads else 'lag'}.far", other=other)
    elif gaps[name] > 0:
        is_lucky = name in _COUNTED and len(result.afters) + len(rival.afters) > 2
        amount = words("why.about", n=gaps[name]) if is_lucky else gaps[name]
        gap = words(f"why.{'lead' if leads else 'lag'}.{name}", n=amount, other=other)
    else:
        better, worse = (result, rival) if leads else (rival, result)
        relics = [each for each in better.afters[0].shown_relics if each not in worse.afters[0].relics]
        if not relics:
            gap = words("why.level_with", other=other)
        elif leads and deed:
            return deed
        else:
            gap = words(f"why.{'lead' if leads else 'lag'}.relic", other=other)
    if result.more_buys:
        return words("why.basket", count=result.more_buys, result=gap)
    return words("why.because", deed=deed, result=gap) if deed else gap


def _assets(estimator: Estimator, afters: Sequence[State]) -> dict[str, float]:
    """Means over the cases. More is better in each, so what fights cost is negative."""
    cases = []
    for run in afters:
        deck = estimator.strength(run)
        case = {"hp": run.player.hp, "max_hp": run.player.max_hp, "gold": run.gold, "potions": potion_hp(run)}
        if run.exits:
            case |= {"boss": -deck.boss, "fights": -(deck.fight + deck.elite) / 2}
        cases.append(case | {"later": -deck.later})
    return {name: fsum(case.get(name, 0) for case in cases) / len(cases) for name in _WEIGHTS}


def _deed(run: State, result: Result, words: Wording) -> str:
    """What the choice does that its name does not say. It may be nothing."""
    verb, _, number = result.plan[0].partition(" ")
    if verb == "rest":
        return words("why.rests", n=rest_heal(run), hp=run.player.hp + rest_heal(run))
    if verb == "choose" and run.story:
        changes = list(run.story.choices.values())[int(number)]
        return words("text.list").join(words.commands(changes)) or words("text.nothing")
    if verb in ("take", "buy") and not result.more_buys:
        item = run.offers[int(number)].item
        if isinstance(item, Potion):
            return words("why.potion", text=words.text(item).rstrip(".。"))
        if not isinstance(item, Card) and (not item.effects or item.drawback):
            return words("why.relic", text=words.relic(item).rstrip(".。"))
    return ""


def _way(
    estimator: Estimator, run: State, result: Result, rival: Result | None, leads: bool, words: Wording
) -> str:
    index = run.exits[int(result.plan[0].split()[1])]
    kind = run.route[run.floor][index].kind
    if kind in FIGHTS:
        costs = [prospect.cost for prospect in estimator.fights_ahead(run, kind)]
        here = words(f"why.way.{kind}", n=round(fsum(costs) / len(costs)), hp=run.player.hp)
    else:
        here = words(f"why.way.{kind}", gold=run.gold, n=rest_heal(run))
    if rival is None:
        return here
    other = run.exits[int(rival.plan[0].split()[1])]
    ours, theirs = _rooms_on(run, index), _rooms_on(run, other)
    better, worse = (ours, theirs) if leads else (theirs, ours)
    for name, sign in _WAYS.items():
        if sign * (better[name] - worse[name]) > 0:
            key, label = f"why.way.{name.replace(' ', '_')}", words.action(run, rival.plan[0])
            ahead = words(key, n=ours[name], m=theirs[name], other=label)
            return words("why.way.then", here=here, ahead=ahead)
    return here


def _rooms_on(run: State, index: int) -> dict[str, int]:
    """The most and the fewest rooms of each kind on a way up through this one."""
    kind, ahead = run.route[run.floor][index].kind, ways_on(run.route, 1.0)[run.floor][index]
    return {name: round(count) + name.endswith(f" {kind}") for name, count in ahead.items()}
