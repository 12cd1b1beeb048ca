"""Rates slides and signals: by the model, by weighing the new tile where much is at stake, or in full."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from climb.core.chance import Chance
from climb.core.work import Work
from climb.games.merge.ai.endgame import Endgame, clears_in_two, clears_next, reach, survival
from climb.games.merge.ai.estimate import LOST, Estimate, Estimator, blend
from climb.games.merge.ai.outcomes import (
    count_outcomes,
    jackpot_bonus,
    jackpot_odds,
    jam_chance,
    outcomes,
    signal_choices,
    slid,
    tile_odds,
    with_jackpot,
)
from climb.games.merge.rules.board import open_slides, put
from climb.games.merge.rules.move import queue_signal, replenish, spawn_cells
from climb.games.merge.rules.state import State

STEP_WORTH = 0.001
"""The chance that a step to spare is worth in a safe run. In a doubtful one, steps only break ties."""
_SAFE = 0.95
_FUTURE = Chance("merge advisor")
_AT_STAKE = 0.003
"""The gap between the best and the worst move at which they are looked at more closely."""
_MUCH_AT_STAKE, _CLOSE = 0.01, 0.04
"""From this gap the best two are looked at a slide further, if they lie within this share of each other."""
_CELLS = 6
"""How many of the free cells are tried for the new tile."""
_FEW_OUTCOMES = 6
_TRUST = 0.75
"""The weight of a closer look that tried only some cells, against that of the first."""
_RARE_JACKPOT = 0.05
"""A rarer one is weighed only if it meets the target, or in the endgame."""


class Line(NamedTuple):
    estimate: Estimate
    plan: tuple[str, ...]
    """Any signals, and then a slide."""
    after: State
    """Before any jackpot or new tile."""
    spawns: int
    is_counted: bool = False
    """Whether the chance of getting through owes nothing to the model."""

    @property
    def merit(self) -> float:
        chance = self.estimate.chance
        return chance + STEP_WORTH * self.estimate.spare * max(0.001, (chance - _SAFE) / (1 - _SAFE))

    @property
    def fills_board(self) -> bool:
        return self.after.board.count(0) <= self.spawns

    @property
    def is_sure(self) -> bool:
        return self.estimate.near == 1


class SlideSearch:
    def __init__(self, estimator: Estimator) -> None:
        self._estimator = estimator

    def lines(self, run: State, legal: Sequence[str], may_deepen: bool = True) -> Work[list[Line]]:
        """The best line that starts with each legal move, with the best of them first.

        A sure way through comes before any estimate. Until the endgame, though, it need not cost a signal.
        """
        choices = signal_choices(run)
        lines = [self._line(queued, (*plan, slide)) for plan, queued in choices for slide in run.slides]
        yield
        if run.steps <= reach(run):
            lines = _by_first_move(run, legal, (yield from self._in_full(run, lines)))
            return sorted(lines, key=_sure_first, reverse=True)
        lines = _by_first_move(run, legal, [_proved(line) for line in lines])
        plain = [line for line in lines if len(line.plan) == 1]
        chances = [line.estimate.chance for line in plain]
        is_tense = max(chances) - min(chances) >= _AT_STAKE
        for index, line in enumerate(lines):
            if not line.is_counted and (is_tense or line.fills_board):
                lines[index] = yield from self._closer(line)
        lines.sort(key=lambda line: -line.merit)
        if not any(line.is_sure for line in plain):
            if may_deepen and max(chances) - min(chances) >= _MUCH_AT_STAKE and _is_close_call(*lines[:2]):
                rivals = [
                    (yield from self._closer(lines[0], True)),
                    (yield from self._closer(lines[1], True)),
                ]
                lines[:2] = sorted(rivals, key=lambda line: -line.merit)
            return lines
        # It often pays to put off a sure clear and keep a large merge for the next phase, if that is safe.
        for index, line in enumerate(lines):
            if not line.is_counted and (yield from clears_in_two(line.after, line.spawns)):
                lines[index] = _sure(line, line.estimate.spare)
            if lines[index].is_sure:
                break
        return sorted(lines, key=_sure_first, reverse=True)

    def glimpse(self, run: State) -> Work[float]:
        """The best move's chance, with hardly any search."""
        lines = [
            self._line(queued, (*plan, slide)) for plan, queued in signal_choices(run) for slide in run.slides
        ]
        if run.steps < reach(run):
            lines = yield from self._in_full(run, lines)
        elif any(line.is_sure and len(line.plan) == 1 for line in lines):
            lines.sort(key=lambda line: -line.merit)
            return next(line for line in map(_proved, lines) if line.is_sure).estimate.chance
        else:
            for index, line in enumerate(lines):
                if not line.is_counted and line.fills_board:
                    lines[index] = yield from self._closer(line)
        return max(line.estimate.chance for line in lines)

    def _line(self, run: State, plan: tuple[str, ...]) -> Line:
        after, spawns = slid(run, plan[-1])
        estimate, target = self._settled(after, spawns), after.phase.target
        if after.output >= target:
            return Line(estimate, plan, after, spawns, True)
        odds = jackpot_odds(after, after.last.output)
        if odds >= _RARE_JACKPOT or (odds and after.output + jackpot_bonus(after) >= target):
            estimate = blend(estimate, self._settled(with_jackpot(after), spawns), odds)
        return Line(estimate, plan, after, spawns)

    def _settled(self, after: State, spawns: int) -> Estimate:
        estimate = self._estimator.of(after, spawns)
        if after.output < after.phase.target or after.board.count(0) > spawns:
            return estimate
        return blend(LOST, estimate, survival(after, spawns))

    def _in_full(self, run: State, lines: Sequence[Line]) -> Work[list[Line]]:
        endgame, counted = Endgame(self._estimator, run), []
        for line in lines:
            guesses = endgame.guesses
            near, spare = yield from endgame.finish(line.after, line.spawns, reach(run) - 1)
            estimate = Estimate(near * _rest(line.estimate), near, spare)
            counted.append(line._replace(estimate=estimate, is_counted=endgame.guesses == guesses))
        return counted

    def _closer(self, line: Line, is_deep: bool = False) -> Work[Line]:
        """Weighs the new tile and the best reply, and if `is_deep` the tile and the reply after those."""
        after, spawns = line.after, line.spawns
        tries_all = count_outcomes(after, spawns) <= _FEW_OUTCOMES
        chance = near = spare = total = 0.0
        for weight, run in outcomes(after, spawns) if tries_all else _some_outcomes(after, spawns):
            reply = max((self._line(run, (slide,)) for slide in run.slides), key=_sure_first, default=None)
            if is_deep and reply and not reply.is_counted:
                reply = yield from self._closer(reply)
            best = reply.estimate if reply else LOST
            chance, near = chance + weight * best.chance, near + weight * best.near
            spare, total = spare + weight * best.spare, total + weight
            yield
        closer = Estimate(chance / total, near / total, spare / total)
        if odds := jackpot_odds(after, after.last.output):
            closer = blend(closer, self._settled(with_jackpot(after), spawns), odds)
        # The replies spend no signal, so a certainty among them proves nothing.
        if jam_chance(after, spawns) == 1 or (tries_all and 0 < closer.near < 1):
            return line._replace(estimate=closer)
        return line._replace(estimate=blend(line.estimate, closer, _TRUST))


