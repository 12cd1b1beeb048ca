"""The report's sentences: what a designer should look at."""

from collections.abc import Iterator, Sequence
from itertools import combinations, product
from typing import NamedTuple

from climb.lab.bench.estimates import Estimate
from climb.lab.bench.plan import value_text
from climb.lab.bench.report import markdown as md
from climb.lab.bench.results import AgentResult, Results
from climb.lab.bench.topics import ALWAYS, NEVER, Item

FEW_RUNS = 30
FEW_LOSSES = 10
_BY_EFFORT = ("random", "greedy", "heuristic", "beam", "mcts", "optimal")


class _Swing(NamedTuple):
    """One agent at two values of an option."""

    size: float
    easy: object
    high: AgentResult
    hard: object
    low: AgentResult


def on_skill(results: Results) -> Iterator[str]:
    agents, unit = results.settings[0], results.study.merit_unit
    measure = "merit"
    best, worst = results.ranking[0], agents.get("random", results.ranking[-1])
    if best.runs < FEW_RUNS:
        yield f"**Too few runs to judge by.** With {best.runs} per agent, only large differences show."
    if best is worst and len(agents) > 1:
        best = results.ranking[1]
    lead = results.difference(best.name, worst.name)
    if lead and lead.sign <= 0:  # where nearly all runs are lost, or won, only the score shows skill
        others = (agent for agent in results.ranking if agent is not worst)
        scorer = max(others, key=lambda agent: agent.measures["score"].value)
        if (by_score := results.difference(scorer.name, worst.name, "score")) and by_score.sign > 0:
            best, lead, unit, measure = scorer, by_score, "score", "score"
    if lead is None:
        yield f"{md.code(best.name)}: {unit} {md.level(best.merit)}. Add an agent to see what skill is worth."
    else:
        verdict = "Skill pays" if lead.sign > 0 else "No clear reward for skill"
        yield (
            f"**{verdict}.** {md.heading_case(unit)}: {_merit(best, measure)} for {md.code(best.name)} and "
            f"{_merit(worst, measure)} for {md.code(worst.name)}, a lead of {md.change(lead)}."
        )
    if "random" in agents and agents["random"].measures["won"].bounds[0] > 0.5:
        yield "**Choices matter little here:** most runs are won by picking at random."
    if results.merit_is_winning and best.name != "random" and results.ranking[0].merit.bounds[1] < 0.2:
        yield "**This is very hard:** even the best of these agents loses more than four runs in five."
    for simpler, deeper in combinations([name for name in _BY_EFFORT if name in agents], 2):
        upset = results.difference(simpler, deeper)
        if upset and upset.sign > 0 and {simpler, deeper} != {"beam", "mcts"}:
            yield (
                f"**{md.code(simpler)} beats {md.code(deeper)}** by {md.change(upset)}, though it thinks "
                "less. Check the game's evaluation and search budget."
            )


def _merit(agent: AgentResult, measure: str = "merit") -> str:
    return md.amount(agent.measures[measure].value, is_rate=agent.measures[measure].is_rate)


def on_deaths(results: Results) -> Iterator[str]:
    """About the best agent that dies often enough to show a pattern."""
    agent = next((agent for agent in results.ranking if agent.losses >= FEW_LOSSES), None)
    if agent is None:
        yield f"No agent died {FEW_LOSSES} times, so there is too little to say where runs die."
        return
    unit, name = results.study.stage_unit, md.code(agent.name)
    if not results.dies_early:
        yield f"**No run ends early.** Every death comes at the last {unit}, number {agent.stages[-1].stage}."
        return
    worst = max(agent.stages, key=lambda count: count.lost)
    share = worst.lost / agent.losses
    place = f"{unit} {worst.stage}"
    verdict = (
        f"**Deaths pile up at {place}.** It"
        if share > 0.5
        else f"**Deaths are spread out.** The worst, {place},"
    )
    yield (
        f"{verdict} takes {share:.0%} of the {agent.losses:,} deaths of {name}, and ends "
        f"{worst.lost / worst.reached:.0%} of its runs that get there."
    )
    everyone = results.ranking
    first = min(count.stage for agent in everyone for count in agent.stages if count.lost)
    if first > 2:
        yield f"**Nobody dies before {unit} {first}**, so the opening only prepares for what comes later."


