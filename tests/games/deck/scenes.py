"""Small fights and rooms, set up by hand and then played through the game's own `step`."""

from climb.core.chance import Chance
from climb.core.options import resolve_params
from climb.games.deck.content.v1 import RULESET
from climb.games.deck.rules.model import Enemy, Move
from climb.games.deck.rules.rooms import begin_fight
from climb.games.deck.rules.route import Room
from climb.games.deck.rules.visit import Visit
from climb.registry import load_game

GAME = load_game("deck", 1)
CHANCE = Chance("scene")
DUMMY = Enemy("dummy", 100, (Move(),))
BRUTE = Enemy("brute", 100, (Move(10),))
THREE = tuple(RULESET.enemy[name] for name in ("hound", "mender", "warden"))
LOUT = (RULESET.enemy["lout"],)


def cards(*keys):
    return [RULESET.card[key] if isinstance(key, str) else key for key in keys]


def new_run(*relics, room="fight", floor=1, **params):
    """A run with no relics but these, about to enter a room of this kind on this floor by `go 0`."""
    run = GAME.start(resolve_params(GAME.options, params), CHANCE)
    run.route = ((Room(room, (0,)),),) * 11 + ((Room(room, ()),),)
    run.path = (0,) * (floor - 1)
    run.relics = tuple(RULESET.relic[name] for name in relics)
    return run


def fight(*hand, enemies=(DUMMY,), relics=(), floor=1, room="fight"):
    """Turn 1 with this hand, or the one dealt, and 20 Defends to draw."""
    run = new_run(*relics, floor=floor, room=room)
    run.path += (0,)
    run.deck = tuple(cards("defend") * 25)
    begin_fight(Visit(run, CHANCE, []), enemies)
    if hand:
        run.fight.hand = cards(*hand)
    return run


def act(run, *actions):
    for action in actions:
        assert action in GAME.legal_actions(run)
        run, _ = GAME.step(run, action, CHANCE)
    return run


def readings(run):
    """The numbers that effects change. The first enemy is `foe`, the second `other`."""
    player, battle = run.player, run.fight
    found = {"hp": player.hp, "block": player.block, "energy": battle.energy, "hand": len(battle.hand)}
    found |= {"burnt": len(battle.burnt), **{status.id: n for status, n in player.statuses.items()}}
    for name, enemy in zip(("foe", "other"), battle.enemies, strict=False):
        found |= {name: enemy.hp, **{f"{name}.{status.id}": n for status, n in enemy.statuses.items()}}
    return found


def changes(before, after):
    old, new = readings(before), readings(after)
    return {key: change for key in old | new if (change := new.get(key, 0) - old.get(key, 0))}


def expected(text):
    """`"foe-6 block+5"` as `{"foe": -6, "block": 5}`."""
    pairs = (word.replace("+", " +").replace("-", " -").split() for word in text.split())
    return {key: int(number) for key, number in pairs}
