"""A player for experiments: it plans a whole turn at once, which costs a fraction of `beam`."""

from collections.abc import Sequence

from climb.core.agent import Agent, Thought
from climb.core.chance import Chance
from climb.core.game import Game
from climb.core.work import Work
from climb.games.deck.ai.card_values import CARD, ENERGY, reserve
from climb.games.deck.ai.rooms import best_errand
from climb.games.deck.ai.strategy import DeckStrategy
from climb.games.deck.rules.state import State

_WIDTH, _DEPTH = 2, 6

_Moment = tuple[int, int, int, int]


def _moment(run: State) -> _Moment:
    return run.depth, run.in_fight.turn, run.in_fight.played, len(run.potions)


class Planner(Agent[State]):
    def __init__(self, game: Game[State], keeps_potions: bool = True) -> None:
        super().__init__(game)
        self._strategy, self._keeps_potions = DeckStrategy(game), keeps_potions
        self._plan: dict[_Moment, str] = {}

    def think(self, state: State, legal: Sequence[str], chance: Chance) -> Thought:
        if not state.fight:
            return best_errand(state, legal)
        if _moment(state) not in self._plan:
            self._plan = yield from self._search(state.copy(), chance)
        return self._plan.get(_moment(state), "end")

    def _search(self, root: State, chance: Chance) -> Work[dict[_Moment, str]]:
        """The best line as far as its first draw, since what follows was only imagined."""
        game, best = self.game, self._value(root)
        plan: dict[_Moment, str] = {}
        beam = [(root, plan, False)]
        for _ in range(_DEPTH):
            lines = {}
            for run, line, has_drawn in beam:
                for action in self._strategy.candidates(run, game.legal_actions(run))[:-1]:
                    after, events = game.step(run, action, chance)
                    value, longer = self._value(after), line if has_drawn else {**line, _moment(run): action}
                    if value > best:
                        best, plan = value, longer
                    if after.phase == "fight":
                        draws = has_drawn or any(event.kind == "draw" for event in events)
                        lines[round(value + _promise(after), 6)] = (after, longer, draws)
                yield None
            beam = [lines[value] for value in sorted(lines, reverse=True)[:_WIDTH]]
        return plan

    def _value(self, run: State) -> float:
        """As if the turn ended here, which the evaluation takes to be so once a card has been played."""
        if fight := run.fight:
            played, fight.played = fight.played, 1
        value = self._strategy.evaluate(run)
        if fight:
            fight.played = played
        return value if self._keeps_potions else value - reserve(run)


def _promise(run: State) -> float:
    """What is left to play with. Without it, a card that only draws or gives energy would be pruned."""
    fight = run.in_fight
    costs = [card.cost for card in fight.hand if card.cost is not None]
    return ENERGY * min(fight.energy, sum(costs)) + CARD * len(costs)
