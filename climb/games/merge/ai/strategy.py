"""What the general agents need in order to play Merge Catalyst."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import pairwise

from climb.core.chance import Chance
from climb.core.game import Game
from climb.core.strategy import Budget, Strategy
from climb.games.merge.ai.shop import shop, shop_greedily
from climb.games.merge.ai.worth import Worths
from climb.games.merge.rules.board import LINES_KEPT, Line, columns, rows
from climb.games.merge.rules.state import OVER, PLAY, State
from climb.lab.agents.model import Model, load_model


@lru_cache(maxsize=LINES_KEPT)
def _line_shape(line: Line) -> tuple[int, int, int]:
    """In ranks: how far the line is from sorted, how rough it is, and the pairs that it could merge."""
    ranks = [tile.bit_length() - 1 for tile in line if tile]
    rises = falls = pairs = 0
    for one, other in pairwise(ranks):
        rises += max(0, other - one)
        falls += max(0, one - other)
        pairs += one * (one == other)
    return min(rises, falls), rises + falls, pairs


class MergeStrategy(Strategy[State]):
    weights: Mapping[str, float] = {
        "dead": -100.0,
        "risk": -100.0,
        "crowding": -20.0,
        "disorder": -0.35,
        "roughness": -0.2,
        "pairs": 0.6,
        "big_corner": 1.5,
        "combo": 0.3,
    }
    stakes = 0.0
    """A run that counts as won has still ended, so `dead` stands for both outcomes."""
    signal_threshold = 6.0
    """How much a signal must improve the next move to be spent on it."""

    def __init__(self, game: Game[State], model: Model | None = None) -> None:
        """Catalysts are bought by the worth in `model`, the shipped one unless it is being fitted."""
        super().__init__(game)
        self._worths = Worths(load_model(__file__, game.rules) if model is None else model)

    def features(self, state: State) -> Mapping[str, float]:
        board, phase = state.board, state.phase
        disorder, roughness, pairs = map(
            sum, zip(*map(_line_shape, rows(board) + columns(board)), strict=True)
        )
        needed = max(0, phase.target - state.output) / phase.target
        shortfall = needed and needed / (needed + state.steps / phase.steps)
        return {
            "dead": state.stage == OVER,
            "risk": shortfall * shortfall,
            "crowding": 1 / (2 + board.count(0)),
            "disorder": disorder,
            "roughness": roughness,
            "pairs": pairs,
            "big_corner": max(board) in (board[0], board[3], board[12], board[15]),
            "combo": min(state.combo, 3),
        }

    def candidates(self, state: State, legal: Sequence[str]) -> Sequence[str]:
        return state.slides if state.stage == PLAY else legal

    def rule_of_thumb(self, state: State, legal: Sequence[str], chance: Chance) -> str | None:
        if state.stage == PLAY:
            return self._signal(state, legal, chance)
        return shop(self._worths[state.setup], state, legal)

    def greedy_rule(self, state: State, legal: Sequence[str], chance: Chance) -> str | None:
        return None if state.stage == PLAY else shop_greedily(state, legal)

    def _signal(self, state: State, legal: Sequence[str], chance: Chance) -> str | None:
        """A signal worth spending now, if the phase is behind its pace or the board is nearly full."""
        is_behind = state.output * state.phase.steps < state.phase.target * state.phase_moves
        signals = legal[len(state.slides) :]
        if not signals or not (is_behind or state.steps <= 2 or state.board.count(0) <= 2):
            return None
        plain = self._best_slide(state, chance)
        for action in signals:
            queued = self.game.step(state, action, chance)[0]
            if self._best_slide(queued, chance) > plain + self.signal_threshold:
                return action
        return None

    def _best_slide(self, state: State, chance: Chance) -> float:
        return max(self.evaluate(self.game.step(state, action, chance)[0]) for action in state.slides)

    def at_horizon(self, root: State, state: State) -> bool:
        return state.stage != PLAY

    def essence(self, state: State) -> object:
        """With all that chance can change, since the review tells its outcomes apart by this."""
        run = state
        return run.board, run.output, run.steps, run.combo, run.heading, run.taxed_cell, run.offers

    def budget(self, state: State) -> Budget:
        return Budget(
            beam_width=2,
            beam_depth=2,
            beam_futures=2,
            simulations=30,
            tree_depth=3,
            playouts=False,
            widening=0.5,
        )


STRATEGY = MergeStrategy
