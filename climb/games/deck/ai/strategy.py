"""What the general agents need: search within a turn, and rules of thumb between fights."""

from collections.abc import Mapping, Sequence
from functools import cache

from climb.core.chance import Chance
from climb.core.strategy import Budget, Strategy
from climb.games.deck.ai.card_values import DAMAGE, ONE_OFF, card_worth, habits, reserve, status_rates
from climb.games.deck.ai.rooms import best_errand
from climb.games.deck.content.v1.keywords import PLATING, POISON
from climb.games.deck.rules.effects import Draw
from climb.games.deck.rules.model import Card, Enemy
from climb.games.deck.rules.ruleset import REWARD_RARITIES
from climb.games.deck.rules.state import Fight, Fighter, State
from climb.games.deck.rules.statuses import BULWARK, MIST, STRENGTH, VULNERABLE, WEAK
from climb.games.deck.rules.turn import intent

DAMAGE_A_TURN = 17
LONGEST_FIGHT = 7.0


@cache
def _menace(enemy: Enemy) -> float:
    """Mean damage a turn. A move that does something else counts as a small hit."""
    return sum(move.damage * move.hits + 3 * len(move.effects) for move in enemy.moves) / len(enemy.moves)


def _incoming(run: State) -> int:
    total = 0
    for enemy in run.in_fight.enemies:
        if enemy.hp > enemy.statuses.get(POISON, 0):
            plan = intent(run, enemy)
            total += plan.damage * plan.hits
    return total


def _trouble(fight: Fight, enemy: Fighter, turns: float, pending: bool) -> float:
    """The HP that an enemy will still cost. `pending` says that it has yet to act this turn."""
    assert enemy.enemy is not None
    statuses = enemy.statuses
    poison = statuses.get(POISON, 0)
    if poison >= enemy.hp:
        return 0.1 * (not pending) + 0.2
    ticks = min(poison, turns + pending)
    hp = max(enemy.hp - ticks * (poison - (ticks - 1) / 2) * 0.9, 0.15 * enemy.hp)
    hp -= min(hp / 2, sum([stacks for status, stacks in statuses.items() if status.id == "ruin"]) * turns)
    hp += enemy.block * (BULWARK in statuses or not pending) + 2.5 * statuses.get(MIST, 0)
    menace = _menace(enemy.enemy) * fight.growth / 100
    lasts = min(turns, 1 + hp / DAMAGE_A_TURN)
    cost = DAMAGE * hp + menace * (0.75 - 0.3 * (1 - hp / enemy.max_hp)) + statuses.get(STRENGTH, 0) * lasts
    for status, rate in ((VULNERABLE, 3.2), (WEAK, 0.22 * menace)):
        if status in statuses:
            cost -= rate * min(statuses[status] - pending, lasts - 1)
    return max(cost, 1.0)


class DeckStrategy(Strategy[State]):
    """A fight is valued as it will stand once the enemies have answered the cards played so far."""

    weights: Mapping[str, float] = {
        "hp": 1.0, "gold": 0.1, "peril": -200.0, "enemies": -1.0, "powers": 1.0, "deck": 0.25, "turn": -0.05,
    }  # fmt: skip

    def features(self, state: State) -> Mapping[str, float]:
        fight, player = state.fight, state.player
        if fight is None or player.hp <= 0:
            return {"hp": player.hp + reserve(state), "gold": state.gold, "powers": 60 * (player.hp > 0)}
        pending = fight.played > 0
        hp, spare = player.hp, player.block
        if pending:
            spare += player.statuses.get(PLATING, 0) - _incoming(state)
            hp += min(spare, 0)
        living = fight.living
        turns = min(sum([enemy.hp for enemy in living]) / DAMAGE_A_TURN + 0.5, LONGEST_FIGHT)
        trouble = 0.0
        for enemy in living:
            trouble += _trouble(fight, enemy, turns, pending)
        deck = habits(state.deck)
        rates = status_rates(deck)
        powers = 0.6 * max(spare, 0) * (BULWARK in player.statuses)
        for status, stacks in player.statuses.items():
            if status.id in rates:
                powers += rates[status.id] * stacks * turns * 0.8
            elif not status.harmful:
                left = stacks - (pending and status.fades == "turn_end")
                powers += ONE_OFF.get(status.id, 0.0) * left * 0.8
        burnt = 0.0
        for card in fight.burnt:
            if card.rarity != "token" or card.kind == "curse":
                burnt += card_worth(card, deck) - 1
        return {
            "hp": hp + reserve(state),
            "gold": state.gold,
            "peril": hp <= 0,
            "enemies": trouble,
            # Capped, so that no pile of powers is ever worth more than winning.
            "powers": min(powers, 55.0),
            "deck": -burnt * min(turns / 3, 1.5),
            "turn": fight.turn,
        }

    def gain(self, state: State) -> float:
        """Damage, block and statuses right now, for the energy spent. Ending the turn comes last."""
        fight, player = state.fight, state.player
        if fight is None:
            return 0.0
        left = sum([enemy.hp - enemy.statuses.get(POISON, 0) for enemy in fight.living])
        blocked = min(player.block, _incoming(state))
        stacks = sum(player.statuses.values()) + sum([VULNERABLE in enemy.statuses for enemy in fight.living])
        return (
            1.5 * blocked - left + 3 * stacks + 6 * len(fight.powers) + 5 * fight.energy - 1000 * fight.turn
        )

    def candidates(self, state: State, legal: Sequence[str]) -> Sequence[str]:
        fight = state.fight
        if fight is None:
            return legal
        # In `play I TARGET`, I is one digit.
        # The last of equal cards is kept, which leaves the first for whatever burns the leftmost.
        distinct = {
            (fight.hand[int(action[5])], action[6:]) if action[0] == "p" else action: action
            for action in legal[:-1]
        }
        return [*distinct.values(), "end"]

    def rule_of_thumb(self, state: State, legal: Sequence[str], chance: Chance) -> str | None:
        return None if state.fight else best_errand(state, legal)

    def greedy_rule(self, state: State, legal: Sequence[str], chance: Chance) -> str | None:
        """Takes the rarest card, never skips, and otherwise does as the others do."""
        if state.phase != "reward" or not state.offers:
            return self.rule_of_thumb(state, legal, chance)
        rarities = [offer.item.rarity for offer in state.offers if isinstance(offer.item, Card)]
        return f"take {rarities.index(max(rarities, key=REWARD_RARITIES.index))}"

    def at_horizon(self, root: State, state: State) -> bool:
        return state.fight is None or root.fight is None or state.fight.turn != root.fight.turn

    def essence(self, state: State) -> object:
        fight = state.fight
        if fight is None:
            return state
        return (
            state.potions,
            state.player,
            fight.enemies,
            fight.hand,
            fight.energy,
            fight.turn,
            len(fight.draw),
        )

    def budget(self, state: State) -> Budget:
        # Within a turn, only a draw brings luck in.
        hand = state.fight.hand if state.fight else ()
        futures = 2 if any(isinstance(effect, Draw) for card in hand for effect in card.effects) else 1
        return Budget(beam_width=4, beam_depth=6, beam_futures=futures, simulations=50, tree_depth=6)


STRATEGY = DeckStrategy
