"""The table that `climb solve` writes into a game's package, and the coach that reads it."""

import json
from array import array
from bisect import bisect_left
from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from climb.core.advisor import Advisor, Rating, Unit
from climb.core.chance import Chance
from climb.core.files import write_whole
from climb.core.game import Game, State
from climb.core.options import Params
from climb.core.work import Work
from climb.lab.agents.general.outcomes import Unsolvable
from climb.lab.agents.general.samples import behaviour
from climb.lab.agents.general.solver import Solver, position_key
from climb.lab.agents.general.trials import GeneralAdvisor, score_words

_STEPS_BEYOND = 5000
"""For a position that the table leaves out, such as one after a sure win was passed up."""
_SAME = 1e-6


class Values(NamedTuple):
    keys: "array[int]"
    values: "array[float]"

    @classmethod
    def of(cls, values: Mapping[int, float]) -> "Values":
        keys = sorted(values)
        return cls(array("Q", keys), array("f", map(values.__getitem__, keys)))

    def get(self, key: int) -> float | None:
        index = bisect_left(self.keys, key)
        return self.values[index] if index < len(self.keys) and self.keys[index] == key else None


class Table(NamedTuple):
    """A line of JSON, then the sorted keys and the values of `chances`, then those of `scores`."""

    settings: Sequence[Params] = ()
    chances: Values = Values.of({})
    scores: Values = Values.of({})
    """Only for settings at which the win is never in doubt."""

    @classmethod
    def read(cls, game: Game[Any], file: Path) -> "Table":
        """Empty if there is none, or the rules have changed since."""
        if not file.exists():
            return cls()
        line, _, rest = file.read_bytes().partition(b"\n")
        heading, columns = json.loads(line), list[Any]()
        if heading["behaviour"] != behaviour(game, heading["settings"][0]):
            return cls()
        for code, count in zip("QfQf", heading["counts"], strict=True):
            size = array(code).itemsize * count
            columns.append(array(code, rest[:size]))
            rest = rest[size:]
        return cls(heading["settings"], Values(*columns[:2]), Values(*columns[2:]))

    def write(self, game: Game[Any], file: Path) -> None:
        columns: list[array[Any]] = [*self.chances, *self.scores]
        heading = {
            "settings": self.settings,
            "behaviour": behaviour(game, self.settings[0]),
            "counts": [len(column) for column in columns],
        }
        write_whole(file, json.dumps(heading).encode() + b"\n" + b"".join(each.tobytes() for each in columns))


class SolvedAdvisor(GeneralAdvisor[State]):
    """`estimator` rates the settings that were not solved, and the points at stake where chances tie."""

    def __init__(self, game: Game[State], table: Table, estimator: Advisor[State]) -> None:
        super().__init__(game)
        self._table, self._estimator = table, estimator
        self._last: tuple[int, dict[str, float] | None] = (0, None)

    def _solve(self, seen: State, legal: Sequence[str], by_score: bool) -> dict[str, float] | None:
        stored = self._table.scores if by_score else self._table.chances
        is_stored = stored.get(position_key(self.game, seen)) is not None
        if by_score and not is_stored:
            return None
        solver = Solver(self.game, by_score, stored.get, _STEPS_BEYOND * (100 if is_stored else 1))
        try:
            return {action: solver.of_move(seen, action) for action in legal}
        except Unsolvable:
            return None

    def _chances(self, seen: State) -> dict[str, float] | None:
        key = position_key(self.game, seen)
        if self._last[0] != key:
            self._last = key, self._solve(seen, self.game.legal_actions(seen), False)
        return self._last[1]

    def exact(self, state: State) -> bool:
        return self._chances(self.game.conceal(state)) is not None

    def glance(self, state: State) -> float | None:
        stored = self._table.chances.get(position_key(self.game, state))
        return self._estimator.glance(state) if stored is None else stored

    def unit(self, state: State) -> Unit:
        return self._estimator.unit(state)

    def rate(self, state: State, legal: Sequence[str], chance: Chance) -> Work[Sequence[Rating]]:
        chances = self._chances(state)
        if chances is None or not chances.keys() >= set(legal):
            return (yield from self._estimator.rate(state, legal, chance))
        top = max(chances.values())
        tied = [action for action in legal if chances[action] > top - _SAME]
        exactly = partial(Rating, error=0.0, why=lambda t: t("review.solved"))
        ratings = {action: exactly(action, top if action in tied else chances[action]) for action in legal}
        if scores := self._solve(state, legal, True):
            most = max(scores[action] for action in tied)
            for action, score in scores.items():
                why = score_words("review.solved_score", score)
                ratings[action] = ratings[action]._replace(loss=max(0.0, most - score), why=why)
        elif len(tied) > 1:
            for each in (yield from self._estimator.rate(state, tied, chance)):
                ratings[each.action] = ratings[each.action]._replace(
                    loss=each.loss, loss_error=each.loss_error
                )
        return sorted(ratings.values(), key=lambda rating: (-rating.chance, rating.loss))
