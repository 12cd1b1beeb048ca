"""`climb solve` for any game: refuses what is plainly too large, solves the rest and stores the values."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import islice
from typing import Any, NamedTuple

from tqdm import tqdm

from climb.core.chance import Chance, Stream
from climb.core.game import Game, State
from climb.core.options import Params
from climb.lab.agents.advisors import advisor_of, table_file
from climb.lab.agents.general.outcomes import Unsolvable, outcomes
from climb.lab.agents.general.samples import LONGEST_RUN, random_run
from climb.lab.agents.general.solved import Table, Values
from climb.lab.agents.general.solver import MOST_POSITIONS, Solver, position_key

_RUNS, _FIRST_MOVES = 1500, 24
"""So many runs make a million pairs. If no pair meets after some move, there are too many positions."""
_WATCHED_RUNS = 20


class Solution(NamedTuple):
    params: Params
    chance: float
    score: float | None
    """The best mean score, where the win is never in doubt."""
    chances: dict[int, float]
    scores: dict[int, float]


def solve(game: Game[Any], params: Params) -> Solution:
    next(outcomes(lambda chance: game.start(params, chance)))
    _check_streams(game, params)
    _check_size(game, params)
    with tqdm(unit=" positions", leave=False, delay=1, disable=None) as shown:
        for_win, for_score = (Solver(game, by_score, on_position=shown.update) for by_score in (False, True))
        chance = for_win.of_start(params)
        try:
            score = for_score.of_start(params) if chance in (0, 1) else None
        except Unsolvable:
            score = None
    return Solution(params, chance, score, for_win.values, {} if score is None else for_score.values)


def store(game: Game[Any], solutions: Sequence[Solution]) -> None:
    """Adds to what the package holds for the same rules."""
    old = Table.read(game, table_file(game))
    chances, scores = (dict(zip(*values, strict=True)) for values in (old.chances, old.scores))
    for solution in solutions:
        chances |= solution.chances
        scores |= solution.scores
    settings = [*old.settings, *(each.params for each in solutions if each.params not in old.settings)]
    Table(settings, Values.of(chances), Values.of(scores)).write(game, table_file(game))
    advisor_of.cache_clear()


def _check_size(game: Game[State], params: Params) -> None:
    reached: dict[int, list[int]] = defaultdict(list)
    for number in range(_RUNS):
        for made, state in enumerate(islice(random_run(game, params, Chance(number)), _FIRST_MOVES)):
            reached[made].append(position_key(game, game.conceal(state)))
    if any(len(set(keys)) == _RUNS for keys in reached.values()):
        raise Unsolvable(f"it has far over {MOST_POSITIONS:,} positions")


class _Watched(Chance):
    __slots__ = ("asked",)

    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self.asked: set[tuple[object, ...]] = set()

    def stream(self, name: str, *position: int) -> Stream:
        self.asked.add((name, *position))
        return super().stream(name, *position)


def _check_streams(game: Game[Any], params: Params) -> None:
    """The solver takes each move's rolls to be new, which a stream that two moves share is not."""
    for number in range(_WATCHED_RUNS):
        chance, luck, earlier = _Watched(number), Chance(number).stream("moves"), set[tuple[object, ...]]()
        state = game.start(params, chance)
        for _ in range(LONGEST_RUN):
            if shared := earlier & chance.asked:
                raise Unsolvable(
                    f"two of its moves ask for the same stream of chance, {min(shared, key=str)}"
                )
            earlier, chance.asked = earlier | chance.asked, set()
            if not (legal := game.legal_actions(state)):
                break
            state = game.step(state, luck.choice(legal), chance)[0]