def _sure_first(line: Line) -> tuple[bool, float]:
    return line.is_sure, line.merit


def _is_close_call(first: Line, second: Line) -> bool:
    return first.estimate.chance - second.estimate.chance < _CLOSE * first.estimate.chance


def _rest(estimate: Estimate) -> float:
    return estimate.chance / estimate.near if estimate.near else 0.0


def _sure(line: Line, spare: float) -> Line:
    return line._replace(estimate=Estimate(_rest(line.estimate), 1.0, spare), is_counted=True)


def _proved(line: Line) -> Line:
    is_sure = not line.is_counted and clears_next(line.after, line.spawns)
    return _sure(line, line.after.steps - 1) if is_sure else line


def _by_first_move(run: State, legal: Sequence[str], lines: Sequence[Line]) -> list[Line]:
    found = {line.plan[0]: line for line in lines if len(line.plan) == 1}
    for action in legal:
        if action not in found:
            queued = run.copy()
            queue_signal(queued, int(action[7:]), [])
            # Signals can be queued in any order, so these lines are among those that have been rated.
            rated = {(tuple(sorted(line.after.signals)), line.plan[-1]): line for line in lines}
            options = (
                rated[tuple(sorted(result.signals)), slide]._replace(plan=(action, *plan, slide))
                for plan, result in signal_choices(queued)
                for slide in run.slides
            )
            found[action] = max(options, key=_sure_first)
    return list(found.values())


def _some_outcomes(after: State, spawns: int) -> Iterator[tuple[float, State]]:
    """A spread of the positions that new tiles can make. All moves share the rest of luck."""
    cells, tiles = spawn_cells(after) if spawns else [], []
    for count, (tile, odds) in zip(
        (min(_CELLS, len(cells)), min(1, len(cells))), tile_odds(after), strict=False
    ):
        tiles += [(odds / count, cells[(2 * n + 1) * len(cells) // (2 * count)], tile) for n in range(count)]
    for index, (weight, cell, tile) in enumerate(tiles or [(1.0, 0, after.board[0])]):
        run = after.copy()
        run.board = put(run.board, cell, tile)
        replenish(run, spawns - 1, _FUTURE.stream("move", index), [])
        run.slides = open_slides(run.board)
        yield weight, run
