"""What whole runs can show: win rates, a setting at which wins are in doubt, and spikes."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from climb.core.difficulty import dials_that_act
from climb.core.game import Game
from climb.core.options import Params
from climb.lab.balance.findings import Change, Overall, Spike
from climb.lab.balance.schedule import Asking, Schedule
from climb.lab.balance.series import Series, frozen, trials_of
from climb.lab.balance.trials import WINS, Row
from climb.lab.balance.verdicts import UNCLEAR, Measure, interval, looks, mean, spread
from climb.lab.bench import estimates
from climb.lab.bench.tally import Moments

_RARELY, _SMALL = 0.15, 0.05
_GLANCE, _FEW_LOSSES = 24, 8
_SCORE, _PLACE = 3, 2
_SPIKE = 0.25
"""The least share of runs that a spike ends."""


def gaps(rows: Sequence[Row], others: Sequence[Row], column: int = 0) -> list[float]:
    return [row[column] - other[column] for row, other in zip(rows, others, strict=True)]


def _wins(rows: Sequence[Row]) -> float:
    return mean([row[0] for row in rows])


class Runs:
    def __init__(self, game: Game[Any], schedule: Schedule, seed: str) -> None:
        self.game, self.rows, self.seed = game, schedule.rows, seed

    def series(self, *settings: Params, seed: str = "") -> Asking[list[Series]]:
        """Exact chances if all of these can be solved, and otherwise runs."""
        exact = [Series("exact", frozen(params), seed or self.seed) for params in settings]
        is_solved = all(trials_of(self.game, each.params).is_solved for each in exact)
        if is_solved and all((yield from self.rows(1, *exact))):
            return exact
        return [each._replace(kind="run") for each in exact]

    def arms(self, change: Change, params: Params, seed: str) -> Asking[list[Series]]:
        """Without it and with it, and then without and with a peer. Only the second has the design."""
        standard, group = {**params, "design": None}, change.group
        if group is None:
            usual, own = yield from self.series(standard, params, seed=seed)
            return [usual, own, usual, usual]
        setup, usual = change.trials.setup(group, [change.item]), Series("trial", frozen(standard), seed)
        return [
            usual._replace(setup=setup),
            Series("trial", frozen(params), seed, setup, (change.item,)),
            usual._replace(setup=group.setup),
            usual._replace(kind="peer", setup=group.setup, items=group.peers),
        ]

    def in_doubt(self, params: Params) -> Asking[Params]:
        """`params`, with the difficulty moved if the standard game is nearly always won there, or lost."""
        dial = next(iter(dials_that_act(self.game, params)), None)
        if dial is None:
            return params
        values, rates = list(dial.values), dict[float, float]()
        value = params[dial.name]
        while True:
            series = yield from self.series({**params, "design": None, dial.name: value})
            rates[value] = rate = _wins((yield from self.rows(_GLANCE, *series))[0])
            values = [each for each in values if each != value and (each > value) == (rate > 0.5)]
            if not values or abs(rate - 0.5) <= (0.5 - _RARELY if len(rates) == 1 else 0.2):
                break
            value = values[len(values) // 2]
        return {**params, dial.name: min(reversed(rates), key=lambda at: abs(rates[at] - 0.5))}

    def measure(self, wins: Measure, *series: Series) -> Asking[Measure]:
        """Wins, or the score if they would say nothing. The first series is the baseline."""
        if series[0].kind == "exact":
            return wins._replace(rare=0, most=64, probe=16)
        arms = yield from self.rows(_GLANCE, *series)
        rates, scatter = list(map(_wins, arms)), spread([row[_SCORE] for row in arms[0]])
        if not scatter or not (max(rates) < _RARELY or min(rates) > 1 - _SMALL):
            return wins
        # As many standard deviations as the band of win rates spans where half of the runs are won.
        return wins._replace(words="balance.score", slack=2 * wins.slack * scatter, column=_SCORE, rare=0)

    def compare(self, overall: Overall, params: Params, most: int) -> Asking[None]:
        series = yield from self.series({**params, "design": None}, params)
        overall.is_exact = series[0].kind == "exact"
        small = _SMALL / 5 if overall.is_exact else _SMALL
        for size in looks(most):
            usual, own = yield from self.rows(size, *series)
            for name, rows in (("standard", usual), ("design", own)):
                wins = [row[0] for row in rows]
                overall.rates[name] = interval(wins) if overall.is_exact else estimates.rate(Moments.of(wins))
            overall.is_always_won = min(_wins(usual), _wins(own)) > 1 - _SMALL
            if overall.verdict == UNCLEAR:
                lead = interval(gaps(own, usual), 0 if overall.is_exact else WINS.rare)
                overall.by_score = not overall.is_exact and max(_wins(usual), _wins(own)) < _RARELY
                if overall.by_score and not lead.sign:
                    lead = interval(gaps(own, usual, _SCORE))
                if not overall.by_score and -small < lead.bounds[0] and lead.bounds[1] < small:
                    overall.verdict = "same"
                else:
                    overall.verdict = (UNCLEAR, "easier", "harder")[lead.sign]
        overall.is_open = False

    def find_spike(self, overall: Overall, params: Params, size: int) -> Asking[None]:
        """The place that ends most runs beyond those that it ends in the standard game, or in all."""
        series = (Series("run", frozen(each), self.seed) for each in ({**params, "design": None}, params))
        usual, own = yield from self.rows(size, *series)
        overall.runs = {"standard": usual, "design": own}
        before, now = (Counter(row[_PLACE] for row in rows if not row[0]) for rows in (usual, own))
        # Where every run is lost at the same last stage, that is the game's end and no spike.
        if len({row[1] for row in (*usual, *own)}) == 1:
            return
        for place, _ in (now - before).most_common(1):
            ends = [(a[_PLACE] == place) - (b[_PLACE] == place) for a, b in zip(own, usual, strict=True)]
            if interval(ends, WINS.rare).sign > 0 and now[place] >= max(_SPIKE * size, 2 * before[place]):
                overall.spike = Spike(place, now[place] / size, before[place] / size, True)
                return
        for place, count in now.most_common(1):
            if count >= _FEW_LOSSES:
                overall.spike = Spike(place, count / size, before[place] / size, False)