def on_topic(results: Results, topic: str, items: Sequence[Item]) -> Iterator[str]:
    label = md.heading_case(md.plural(topic))

    def having(verdict: str) -> list[Item]:
        return [item for item in items if verdict in item.verdicts]

    def names(verdict: str) -> str:
        return md.series([md.code(item.name) for item in having(verdict)])

    if having("always taken"):
        yield f"**{label} taken at {ALWAYS:.0%} of offers or more:** {names('always taken')}."
    if having("never taken"):
        yield f"**{label} taken at {NEVER:.0%} of offers or fewer:** {names('never taken')}."
    yield from _on_hazards(results, topic, items)


def _on_hazards(results: Results, topic: str, items: Sequence[Item]) -> Iterator[str]:
    killer = max(items, key=lambda item: item.encounters.total, default=None)
    if killer and killer.death_rate and killer.encounters.total >= FEW_LOSSES / 2:
        yield (
            f"**The {topic} that ends most runs** is {md.code(killer.name)}. "
            f"It ends {killer.encounters.total:,.0f}, in {md.level(killer.death_rate)} of its encounters."
        )
    deadly = [
        f"{md.code(item.name)} ({item.encounters.total:,.0f} deaths against {item.expected_deaths:,.0f})"
        for item in items
        if "deadly" in item.verdicts
    ]
    if deadly:
        label, unit = md.heading_case(md.plural(topic)), results.study.stage_unit
        yield f"**{label} that are deadlier than others in the same {unit}:** {md.series(deadly)}."


def on_sweeps(results: Results) -> Iterator[str]:
    unit = results.study.merit_unit
    for option, values in results.plan.sweeps.items():
        swings = (
            _Swing(high.merit.value - low.merit.value, easy, high, hard, low)
            for (easy, first), (hard, second) in product(values, repeat=2)
            for name, high in results.settings[first].items()
            if (low := results.settings[second].get(name))
        )
        size, easy, high, hard, low = max(swings, key=lambda swing: swing.size)
        verdict = (
            "matters" if low.merit.bounds[1] < high.merit.bounds[0] else "shows no clear effect in these runs"
        )
        yield f"**{md.code(option)} {verdict}.**" + (size > 0) * (
            f" It moves {md.code(low.name)} most, in {unit}: {_merit(high)} at "
            f"{md.code(value_text(easy))} and {_merit(low)} at {md.code(value_text(hard))}."
        )
    gaps = {
        setting.name: max(merits) - min(merits)
        for setting, agents in zip(results.plan.settings, results.settings, strict=True)
        if len(merits := [agent.merit.value for agent in agents.values()]) > 1
    }
    if results.plan.sweeps and any(gaps.values()):
        widest = max(gaps, key=gaps.__getitem__)
        gap = md.change(Estimate(gaps[widest], None, results.merit_is_winning))
        yield f"**Skill counts most at {md.code(widest)}**, where the best agent leads the worst by {gap}."


def on_stress(results: Results) -> Iterator[str]:
    unit, escort = results.study.stage_unit, md.code(results.study.escort)
    starts = []
    for index, (_, _, start) in enumerate(results.plan.settings):
        if unreached := results.unreached(index):
            yield f"{unreached:,} seeds were not played from {unit} {start}, since {escort} never got there."
        if agents := results.settings[index].values():
            lost = sum(count.lost for agent in agents for count in agent.stages if count.stage == start)
            starts.append((lost / sum(agent.runs for agent in agents), start))
    share, stage = max(starts)
    if results.plan.suite == "phase_stress" and share:
        yield f"**The hardest start is {unit} {stage}:** {share:.0%} of the runs that begin there end there."
