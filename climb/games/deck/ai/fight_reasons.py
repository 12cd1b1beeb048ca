"""Why a move in a fight is as good as it is. The words are under `[why]`.

A plain number is counted by playing the line. One that rests on draws or on the model says "about".
"""

from collections.abc import Sequence
from typing import NamedTuple

from climb.core.advisor import Rating
from climb.core.game import Game
from climb.games.deck.ai.turn_search import Line
from climb.games.deck.ai.turn_tree import FUTURES, GOLD_HP
from climb.games.deck.rules.model import Card, Potion, Status
from climb.games.deck.rules.state import PLAYER, Fighter, State
from climb.games.deck.wording import Wording

_MOST_FACTS = 3
_LEAST_NAMED, _MOST_NAMED = 2, 50
"""Of a later cost. Beyond the most, the model is only saying that the fight cannot be won."""


class Tally(NamedTuple):
    """What the cards and potions of a plan do before the turn ends."""

    used: list[Card | Potion]
    damage: int
    block: int
    healed: int
    statuses: dict[Status, int]
    """Helpful ones that the player gains, and harmful ones that an enemy does."""
    killed: list[Fighter]


def tally(game: Game[State], run: State, plan: Sequence[str]) -> Tally:
    used: list[Card | Potion] = []
    damage = block = healed = 0
    last, fallen = run, []
    for action in plan:
        if action != "end":
            last, events = game.step(last, action, FUTURES[0])
            for kind, slot, amount, subject in events:
                if kind == "victory":
                    break
                used += [subject] * (kind in ("play", "drink"))
                fallen += [slot] * (kind == "death" and slot != PLAYER)
                damage += amount * (kind == "hurt" and slot != PLAYER)
                block += amount * (kind == "block" and slot == PLAYER)
                healed += amount * (kind == "heal" and slot == PLAYER)
    statuses: dict[Status, int] = {}
    enemies = run.in_fight.enemies
    if last.fight:
        for old, new in zip((run.player, *enemies), (last.player, *last.fight.enemies), strict=False):
            for status, stacks in new.statuses.items():
                more = stacks - old.statuses.get(status, 0)
                if more > statuses.get(status, 0) and status.harmful == (new.slot != PLAYER):
                    statuses[status] = more
    return Tally(used, damage, block, healed, statuses, [enemies[slot] for slot in fallen])


def fight_kind(game: Game[State], run: State, played: Rating, best: Rating) -> str:
    """Named after what the better plan has more of."""
    ours, theirs = (tally(game, run, each.plan or [each.action]) for each in (played, best))
    if not played.loss:
        ours = tally(game, run, [])
    if [each for each in ours.used if isinstance(each, Potion)] != [
        each for each in theirs.used if isinstance(each, Potion)
    ]:
        return "potions"
    if sorted(map(id, ours.used)) == sorted(map(id, theirs.used)) and played.loss:
        return "sequencing"
    if best.near == 1 or len(theirs.killed) > len(ours.killed):
        return "attacking"
    if theirs.block > ours.block:
        return "blocking"
    return "attacking" if theirs.damage > ours.damage else "setup"


def fight_reason(
    game: Game[State], run: State, line: Line, rival: Line | None, leads: bool, words: Wording
) -> str:
    """What the line does, and how it ends beside `rival`: the next best if it `leads`, or else the best."""
    if line.falls:
        if line.outcome.near:
            return words("why.needs_luck" if line.draws else "why.none_found")
        return words("why.falls_anyway" if leads and rival is None else "why.falls")
    deed = _deed(game, run, line, leads, words)
    if rival is None or (line.wins and not rival.wins and line.outcome.hp <= rival.outcome.hp and leads):
        return deed
    other = words.action(run, rival.plan[0])
    result = _lead(line, rival, other, words) if leads else _lag(line, rival, words)
    return words("why.because", deed=deed, result=result)


