"""Rates slides and signals. Where much is at stake it also weighs the new tile and the best answer to it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from climb.core.chance import Chance
from climb.core.work import Work
from climb.games.merge.ai.estimate import LOST, Estimate, Estimator
from climb.games.merge.ai.features import phases_after
from climb.games.merge.rules.board import open_slides, put
from climb.games.merge.rules.move import queue_signal, replenish, shift, spawn_cells
from climb.games.merge.rules.rewards import high_output
from climb.games.merge.rules.state import State

_FUTURE = Chance("merge advisor")
_AT_STAKE = 0.05
"""The gap between the best and the worst move at which they are looked at more closely."""
_CELLS = 4
"""How many of the free cells are tried for the new tile."""
_CROWDED = 2
_TRUST = 0.75
"""The weight of a closer look that tried only some cells, against that of the first."""


class Line(NamedTuple):
    estimate: Estimate
    slide: str
    """For a signal, the slide that it is best spent on."""
    after: State
    """Before the new tile."""
    spawns: int
    jams: float = 0.0
    """The chance that the new tile leaves no move."""


class SlideSearch:
    def __init__(self, estimator: Estimator, looks_closer: bool = True) -> None:
        self._estimator, self._looks_closer = estimator, looks_closer

    def lines(self, run: State, legal: Sequence[str]) -> Work[dict[str, Line]]:
        lines = {}
        for action in legal:
            verb, _, index = action.partition(" ")
            if verb == "slide":
                lines[action] = self._line(run, action)
            else:
                queued = run.copy()
                queue_signal(queued, int(index), [])
                lines[action] = self._best(queued)
        yield
        chances = [lines[action].estimate.chance for action in run.slides]
        is_tense = self._looks_closer and max(chances) - min(chances) >= _AT_STAKE
        for action, line in lines.items():
            if is_tense or line.after.board.count(0) <= line.spawns:
                lines[action] = yield from self._closer(line)
        return lines

    def _best(self, run: State) -> Line:
        return max((self._line(run, slide) for slide in run.slides), key=lambda line: line.estimate.chance)

    def _line(self, run: State, slide: str) -> Line:
        after = run.copy()
        spawns = shift(after, slide[6:], None, [])
        estimate = self._estimator.of(after, spawns)
        return Line(self._with_jackpot(after, spawns, estimate), slide, after, spawns)

    def _with_jackpot(self, after: State, spawns: int, estimate: Estimate) -> Estimate:
        """A jackpot that would meet the target is counted here. The networks know of the others."""
        target, odds = after.phase.target, min(1.0, after.build.perks.jackpot / 100)
        bonus = target * after.ruleset.jackpot_percent // 100
        if not after.output < target <= after.output + bonus or after.last.output < high_output(after):
            return estimate
        lucky = after.copy()
        lucky.output += bonus
        return _blend(estimate, self._estimator.of(lucky, spawns), odds)

    def _closer(self, line: Line) -> Work[Line]:
        after, is_met = line.after, line.after.output >= line.after.phase.target
        if (not after.steps and not is_met) or (is_met and not phases_after(after)):
            return line
        tries_all = after.steps == 1 or after.board.count(0) <= _CROWDED + line.spawns
        chance = phase = jams = 0.0
        for weight, run in _outcomes(after, line.spawns, tries_all):
            if not run.slides:
                jams += weight
            elif not is_met:
                estimate = self._best(run).estimate
                chance, phase = chance + weight * estimate.chance, phase + weight * estimate.phase
                yield
        if is_met:
            return line._replace(estimate=_blend(line.estimate, LOST, jams), jams=jams)
        closer = self._with_jackpot(after, line.spawns, Estimate(chance, phase))
        return line._replace(estimate=_blend(line.estimate, closer, 1.0 if tries_all else _TRUST), jams=jams)


def _blend(one: Estimate, other: Estimate, share: float) -> Estimate:
    return Estimate(*(mine + share * (theirs - mine) for mine, theirs in zip(one, other, strict=True)))


def _outcomes(after: State, spawns: int, tries_all: bool) -> Iterator[tuple[float, State]]:
    """Positions that new tiles can make, with weights that add up to 1. All moves share the rest of luck."""
    perks, cells = after.build.perks, spawn_cells(after) if spawns else []
    fours, low = min(1.0, perks.fours / 100), 2 << perks.spawn_doublings
    lows = highs = cells
    if not tries_all and cells:
        count = min(_CELLS, len(cells))
        lows = [cells[(2 * index + 1) * len(cells) // (2 * count)] for index in range(count)]
        highs = [cells[len(cells) // 2]]
    tiles = [((1 - fours) / len(lows), cell, low) for cell in lows]
    tiles += [(fours / len(highs), cell, 2 * low) for cell in highs]
    for index, (weight, cell, tile) in enumerate(tiles or [(1.0, 0, after.board[0])]):
        run = after.copy()
        run.board = put(run.board, cell, tile)
        replenish(run, spawns - 1, _FUTURE.stream("move", index), [])
        run.slides = open_slides(run.board)
        yield weight, run
