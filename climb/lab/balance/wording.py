"""The findings in words, the same for the page, the command and the report, and as JSON."""

from collections.abc import Iterator
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

from climb.core.design import Item
from climb.core.documents import Json
from climb.core.options import Params
from climb.lab.balance.changes import key_of
from climb.lab.balance.engine import Balance
from climb.lab.balance.findings import Change, Fix, Pair, Ways
from climb.lab.balance.verdicts import Measure
from climb.lab.bench.estimates import Estimate
from climb.lab.designs.editing import Editing
from climb.lab.designs.setting import describe, shown_options
from climb.locales import Catalogue
from climb.locales.numbers import chance_text, signed

_MOST_PARTNERS = 4


class Remark(NamedTuple):
    """A finding about more than one change."""

    title: str
    text: str
    is_fault: bool


class Wording:
    def __init__(self, balance: Balance, t: Catalogue) -> None:
        self.balance, self.t = balance, t

    @cached_property
    def _editing(self) -> Editing:
        return Editing(self.balance.game, self.balance.design)

    def _join(self, *sentences: str) -> str:
        return self.t("balance.between").join(filter(None, sentences))

    def setting(self, params: Params) -> str:
        game = self.balance.game
        return describe(self.t, game, shown_options(game, params), params)

    def _elsewhere(self, params: Params) -> str:
        """The options that are not as they were asked for."""
        game, asked = self.balance.game, self.balance.params
        moved = [each for each in shown_options(game, params) if params[each.name] != asked[each.name]]
        return self.t("balance.judged_at", setting=describe(self.t, game, moved, params)) if moved else ""

    def amount(self, measure: Measure, effect: Estimate, with_interval: bool = True) -> str:
        """Of an effect as `Measure.shown` gives it."""
        scale = 100 if measure.words == "balance.wins" else 1
        numbers = [number * scale for number in (effect.value, *effect.bounds)]
        decimals = int(abs(numbers[0]) < 10 and numbers[2] - numbers[1] < 10)
        value, low, high = (signed(round(number, decimals) + 0.0, f",.{decimals}f") for number in numbers)
        text = self.t(f"{measure.words}.amount", value=value)
        return (
            self.t("balance.interval", text=text, low=low, high=high)
            if with_interval and low != high
            else text
        )

    # Changes

    def name(self, item: Item) -> str:
        return self._editing.label(self.t, item)

    def title(self, change: Change) -> str:
        editing = self._editing
        return self.name(change.item) if change.group else editing.full_label(self.t, change.path)

    def verdict(self, change: Change) -> str:
        return self.t(f"balance.verdict.{'open' if change.is_open else change.verdict.replace(' ', '_')}")

    def why(self, change: Change) -> str:
        t, trials, measure, group = self.t, change.trials, change.measure, change.group
        lines = self._editing.differences(t, change.path) if self._is_edit(change) else ()
        edits = [line.removeprefix(self._editing.full_label(t, change.path)).lstrip(" ·:") for line in lines]
        edit = t("balance.edit", edits="; ".join(edits)) if edits else ""
        if change.effect is None:
            return edit
        worth, typical = (
            self.amount(measure, measure.shown(effect), effect is change.effect)
            for effect in (change.effect, Estimate(change.typical, None))
        )
        if group:
            says = t(f"{measure.words}.says", worth=worth, peer=t(group.name), typical=typical)
        else:
            says = t("balance.rule", worth=worth)
        about = trials.about(change.item, change.rows, t) if group and group.setup else ""
        return self._join(edit, about, says, self._elsewhere(trials.params))

    def _is_edit(self, change: Change) -> bool:
        return self._editing.at(change.path)[2] is not None

    def fix(self, change: Change) -> str:
        t, fix = self.t, change.fix
        if fix is None:
            is_asked = change.is_accused and not self.balance.is_quick
            return "" if not is_asked else t(f"balance.fix.{'open' if change.is_fixing else 'none'}")
        ends = range(min(len(fix.path), len(change.path) + 1), len(fix.path) + 1)
        key = " · ".join(dict.fromkeys(self._editing.label(t, fix.path[:end]) for end in ends))
        form = "range" if fix.low < fix.high else "value"
        return t(f"balance.fix.{form}", key=key, was=fix.was, value=fix.value, low=fix.low, high=fix.high)

    # The whole

    def headline(self) -> str:
        overall = self.balance.overall
        is_open = overall.is_open and overall.verdict == "unclear"
        return self.t(f"balance.overall.{'open' if is_open else overall.verdict}")

    def rate(self, name: str) -> str:
        overall = self.balance.overall
        if (rate := overall.rates.get(name)) is None:
            return "…"
        low, high = rate.bounds
        if overall.is_exact and _is_certain(rate):
            return self.t("balance.exact", rate=chance_text(rate.value, fine=True))
        return self.t("balance.rate", rate=rate.value, low=max(0, low), high=min(1, high))

    def method(self) -> str:
        t, balance = self.t, self.balance
        player = t("balance.best_play") if balance.overall.is_exact else balance.trials.player
        said = t("balance.method", player=player, setting=self.setting(balance.params))
        notes = {"by_score": balance.overall.by_score, "always_won": balance.overall.is_always_won}
        return self._join(said, *(t(f"balance.{name}") for name in notes if notes[name] and balance.design))

    def remarks(self) -> list[Remark]:
        """Faults first."""
        balance = self.balance
        found = [*self._endless(), *self._pairs(), *self._spike(), *map(self._ways, balance.ways)]
        return sorted(found, key=lambda remark: not remark.is_fault)

    def _endless(self) -> Iterator[Remark]:
        t = self.t
        for item, combos in groupby(self.balance.endless, key=lambda combo: combo[0]):
            names = [self.name(combo[1]) for combo in combos if combo[1:]]
            listed = t("balance.list").join(names[:_MOST_PARTNERS])
            more = len(names) - _MOST_PARTNERS
            listed = t("balance.more", names=listed, count=more) if more > 0 else listed
            text = t("balance.endless.with", names=listed) if names else t("balance.endless.alone")
            yield Remark(t("balance.endless.title", name=self.name(item)), text, True)

    def _pairs(self) -> Iterator[Remark]:
        t, pairs = self.t, self.balance.pairs
        for pair in pairs:
            if pair.effect.sign > 0:
                first, second = map(self.name, pair.items)
                title = t(
                    f"balance.pair.{'broken' if pair.is_broken else 'good'}", first=first, second=second
                )
                extra = self.amount(pair.change.measure, self._extra(pair))
                yield Remark(title, t("balance.pair.says", extra=extra), pair.is_broken)
        if pairs and not any(pair.effect.sign > 0 for pair in pairs):
            yield Remark(t("balance.pair.none"), t("balance.pair.tried", count=len(pairs)), False)

    def _extra(self, pair: Pair) -> Estimate:
        return pair.change.measure.shown(pair.effect)

    def _spike(self) -> Iterator[Remark]:
        t, trials = self.t, self.balance.trials
        if spike := self.balance.overall.spike:
            item = trials.culprit(spike.place)
            about = trials.about(item, spike.rows, t) if item and spike.rows else ""
            form = "compared" if self.balance.design else "alone"
            text = t(f"balance.spike.{form}", share=spike.share, usual=spike.usual)
            title = t(
                f"balance.spike.{'new' if spike.is_new else 'worst'}", place=trials.place_name(spike.place, t)
            )
            yield Remark(title, self._join(text, about), spike.is_new)

    def way(self, key: str) -> str:
        return self.t(key) if key in self.t else key.removesuffix(".name").rpartition(".")[2]

    def _ways(self, ways: Ways) -> Remark:
        t = self.t
        each = (
            f"{self.way(name)} {self.amount(ways.measure, ways.measure.shown(effect))}"
            for name, effect in ways.effects.items()
        )
        title = (
            t("balance.ways.dominant", way=self.way(ways.dominant))
            if ways.dominant
            else t("balance.ways.none")
        )
        text = t("balance.ways.says", ways=t("balance.list").join(each))
        return Remark(title, self._join(text, self._elsewhere(ways.trials.params)), bool(ways.dominant))

    # JSON

    def to_json(self) -> dict[str, Json]:
        balance, overall = self.balance, self.balance.overall
        spike = overall.spike
        return {
            "game": balance.game.id,
            "rules": balance.game.rules,
            "params": balance.params,
            "seed": balance.seed,
            "complete": not balance.schedule.left,
            "player": "best play" if overall.is_exact else balance.trials.player,
            "exact": overall.is_exact and all(map(_is_certain, overall.rates.values())),
            "win_rate": {
                name: overall.rates[name].to_json() if name in overall.rates else None
                for name in ("standard", "design")
            },
            "overall": overall.verdict if balance.design else None,
            "changes": [self._change_json(change) for change in balance.ranked],
            "pairs": [
                {
                    "items": list(map(key_of, pair.items)),
                    "effect": self._extra(pair).to_json(),
                    "unit": self.t(f"{pair.change.measure.words}.unit"),
                    "broken": pair.is_broken,
                }
                for pair in balance.pairs
            ],
            "endless": [list(map(key_of, combo)) for combo in balance.endless],
            "spikes": [
                {"place": spike.place, "share": spike.share, "standard": spike.usual, "why": remark.text}
                for remark in self._spike()
                if spike and spike.is_new
            ],
            "strategies": [self._ways_json(ways) for ways in balance.ways],
        }

    def _change_json(self, change: Change) -> Json:
        measure = change.measure
        return {
            "key": key_of(change.path),
            "name": self.title(change),
            "edit": bool(self.balance.design) and self._is_edit(change),
            "verdict": change.verdict,
            "effect": change.effect and measure.shown(change.effect).to_json(),
            "typical": round(measure.shown(Estimate(change.typical, None)).value, 6),
            "unit": self.t(f"{measure.words}.unit"),
            "trials": len(change.rows),
            "setting": _setting_of(change.trials.params),
            "why": self.why(change),
            "fix": change.fix and _fix_json(change.fix),
        }

    def _ways_json(self, ways: Ways) -> Json:
        effects = {self.way(name): ways.measure.shown(each) for name, each in ways.effects.items()}
        return {
            "setting": _setting_of(ways.trials.params),
            "unit": self.t(f"{ways.measure.words}.unit"),
            "effects": {name: effect.to_json() for name, effect in effects.items()},
            "dominant": ways.dominant and self.way(ways.dominant),
        }


def _is_certain(rate: Estimate) -> bool:
    return rate.bounds[1] - rate.bounds[0] < 1e-9


def _setting_of(params: Params) -> Json:
    return {name: value for name, value in params.items() if name != "design"}


def _fix_json(fix: Fix) -> Json:
    return {"key": key_of(fix.path), "value": fix.value, "low": fix.low, "high": fix.high}
