"""All the experiments on one design. Whoever drives it plays the batches that its `schedule` hands out."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import Any

from climb.core.design import Item, design_of
from climb.core.documents import Json
from climb.core.game import Game
from climb.core.keys import Family
from climb.core.options import Params, resolve_params
from climb.lab.balance.changes import changes_in, needed_by, part
from climb.lab.balance.findings import Change, Overall, Pair, Ways
from climb.lab.balance.fixes import Fixer
from climb.lab.balance.runs import Runs, gaps
from climb.lab.balance.schedule import Asking, Samples, Schedule
from climb.lab.balance.series import Series, frozen, trials_of
from climb.lab.balance.trials import WINS, Trials
from climb.lab.balance.verdicts import STRONG, UNCLEAR, Measure, interval, looks, mean, verdict_of
from climb.lab.designs.editing import Path, with_value

DEFAULT_SEED = "balance"
_VERDICTS, _FIXES, _RUNS, _PAIRS, _SLOW_FIXES, _WAYS = range(6)
_RULE = WINS._replace(slack=0.1)
_FEW_ITEMS = 4
"""Up to so many, every two of a design's items are tried together."""
_MOST_PAIR_TRIALS, _SPIKE_TRIALS = 128, 48


class Balance:
    """Its findings can be read at any time. Without a design, it judges the standard game's items."""

    def __init__(
        self,
        game: Game[Any],
        params: Params,
        seed: str = DEFAULT_SEED,
        samples: Samples | None = None,
        quick: bool = False,
    ) -> None:
        """`samples` may be those of an earlier design of the game. `quick` asks only for the verdicts."""
        self.is_quick = quick
        self.game, self.params, self.seed = game, resolve_params(game.options, dict(params)), seed
        self.design: Json = self.params.get("design") or {}
        self.trials = self._trials(self.params)
        self.changes: list[Change] = []
        self.pairs: list[Pair] = []
        self.endless: list[list[Item]] = []
        self.ways: list[Ways] = []
        self.overall = Overall()
        self.schedule = Schedule({} if samples is None else samples)
        self._runs, self._rows = Runs(game, self.schedule, seed), self.schedule.rows
        self.schedule.start(_VERDICTS, self._begin())

    @property
    def ranked(self) -> list[Change]:
        return sorted(self.changes, key=lambda change: change.rank)

    @property
    def fixed(self) -> Json:
        """The design with every fix applied."""
        design = self.design
        for fix in filter(None, (change.fix for change in self.changes)):
            better = with_value(self.game, design, fix.path, fix.value)
            design = design if better is None else better
        return design

    def _trials(self, params: Params, **others: Json) -> Trials[Any]:
        params = {**params, **others}
        return trials_of(self.game, frozen({**params, "design": params.get("design") or None}))

    def _begin(self) -> Asking[None]:
        start, trials = self.schedule.start, self.trials
        for path in self._paths():
            if change := self._change(path):
                self.changes.append(change)
            yield ()
        # Trials that are shorter than a run give their verdicts first.
        short = [change for change in self.changes if change.group and change.group.setup]
        if not self.is_quick:
            start(_RUNS if short else _VERDICTS, self._runs.compare(self.overall, self.params, trials.runs))
            start(_RUNS, self._find_spike())
        for change in self.changes:
            start(_VERDICTS if change in short or not short else _RUNS, self._judge(change))
        if self.is_quick:
            return
        homes = {frozen(self._home(change)): self._home(change) for change in short}
        for home in homes.values():
            start(_FIXES, self._combos(home, [change for change in short if self._home(change) == home]))
        for params in ({frozen(self.params): self.params} | homes).values():
            start(_WAYS, self._compare_ways(params))

    def _paths(self) -> Iterator[Path]:
        if self.design:
            yield from changes_in(self.trials.option.keys, self.design)
        elif option := design_of(self.game.options):
            families = (key for key, node in option.keys.fields.items() if isinstance(node, Family))
            yield from ((key, name) for key in families for name in option.standard[key])

    def _change(self, path: Path) -> Change | None:
        option, design = self.trials.option, self.design
        alone = part(design, [path, *needed_by(option, design, path)]) if design else None
        if not isinstance(option.keys.fields[str(path[0])], Family):
            return Change(path, self._trials(self.params, design=alone), None)
        item = Item(*map(str, path))
        trials = self._trials(self.params, design=alone, **option.suited(design, item))
        group = None if trials.values[item.family][item.id].get("remove") else trials.group(item)
        return Change(path, trials, group) if design or group else None

    def _home(self, change: Change) -> Params:
        """The whole design, under the options that the item needs."""
        return {**self.params, **self.trials.option.suited(self.design, change.item)}

    # Verdicts

    def _judge(self, change: Change) -> Asking[None]:
        group = change.group
        is_whole = not (group and group.setup)
        if is_whole:
            change.trials = self._trials((yield from self._runs.in_doubt(change.trials.params)))
        arms = yield from self._runs.arms(change, change.trials.params, self.seed)
        measure = group.measure if group else _RULE
        change.measure = measure = (yield from self._runs.measure(measure, *arms)) if is_whole else measure
        change.is_exact = arms[0].kind == "exact"
        for size in looks(measure.most):
            usual, change.rows, plain, peers = yield from self._rows(size, *arms)
            worths, others = gaps(change.rows, usual, measure.column), gaps(peers, plain, measure.column)
            change.effect, change.typical = interval(worths, measure.rare), mean(others)
            if not group and change.path[0] in change.trials.opposition:
                worths = [-worth for worth in worths]
            change.verdict = verdict_of(measure, worths, others)
            if change.verdict != UNCLEAR:
                break
        change.is_open, change.is_fixing = False, change.is_accused and not self.is_quick
        if change.is_fixing:
            self.schedule.start(_SLOW_FIXES if is_whole else _FIXES, self._find_fix(change))

    def _find_fix(self, change: Change) -> Asking[None]:
        change.found_fix = yield from Fixer(self._runs, change).find()
        change.is_fixing = False

    # Combos

    def _combos(self, home: Params, changes: Sequence[Change]) -> Asking[None]:
        trials, items = self._trials(home), {change.item: change for change in changes}
        own = [item for item in items if item.family not in trials.opposition]
        search = Series("endless", frozen(home), "", (), tuple(own))
        combos = [[Item(*item) for item in combo] for combo in (yield from self._rows(1, search))[0][0]]
        self.endless = sorted([*self.endless, *combos])
        pairs = [*combinations(own, 2)] * (len(own) <= _FEW_ITEMS)
        for item in own if self.design else ():
            pairs += [(item, other) for other in trials.partners(item, own)]
            pairs += [(item, combo[1]) for combo in combos if combo[0] == item and combo[1:]][:1]
            yield ()
        for first, second in {frozenset(pair): pair for pair in reversed(pairs)}.values():
            self.schedule.start(_PAIRS, self._try_pair(trials, items[first], second))

    def _try_pair(self, trials: Trials[Any], change: Change, other: Item) -> Asking[None]:
        """A pair is broken if it adds more than a typical item's worth to the sum of its parts."""
        group, items = change.group, (change.item, other)
        assert group
        setup, params = trials.setup(group, items), frozen(trials.params)
        arms = [Series("trial", params, self.seed, setup, each) for each in ((), items[:1], items[1:], items)]
        arms += (yield from self._runs.arms(change, change.trials.params, self.seed))[2:]
        for size in looks(min(group.measure.most, _MOST_PAIR_TRIALS)):
            none, first, second, both, plain, peers = yield from self._rows(size, *arms)
            extra = [a - b for a, b in zip(gaps(both, first), gaps(second, none), strict=True)]
            verdict = verdict_of(Measure("", -1, 1), extra, [mean(gaps(peers, plain))] * size)
            if verdict != UNCLEAR or interval(extra).bounds[1] < mean(gaps(peers, plain)):
                break
        for each in self.changes if verdict == STRONG else ():
            each.is_in_broken_pair |= each.path in items
        pairs = [*self.pairs, Pair(items, interval(extra), verdict == STRONG, change)]
        self.pairs = sorted(pairs, key=lambda pair: (not pair.is_broken, -pair.effect.bounds[0], pair.items))

    # Spikes

    def _find_spike(self) -> Asking[None]:
        trials, overall = self.trials, self.overall
        yield from self._runs.find_spike(overall, self.params, trials.runs)
        item = overall.spike and trials.culprit(overall.spike.place)
        if overall.spike and item and (group := trials.group(item)):
            series = Series("trial", frozen(self.params), self.seed, trials.setup(group, [item]), (item,))
            overall.spike = overall.spike._replace(rows=(yield from self._rows(_SPIKE_TRIALS, series))[0])

    # Ways to win

    def _compare_ways(self, params: Params) -> Asking[None]:
        trials = self._trials(params)
        if len(trials.ways) < 2:
            return
        measure, is_whole = trials.way_measure, trials.way_measure is WINS
        if is_whole:
            params = yield from self._runs.in_doubt(params)
        series = [Series("way", frozen(params), self.seed, (name,)) for name in ("", *trials.ways)]
        if is_whole:
            series[:1] = yield from self._runs.series(params)
        free, *arms = yield from self._rows(trials.way_trials, *series)
        rows = dict(sorted(zip(trials.ways, arms, strict=True), key=lambda way: -mean(gaps(way[1], free))))
        effects = {name: interval(gaps(each, free), measure.rare) for name, each in rows.items()}
        best, *others = rows
        leads = [interval(gaps(rows[best], rows[other]), measure.rare) for other in others]
        margin = trials.way_margin
        dominates = effects[best].value > -margin and all(e.sign > 0 and e.value > margin for e in leads)
        found = Ways(self._trials(params), measure, effects, best if dominates else None)
        self.ways = sorted([*self.ways, found], key=lambda ways: frozen(ways.trials.params))
