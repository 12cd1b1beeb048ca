"""Finds combos that only a limit of the rules stops: the cards of a turn, or the reactions to an action."""

from collections.abc import Sequence

from climb.core.chance import Chance
from climb.games.deck.rules import turn
from climb.games.deck.rules.battle import MOST_DEPTH, Battle
from climb.games.deck.rules.model import Card, Effect, Enemy, Move, Relic
from climb.games.deck.rules.rooms import begin_fight
from climb.games.deck.rules.state import Fighter, State
from climb.games.deck.rules.visit import Visit

_DUMMY = Enemy("dummy", 10**9, (Move(1),))
_TURNS = 5
_PLAYS = 30


class _Watched(Battle):
    __slots__ = ("is_cut",)

    def _react(
        self, effects: tuple[Effect, ...], owner: Fighter, other: Fighter, relic: Relic | None = None
    ) -> None:
        self.is_cut = self.is_cut or self.depth >= MOST_DEPTH
        if not self.is_cut:
            super()._react(effects, owner, other, relic)

    is_cut: bool


def is_endless(run: State, pieces: Sequence[Card | Relic]) -> bool:
    """Two of each card join the deck. They are played first, and then the cheapest of the others."""
    chance = Chance(0)
    run.deck += tuple(piece for piece in pieces if isinstance(piece, Card)) * 2
    run.relics += tuple(piece for piece in pieces if isinstance(piece, Relic))
    begin_fight(Visit(run, chance, []), (_DUMMY,))
    fight = run.in_fight
    while fight.turn <= _TURNS and run.player.hp > 0 and fight.living:
        battle = _Watched(run, chance, [])
        battle.is_cut = False
        playable = [
            (card not in pieces, card.cost, index)
            for index, card in enumerate(fight.hand)
            if card.cost is not None and card.cost <= fight.energy
        ]
        if playable:
            turn.play(battle, min(playable)[2])
        else:
            turn.advance(battle, "enemy")
        if battle.is_cut or fight.played >= _PLAYS:
            return True
    return False
