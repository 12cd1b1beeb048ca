"""The figures of a benchmark, read from its merged tally."""

from collections import Counter
from collections.abc import Iterable
from math import sqrt
from typing import NamedTuple

from climb.core.study import Study
from climb.lab.bench import estimates
from climb.lab.bench.batch import Batch, Row
from climb.lab.bench.estimates import Estimate
from climb.lab.bench.plan import Plan
from climb.lab.bench.tally import Moments, Tally, pooled

MEASURES = ("won", "score", "stage", "merit", "moves")
FAILURES_SHOWN = 5


class StageCount(NamedTuple):
    stage: int
    reached: int
    lost: int


class AgentResult(NamedTuple):
    """One agent in one setting."""

    name: str
    runs: int
    measures: dict[str, Estimate]
    """`MEASURES`, then the study's columns."""
    stages: list[StageCount]

    @property
    def merit(self) -> Estimate:
        return self.measures["merit"]

    @property
    def losses(self) -> int:
        return sum(count.lost for count in self.stages)

    @property
    def median_stage(self) -> int:
        return max(count.stage for count in self.stages if 2 * count.reached > self.runs)


class Results:
    def __init__(self, plan: Plan, batches: Iterable[Batch], seeds_played: int) -> None:
        self.plan = plan
        self.study = plan.study()
        self.played = seeds_played * len(plan.agents)
        self.tally = Tally()
        self.seconds = dict.fromkeys(plan.names, 0.0)
        self.failures: list[Row] = []
        """The first few of each agent."""
        self.failed: Counter[str] = Counter()
        columns: dict[str, None] = dict.fromkeys(("agent", "seed", "setting", *MEASURES))
        for batch in batches:
            self.tally.merge_json(batch.tally)
            for agent, seconds in batch.seconds.items():
                self.seconds[agent] += seconds
            for row in batch.rows:
                if not row.keys() <= columns.keys():
                    columns |= dict.fromkeys(row)
            for failure in batch.failures:
                self.failed[failure["agent"]] += 1
                if self.failed[failure["agent"]] <= FAILURES_SHOWN:
                    self.failures.append(failure)
        self.columns = list(columns)
        self.settings = [self._setting(index) for index in range(len(plan.settings))]
        """For each setting, the agents that finished a run in it, in the plan's order."""

    @property
    def complete(self) -> bool:
        return self.played == self.plan.total

    @property
    def merit_is_winning(self) -> bool:
        return self.study.merit_unit == Study.merit_unit

    @property
    def ranking(self) -> list[AgentResult]:
        """The agents in the base setting, best first."""
        agents = self.settings[0].values()
        return sorted(agents, key=lambda agent: (-agent.merit.value, -agent.measures["score"].value))

    @property
    def means(self) -> dict[str, dict[str, float]]:
        """By agent and measure, in the base setting."""
        return {
            name: {measure: estimate.value for measure, estimate in agent.measures.items()}
            for name, agent in self.settings[0].items()
        }

    @property
    def dies_early(self) -> bool:
        """Whether any run died before the last stage that any run reached."""
        counts = [count for agent in self.ranking for count in agent.stages]
        last = max(count.stage for count in counts)
        return any(count.lost and count.stage < last for count in counts)

    def unreached(self, setting: int) -> int:
        """The seeds on which the escort never got to the setting's stage."""
        return self.tally["unreached", setting].size

    def difference(self, first: str, second: str, measure: str = "merit") -> Estimate | None:
        """By how much `first` leads `second` on the same seeds in the base setting."""
        pairs = self._pairs(first, second, measure)
        if not pairs.size:
            return None
        is_rate = measure == "won" or (measure == "merit" and self.merit_is_winning)
        return estimates.rate_difference(pairs) if is_rate else estimates.mean(pairs)

    def correlation(self, first: str, second: str) -> float:
        """From 0 to 1, how far two agents' runs on one seed repeat the same evidence."""
        if first == second:
            return 1.0
        one, other = (self.tally["mean", 0, name, "merit"].variance for name in (first, second))
        if not one * other:
            return 0.0
        return min(
            1.0,
            max(0.0, (one + other - self._pairs(first, second, "merit").variance) / 2 / sqrt(one * other)),
        )

    def _pairs(self, first: str, second: str, measure: str) -> Moments:
        behind = self.tally["pair", 0, second, first, measure]
        turned = behind._replace(scaled_sum=-behind.scaled_sum)
        return pooled([self.tally["pair", 0, first, second, measure], turned])

    def _setting(self, setting: int) -> dict[str, AgentResult]:
        found = (self._agent(setting, name) for name in self.plan.names)
        return {agent.name: agent for agent in found if agent is not None}

    def _agent(self, setting: int, name: str) -> AgentResult | None:
        ends = {stage: lost for (stage,), lost in self.tally.under("end", setting, name).items()}
        if not ends:
            return None
        measures = {}
        for column in self.columns:
            trials, values = (self.tally[kind, setting, name, column] for kind in ("rate", "mean"))
            if values.size:
                measures[column] = estimates.mean(pooled([trials, values]))
            elif trials.size:
                measures[column] = estimates.rate(trials)
        if self.merit_is_winning:
            measures["merit"] = measures["won"]
        runs = reached = sum(end.size for end in ends.values())
        stages = []
        for stage in range(min(self.plan.settings[setting].start, *ends), max(ends) + 1):
            end = self.tally["end", setting, name, stage]
            stages.append(StageCount(stage, reached, round(end.total)))
            reached -= end.size
        return AgentResult(name, runs, measures, stages)
