"""The turn, as a state machine: draw → action → enemy → discard → check → draw. Only `action` waits."""

from collections.abc import Callable
from typing import NamedTuple

from climb.games.deck.rules.battle import Battle
from climb.games.deck.rules.damage import Term, attack_damage
from climb.games.deck.rules.model import Effect
from climb.games.deck.rules.state import PLAYER, Event, Fight, Fighter, Stage, State
from climb.games.deck.rules.statuses import BULWARK


class Intent(NamedTuple):
    """An enemy's next move with its final numbers. The enemy stage carries out exactly this."""

    damage: int
    hits: int
    block: int
    effects: tuple[Effect, ...]
    base: int
    """The damage before the pipeline."""


def intent(run: State, enemy: Fighter, terms: list[Term] | None = None) -> Intent:
    fight = run.fight
    assert fight is not None and enemy.enemy is not None
    damage, hits, block, effects = enemy.enemy.moves[enemy.move]
    block = block * fight.growth // 100
    if not damage:
        return Intent(0, 0, block, effects, 0)
    base = damage * fight.growth // 100
    return Intent(attack_damage(run.ruleset, base, enemy, run.player, terms), hits, block, effects, base)


def fight_actions(run: State, fight: Fight) -> list[str]:
    actions = []
    if fight.played < run.ruleset.play_limit:
        living = fight.living
        for index, card in enumerate(fight.hand):
            if card.cost is None or card.cost > fight.energy:
                continue
            if len(living) > 1 and fight.needs_target(card):
                actions += [f"play {index} {enemy.slot}" for enemy in living]
            else:
                actions.append(f"play {index}")
    for index, potion in enumerate(run.potions):
        if potion.aimed and len(fight.living) > 1:
            actions += [f"drink {index} {enemy.slot}" for enemy in fight.living]
        else:
            actions.append(f"drink {index}")
    actions.append("end")
    return actions


def drink(battle: Battle, index: int, slot: int | None = None) -> None:
    run, fight = battle.run, battle.fight
    target = fight.living[0] if slot is None else fight.enemies[slot]
    potion, run.potions = run.potions[index], run.potions[:index] + run.potions[index + 1 :]
    battle.events.append(Event("drink", target.slot, index, potion))
    for effect in potion.effects:
        if not battle.over:
            effect.apply(battle, battle.player, target)
    battle.trigger("drink", battle.player, target)


def play(battle: Battle, index: int, slot: int | None = None) -> None:
    fight, player = battle.fight, battle.player
    target = fight.living[0] if slot is None else fight.enemies[slot]
    card = fight.hand.pop(index)
    assert card.cost is not None
    battle.events.append(Event("play", target.slot, index, card))
    if not card.quick:
        battle.energise(-card.cost)
    battle.resolve(card, target)
    fight.played += 1
    if not card.repeats:  # so a repeat can never find itself
        fight.last = card
    if card.burns:
        battle.burn(card)
    else:
        is_power = card.kind == "power"
        (fight.powers if is_power else fight.discard).append(card)
        battle.events.append(Event("empower" if is_power else "spend", PLAYER, 0, card))
    battle.trigger("card", player, target)
    battle.alert("foe_card")
    if fight.played == 3:
        battle.trigger("third_card", player, target)


def advance(battle: Battle, stage: Stage) -> None:
    """Run the machine from `stage` until it needs the player or the fight is decided."""
    while stage != "action" and not battle.over:
        battle.events.append(Event("stage", PLAYER, 0, stage))
        stage = _STAGES[stage](battle)
    battle.fight.stage = "check" if battle.over else stage


def _expire_block(battle: Battle, fighter: Fighter) -> None:
    if fighter.block and BULWARK not in fighter.statuses:
        battle.events.append(Event("expire", fighter.slot, fighter.block))
        fighter.block = 0


def _choose_moves(battle: Battle) -> None:
    fight = battle.fight
    for fighter in fight.living:
        enemy = fighter.enemy
        assert enemy is not None
        if enemy.odds and fighter.move + 1 >= enemy.opening:
            stream = battle.chance.stream("intent", battle.run.depth, fight.turn, fighter.slot)
            fighter.move = stream.weighted(enemy.odds)
        else:
            fighter.move = fighter.move + 1 if fighter.move + 1 < len(enemy.moves) else enemy.loop_from


def _draw(battle: Battle) -> Stage:
    fight, player, ruleset = battle.fight, battle.player, battle.run.ruleset
    fight.turn += 1
    fight.played = 0
    _choose_moves(battle)
    _expire_block(battle, player)
    battle.energise(ruleset.energy - fight.energy)
    battle.draw(ruleset.hand)
    if fight.turn == 1:
        battle.trigger("fight_start", player, player)
    battle.trigger("turn_start", player, player)
    if fight.turn % 3 == 0:
        battle.trigger("third_turn", player, player)
    return "action"


def _enemy(battle: Battle) -> Stage:
    fight, player = battle.fight, battle.player
    # Fixed before anything else happens, so that what was shown is what lands.
    plans = [(enemy, intent(battle.run, enemy)) for enemy in fight.living]
    battle.trigger("turn_end", player, player)
    for enemy, _ in plans:
        _expire_block(battle, enemy)
    for enemy, plan in plans:
        if enemy.hp > 0 and player.hp > 0:
            battle.trigger("turn_start", enemy, enemy)
        if enemy.hp > 0 and player.hp > 0:
            _act(battle, enemy, plan)
    return "discard"


def _act(battle: Battle, enemy: Fighter, plan: Intent) -> None:
    battle.events.append(Event("act", enemy.slot))
    for _ in range(plan.hits):
        battle.strike(enemy, battle.player, plan.damage)
    if plan.block:
        battle.guard(enemy, plan.block)
    for effect in plan.effects:
        if enemy.hp > 0 and battle.player.hp > 0:
            effect.apply(battle, enemy, battle.player)
    battle.trigger("turn_end", enemy, enemy)


def _discard(battle: Battle) -> Stage:
    fight = battle.fight
    hand, fight.hand = fight.hand, []
    for card in hand:
        (fight.hand if card.keeps else fight.discard).append(card)
    battle.events.append(Event("discard"))
    for card in hand:
        for effect in card.held:
            effect.apply(battle, battle.player, battle.player)
    return "check"


def _check(battle: Battle) -> Stage:
    """Win and loss are checked after every stage. This stage drains HP in overtime, so every fight ends."""
    late = battle.fight.turn - battle.run.ruleset.overtime
    if late > 0:
        battle.drain(battle.player, late)
    return "draw"


_STAGES: dict[Stage, Callable[[Battle], Stage]] = {
    "draw": _draw,
    "enemy": _enemy,
    "discard": _discard,
    "check": _check,
}
