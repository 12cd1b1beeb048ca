"""Merge Catalyst's experiments: dealt racks, counted in how much higher a target they can meet."""

from collections.abc import Mapping, Sequence
from functools import cached_property

from climb.core.chance import Chance
from climb.core.design import Item
from climb.core.work import Work
from climb.games.merge.ai.pace import level_of
from climb.games.merge.game import MergeCatalyst
from climb.games.merge.rules.effects import Effect, Perk, Scale, add_perks, multipliers
from climb.games.merge.rules.market import grant
from climb.games.merge.rules.ruleset import Catalyst
from climb.games.merge.rules.state import State, assemble
from climb.games.merge.wording import Wording
from climb.lab.agents.model import exp
from climb.lab.balance.trials import Group, Row, Setup, Trials
from climb.lab.balance.verdicts import Measure
from climb.lab.designs.editing import Path
from climb.locales import Catalogue


def _percent(logarithm: float) -> float:
    return 100 * (exp(logarithm) - 1)


_OUTPUT = Measure("merge.balance.output", 0.25, 1.9, most=128, probe=24, amount=_percent)
_RACK, _PARTNERS = 3, 2
# fmt: off
_FEEDS = {
    "energy": ("phase_energy", "interest", "jackpot"), "bought": ("price", "phase_energy"),
    "spared": ("steps", "free_step"), "move": ("steps", "free_step", "free_idling"),
    "frozen": ("frozen_corner",), "merges": ("second_slide", "extra_spawns"),
    "twins": ("second_slide", "extra_spawns"), "combo": ("extra_spawns",), "empty": ("spawn_pause",),
    "largest": ("spawn_doublings", "ripened_tiles", "gift_tiles"),
}
"""For a fact that a multiplier asks about, the perks that bring it about."""
_WAYS = {
    "places": ("corner", "edge", "centre", "frozen", "horizontal", "vertical"),
    "merges": ("merges", "twins", "largest", "highest", "empty"),
    "timing": ("combo", "move", "steps", "turn", "repeat"),
}
# fmt: on


def _way_of(catalyst: Catalyst) -> str:
    first = catalyst.effects[0]
    if isinstance(first, Perk):
        return "perks"
    named = (way for way, facts in _WAYS.items() if first.fact in facts)
    return next(named, "growth" if isinstance(first, Scale) else "")


def _feeds(some: Sequence[Effect], others: Sequence[Effect]) -> bool:
    wanted = [name for each in others if not isinstance(each, Perk) for name in _FEEDS.get(each.fact, ())]
    return any(isinstance(each, Perk) and each.name in wanted for each in some)


class MergeTrials(Trials[State]):
    game: MergeCatalyst
    opposition = ("templates", "ramp", "anomaly_targets", "growth_lead")
    player = "heuristic"
    runs = 192
    way_trials, way_measure, way_margin = 24, Measure("merge.balance.ways", 0, 0, amount=_percent), 0.1

    @cached_property
    def _start(self) -> State:
        return self.game.start(self.params, Chance(0))

    def place(self, state: State) -> str:
        return f"{state.phase.round} {state.phase.number}"

    def place_name(self, place: str, t: Catalogue) -> str:
        number, phase = place.split()
        return t("merge.balance.place", round=number, phase=phase)

    def group(self, item: Item) -> Group | None:
        if item.family != "catalysts":
            return None
        rarity = self._start.ruleset.catalysts[item.id].rarity
        stock = self.game.ruleset.catalysts.items()
        peers = tuple(Item(item.family, name) for name, each in stock if each.rarity == rarity)
        return Group(f"merge.balance.peer.{rarity}", peers, _OUTPUT, ("rack",))

    def trial(self, setup: Setup, given: Sequence[Item], seed: str, index: int) -> Work[Row]:
        """The rest of the rack is only the effects of stock catalysts, so it forms no synergy with these."""
        chance, stock = Chance(f"{seed}-{index}"), self.game.ruleset.catalysts
        run = self.game.start(self.params, chance)
        build = assemble(run.setup, (*run.build.catalysts, *(item.id for item in given)))
        rack = chance.stream("rack").shuffled(stock)[:_RACK]
        extra = [effect for name in rack for effect in stock[name].effects]
        run.build = build._replace(
            perks=add_perks(build.perks, extra), catalyst_effects=build.catalyst_effects + multipliers(extra)
        )
        return [(yield from level_of(self.game, run, chance))]

    def about(self, item: Item, rows: Sequence[Row], t: Catalogue) -> str:
        return t(
            "merge.balance.sentence", text=Wording(self._start.ruleset, t).describe(item.id).rstrip(".。")
        )

    def levers(self, item: Item, keys: Sequence[Path], rows: Sequence[Row]) -> Sequence[Path]:
        return sorted(keys, key=lambda key: key[-1] in ("count", "most"))

    def partners(self, item: Item, own: Sequence[Item]) -> Sequence[Item]:
        rules = self._start.ruleset
        mine, names = rules.catalysts[item.id].effects, [ally for _, ally in rules.partners[item.id]]
        others = {
            name: rules.catalysts[name].effects for name in (*(each.id for each in own), *rules.catalysts)
        }
        names += [name for name, its in others.items() if _feeds(mine, its) or _feeds(its, mine)]
        return [Item(item.family, name) for name in dict.fromkeys(names) if name != item.id][:_PARTNERS]

    @property
    def ways(self) -> Mapping[str, None]:
        return dict.fromkeys(f"merge.balance.way.{way}" for way in (*_WAYS, "growth", "perks"))

    def way(self, name: str, seed: str, index: int) -> Work[Row]:
        """A rack of one kind of catalyst, drawn as the Forge draws them."""
        chance, way = Chance(f"{seed}-{index}"), name.rpartition(".")[2]
        run, luck = self.game.start(self.params, chance), chance.stream("rack")
        rules = run.ruleset
        left = [each for each in (*run.pool, *run.locked) if way in ("", _way_of(rules.catalysts[each]))]
        for _ in range(min(_RACK + 1, len(left))):
            grant(run, left.pop(luck.weighted([rules.weights[rules.rarity[each]] for each in left])))
        return [(yield from level_of(self.game, run, chance))]


TRIALS = MergeTrials