def _deed(game: Game[State], run: State, line: Line, leads: bool, words: Wording) -> str:
    if line.wins:
        healed = tally(game, run, line.plan).healed
        return words("why.heals_and_wins", n=healed) if healed else words("why.wins")
    if line.plan == ("end",):
        fight, lost = run.in_fight, round(run.player.hp - line.outcome.hp)
        if not leads and fight.energy and any(each[0] == "p" for each in game.legal_actions(run)):
            return words("why.unspent", n=fight.energy)
        return words("why.takes", n=lost) if lost > 0 else words("why.unharmed")
    first, whole = tally(game, run, line.plan[:1]), tally(game, run, line.plan)
    if whole.killed:
        key = "why.kills" if first.killed else "why.kills_later"
        kills = words(key, enemy=words.name(whole.killed[0].species))
        return words("why.and_heals", deed=kills, n=whole.healed) if whole.healed else kills
    counted = {"healed": whole.healed, "damage": whole.damage, "block": whole.block}
    facts = [words(f"why.{name}", n=amount) for name, amount in counted.items() if amount]
    gains = [words("why.status", n=n, name=words.name(status)) for status, n in whole.statuses.items()]
    # What lasts is the less obvious part of a plan, so it is never the fact that is left out.
    *others, last = (facts[: _MOST_FACTS - bool(gains)] + gains)[:_MOST_FACTS] or [""]
    is_one_move = len(whole.used) == 1
    if not last:
        return words("why.no_effect" if not line.draws else "why.draws" if is_one_move else "why.draws_later")
    listed = words("why.both", first=words("why.comma").join(others), second=last) if others else last
    key = "why.gives" if is_one_move else "why.leads_to"
    return words(key + "_draws" * line.draws, facts=listed)


class _Gaps(NamedTuple):
    """What one line has more than another, in whole HP."""

    now: int
    later: int
    potions: int
    gold: int
    hedge: str


def _gaps(line: Line, rival: Line) -> _Gaps:
    ours, theirs = line.outcome, rival.outcome
    now, later, potions = ours.hp - theirs.hp, theirs.cost - ours.cost, ours.potions - theirs.potions
    gold = (ours.worth - theirs.worth - now - later - potions) / GOLD_HP
    return _Gaps(
        round(now), round(later), round(potions), round(gold), "_about" * (line.draws or rival.draws)
    )


def _lead(line: Line, rival: Line, other: str, words: Wording) -> str:
    if rival.falls:
        return words("why.may_survive" if line.may_fall else "why.survives", other=other)
    now, later, potions, gold, hedge = _gaps(line, rival)
    if now > 0:
        return words(f"why.saves{hedge}", n=now, other=other)
    if potions > 0 and potions >= later:
        return words("why.keeps_potion", other=other)
    if later > _MOST_NAMED:
        return words("why.saves_far_more", other=other)
    if later > 0:
        key = f"why.invests{hedge}" if now else "why.saves_later"
        return words(key, n=-now, later=later, other=other)
    if gold > 0:
        return words("why.saves_gold", other=other)
    return words(
        "why.safer" if line.outcome.near > rival.outcome.near + 0.01 else "why.level_with", other=other
    )


def _lag(line: Line, best: Line, words: Wording) -> str:
    now, later, potions, gold, hedge = _gaps(line, best)
    if line.may_fall and not best.may_fall:
        return words("why.may_fall")
    if now < 0:
        costs = words(f"why.costs{hedge}", n=-now)
        if later >= -_LEAST_NAMED or best.wins:
            return costs
        return words(
            "why.and_far_more" if -later > _MOST_NAMED else "why.and_later", costs=costs, later=-later
        )
    if best.wins and not line.wins:
        return words("why.no_kill")
    if potions < 0 and potions <= later:
        return words("why.uses_potion")
    if -later > _MOST_NAMED:
        return words("why.costs_far_more")
    if later < 0:
        return words(f"why.borrows{hedge}" if now else "why.costs_later", n=now, later=-later)
    if gold < 0:
        return words("why.costs_gold")
    return words("why.riskier" if line.outcome.near < best.outcome.near - 0.01 else "why.level")
