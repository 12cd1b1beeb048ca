"""Why a move is as good as it is, in facts that the search found. The words are under `[why]`."""

from collections.abc import Callable

from climb.core.game import Game
from climb.games.deck.ai.estimate import Estimator
from climb.games.deck.ai.outlook import FIGHTS, ways_on
from climb.games.deck.ai.room_search import Result
from climb.games.deck.ai.turn_search import FUTURES, Line
from climb.games.deck.rules.model import Card, Potion
from climb.games.deck.rules.state import State
from climb.games.deck.rules.visit import rest_heal
from climb.games.deck.wording import Wording

Say = Callable[..., str]


def _sayer(words: Wording) -> Say:
    return lambda key, **values: words(f"why.{key}", **values)


# In a fight


def fight_reason(game: Game[State], run: State, line: Line, rival: Line | None, words: Wording) -> str:
    """What the line does, and how it ends beside `rival`: the best line, or for that one the next best."""
    say = _sayer(words)
    if line.hp <= 0:
        return say("falls_anyway" if rival is None or rival.hp <= 0 else "falls")
    wins = not (line.cost or line.draws)
    deed = say("wins") if wins else _deed(game, run, line, words)
    if rival is None or (wins and line.hp == rival.hp and rival.cost):
        return deed
    return say("because", deed=deed, result=_result(line, rival, say))


def _deed(game: Game[State], run: State, line: Line, words: Wording) -> str:
    say, fight = _sayer(words), run.in_fight
    if line.plan == ("end",):
        playable = len(game.legal_actions(run)) > 1
        if playable and fight.energy:
            return say("unspent", n=fight.energy)
        return say("takes", n=round(run.player.hp - line.hp)) if line.hp < run.player.hp else say("unharmed")
    states = [run]
    for action in line.plan[:-1]:  # the last ends the turn or draws
        states.append(game.step(states[-1], action, FUTURES[0])[0])
    if line.plan == (line.plan[0],):
        return say("draws")
    first, last = states[1], states[-1]
    for enemy in fight.living:
        for state, key in ((first, "kills"), (last, "kills_later")):
            if not state.in_fight.enemies[enemy.slot].hp:
                return say(key, enemy=words.name(enemy.species))
    dealt = sum(enemy.hp - last.in_fight.enemies[enemy.slot].hp for enemy in fight.living)
    block = last.player.block - run.player.block
    facts = [say("damage", n=dealt)] * (dealt > 0) + [say("block", n=block)] * (block > 0)
    gains = {}
    for old, new in zip((run.player, *fight.enemies), (last.player, *last.in_fight.enemies), strict=False):
        for status, stacks in new.statuses.items():
            if stacks > old.statuses.get(status, 0) and status.harmful == (new is not last.player):
                gains[status] = say("status", n=stacks - old.statuses.get(status, 0), name=words.name(status))
    # What lasts is the less obvious part of a plan, so it is never the fact that is left out.
    facts = facts[: 2 - bool(gains)] + list(gains.values())
    if not facts:
        return say("draws_later" if line.draws else "no_effect")
    listed = facts[0] if len(facts) == 1 else say("both", first=facts[0], second=facts[1])
    return say("gives" if first is last else "leads_to", facts=listed)


def _result(line: Line, rival: Line, say: Say) -> str:
    if rival.hp <= 0:
        return say("survives")
    now, later = round(line.hp - rival.hp), round(rival.cost - line.cost)
    about = "_about" if line.draws or rival.draws else ""
    if line.chance > rival.chance:
        if now > 0:
            return say(f"saves{about}", n=now)
        if later > 0:
            return say("invests", n=-now, later=later) if now else say("saves_later", n=later)
    elif now < 0:
        return say(f"costs{about}", n=-now)
    elif later < 0:
        return say("borrows", n=now, later=-later) if now else say("costs_later", n=-later)
    return say("level")


# Between fights


def room_reason(estimator: Estimator, run: State, action: str, result: Result, words: Wording) -> str:
    say, after = _sayer(words), result.after
    verb, _, number = action.partition(" ")
    if verb == "go":
        return _way(estimator, run, run.exits[int(number)], words)
    before = estimator.strength(run)
    if verb == "rest":
        return say("rests", hp=after.player.hp, boss=round(before.boss))
    if verb == "leave":
        return say("keeps_gold", n=run.gold)
    if verb == "skip" and not run.room.exits:
        return say("no_change")
    if verb == "skip":
        return say("keeps_deck", n=len(run.deck), boss=round(before.boss))
    if verb == "choose" and run.story:
        changes = list(run.story.choices.values())[int(number)]
        if result.noise or (after.deck, after.relics) == (run.deck, run.relics):
            return words("text.list").join(words.commands(changes)) or words("text.nothing")
    if verb in ("take", "buy"):
        item = run.offers[int(number)].item
        if isinstance(item, Potion):
            return say("potion", text=words.text(item).rstrip(".。"))
        if not isinstance(item, Card) and (not item.effects or item.drawback):
            return say("relic", text=words.relic(item).rstrip(".。"))
    now = estimator.strength(after)
    boss, fights = before.boss - now.boss, (before.fight + before.elite - now.fight - now.elite) / 2
    if not run.room.exits:
        boss, fights = 0.0, before.later - now.later
    key, saved = ("boss", round(boss)) if abs(boss) >= abs(fights) else ("fights", round(fights))
    effect = say(f"{key}_{'less' if saved > 0 else 'more'}", n=abs(saved)) if saved else say("no_change")
    if run.phase == "shop":
        price = run.removal if verb == "remove" else run.offers[int(number)].price
        more = run.gold - after.gold - price
        return say("basket", effect=effect, n=more) if more > 0 else say("price", effect=effect, n=price)
    return effect


def _way(estimator: Estimator, run: State, index: int, words: Wording) -> str:
    say, room = _sayer(words), run.route[run.floor][index]
    if room.kind in FIGHTS:
        costs = estimator.fights_ahead(run, room.kind)
        here = say(f"way.{room.kind}", n=round(sum(costs) / len(costs)), hp=run.player.hp)
    else:
        here = say(f"way.{room.kind}", gold=run.gold, n=rest_heal(run))
    # What sets this way apart from the others that are open.
    ways = ways_on(run.route)[run.floor]
    for name in ("fewest elite", "most rest", "most shop", "most elite"):
        if ways[index][name] > min(ways[other][name] for other in run.exits) + 0.3:
            return say("way.then", here=here, ahead=say(f"way.{name.replace(' ', '_')}"))
    return here
