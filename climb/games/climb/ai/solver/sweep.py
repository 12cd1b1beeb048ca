"""The solver in plain Python: forward to find the open positions, then backward to value them."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from climb.core.errors import Refusal
from climb.core.work import Work, portion
from climb.games.climb.ai.solver.hp_gold import STRIDE, purse_of
from climb.games.climb.ai.solver.lattice import ALMOST_SURE, Build, lattice_for
from climb.games.climb.ai.solver.policies import Plan, mixer
from climb.games.climb.rules.ruleset import Player, Ruleset

MAX_POSITIONS = 3_000_000
"""What a phone's browser can be asked to hold: about 200 MB."""
_SLICE = 150

Batch = tuple[Build, list[int]]
"""A build and some of its purses whose fate is open."""


class Solver:
    """Best play at one setting of the dials. It remembers every position, so later questions are cheap."""

    def __init__(self, ruleset: Ruleset, slope: int, hand_size: int) -> None:
        self._sweep, self._plan = _Sweep(ruleset, slope), Plan("best", hand_size)

    def chances(self, round_: int, players: Sequence[Player]) -> Work[list[float]]:
        """Each player's chance to win from before the deal of a round, or from past the last."""
        (chances,) = yield from self._sweep.run(round_, players, [self._plan])
        return chances


def survey(ruleset: Ruleset, slope: int, plans: Sequence[Plan]) -> Work[list[float]]:
    """Each plan's chance to win a whole run."""
    by_plan = yield from _Sweep(ruleset, slope).run(1, [ruleset.start], plans)
    return [chance for (chance,) in by_plan]


class _Sweep:
    """Each plan overwrites the values of the one before, so only a sweep of one plan can be run again."""

    def __init__(self, ruleset: Ruleset, slope: int) -> None:
        self._ruleset, self._lattice = ruleset, lattice_for(ruleset, slope)
        self._known: defaultdict[Build, dict[int, float]] = defaultdict(dict)

    def run(self, first: int, players: Sequence[Player], plans: Sequence[Plan]) -> Work[list[list[float]]]:
        lattice, step = self._lattice, 1 / (1 + len(plans))
        yield from portion(lattice.grow(first, [(each.atk, each.defence) for each in players]), 0, 0.4 * step)
        roots = [
            (lattice.build(first, each.atk, each.defence), purse_of(self._ruleset, each)) for each in players
        ]
        layers = yield from portion(self._explore(first, roots), 0.4 * step, step)
        by_plan = []
        for index, plan in enumerate(plans, start=1):
            yield from portion(self._value(first, layers, plan), index * step, (index + 1) * step)
            by_plan.append([self._chance(*root) for root in roots])
        return by_plan

    def _chance(self, build: Build, purse: int) -> float:
        return min(self._known[build][purse], 1.0 if build.is_safe(purse) else ALMOST_SURE)

    def _explore(self, first: int, roots: list[tuple[Build, int]]) -> Work[list[list[Batch]]]:
        """By round, the open positions that follow from the roots and have no value yet."""
        camp, rounds = self._lattice.camp, self._ruleset.rounds + 2 - first
        front: defaultdict[Build, set[int]] = defaultdict(set)
        for build, purse in roots:
            front[build].add(purse)
        layers: list[list[Batch]] = []
        found = effort = 0
        while front:
            layer: list[Batch] = []
            beyond: defaultdict[Build, set[int]] = defaultdict(set)
            for index, (build, purses) in enumerate(front.items()):
                found += len(purses)
                effort += len(purses) + 1
                if found > MAX_POSITIONS:
                    raise Refusal("design.too_large_here", limit=MAX_POSITIONS)
                undecided = list(self._undecided(build, purses))
                for start in range(0, len(undecided), _SLICE):
                    batch = undecided[start : start + _SLICE]
                    layer.append((build, batch))
                    for child, shift in build.moves:
                        beyond[child].update([camp[purse + shift] for purse in batch])
                if effort >= _SLICE:
                    effort = 0
                    yield (len(layers) + index / len(front)) / rounds
            layers.append(layer)
            front = beyond
        return layers

    def _undecided(self, build: Build, purses: set[int]) -> Iterator[int]:
        """Values the purses that are sure to win or to lose, and yields the other new ones."""
        known, safe, viable = self._known[build], build.safe, build.viable
        for purse in purses.difference(known):
            reserve, change = divmod(purse, STRIDE)
            if reserve < viable[change]:
                known[purse] = 0.0
            elif reserve >= safe[change]:
                known[purse] = 1.0
            else:
                yield purse

    def _value(self, first: int, layers: list[list[Batch]], plan: Plan) -> Work[None]:
        camp, known = self._lattice.camp, self._known
        total = sum(len(batch) for layer in layers for _, batch in layer)
        done = reported = 0
        for round_, layer in reversed(list(enumerate(layers, start=first))):
            mix = mixer(self._ruleset, round_, *plan)
            for build, batch in layer:
                by_card = []
                for child, shift in build.moves:
                    after = known[child]
                    by_card.append([after[camp[purse + shift]] for purse in batch])
                known[build].update(zip(batch, map(mix, zip(*by_card, strict=True)), strict=True))
                done += len(batch)
                if done - reported >= _SLICE:
                    reported = done
                    yield done / total
