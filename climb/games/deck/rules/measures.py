"""Evaluates the counts and conditions that effects depend on."""

from climb.games.deck.rules.battle import Battle
from climb.games.deck.rules.model import Measure
from climb.games.deck.rules.state import Fighter


def read(measure: Measure, battle: Battle, target: Fighter) -> int:
    """A count, or 1 and 0 for a test."""
    fight, player = battle.fight, battle.player
    if measure.status:
        return (target if measure.of_target else player).statuses.get(measure.status, 0)
    match measure.id:
        case "discards":
            return len(fight.discard)
        case "burnt":
            return len(fight.burnt)
        case "played":
            return fight.played
        case "block":
            return player.block
        case "unguarded":
            return not player.block
        case "first":
            return not fight.played
        case "wounded":
            return player.hp * 2 <= player.max_hp
        case "hand":
            return len(fight.hand)
        case "last":
            return not fight.hand
        case "powers":
            return len(fight.powers)
        case "alone":
            return len(fight.living) == 1
        case "attacking":
            return (
                target.enemy is not None and target.move >= 0 and target.enemy.moves[target.move].damage > 0
            )
        case "slain":
            return target.hp <= 0
    raise ValueError(f"no measure is called {measure.id}")
