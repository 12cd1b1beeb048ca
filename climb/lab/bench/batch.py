"""The unit of work: all agents on a range of seeds in one setting."""

import time
from collections import Counter
from itertools import chain, combinations
from typing import Any, NamedTuple

from climb.core.chance import Chance
from climb.core.documents import Json
from climb.core.session import Session
from climb.lab.bench.notes import AgentNotes
from climb.lab.bench.plan import Plan
from climb.lab.bench.playing import RunFailed, play_on
from climb.lab.bench.roster import AgentSpec, agent_name
from climb.lab.bench.tally import Tally

COMPARED = ("merit", "won", "score")
ESCORT_TRIES = 20

Row = dict[str, Json]


class Job(NamedTuple):
    setting: int
    start: int
    stop: int


class Batch(NamedTuple):
    """A finished job, as plain JSON."""

    rows: list[Row]
    failures: list[Row]
    tally: Json
    seconds: dict[str, float]
    """The time that each agent took. It is the only part that differs from one time to the next."""


def play_batch(plan: Plan, job: Job) -> Batch:
    player = _BatchPlayer(plan, job.setting)
    for index in range(job.start, job.stop):
        player.play_seed(plan.seed_of(index))
    player.tally_columns()
    for notes in player.notes.values():
        notes.add_to(player.tally)
    return Batch(player.rows, player.failures, player.tally.to_json(), player.seconds)


class _BatchPlayer:
    def __init__(self, plan: Plan, setting: int) -> None:
        self.agents = plan.agents
        self.index = setting
        self.setting = plan.settings[setting]
        self.study = plan.study(setting)
        self.game = self.study.game
        self.rows: list[Row] = []
        self.failures: list[Row] = []
        self.tally = Tally()
        self.seconds = dict.fromkeys(plan.names, 0.0)
        # Other settings replay the same seeds, so their notes would pass for more evidence than they are.
        is_noted = setting == 0 and self.study.topics
        self.notes = {name: AgentNotes(self.study, name) for name in plan.names if is_noted}

    def play_seed(self, seed: str) -> None:
        rows = []
        opening = self._opening(seed)
        if opening is None:
            self.tally.add(("unreached", self.index))
            return
        for spec in self.agents:
            session = opening.branch(list(opening.actions))
            began = time.perf_counter()
            try:
                rows.append(self._play(session, spec))
            except RunFailed as failure:
                self._fail(spec, session, failure)
            self.seconds[agent_name(spec)] += time.perf_counter() - began
        self.rows += rows
        for first, second in combinations(rows, 2):
            for measure in COMPARED:
                key = ("pair", self.index, first["agent"], second["agent"], measure)
                self.tally.add(key, first[measure] - second[measure])

    def tally_columns(self) -> None:
        """Values recur from run to run, so each distinct one is added once, with its count."""
        for agent in self.seconds:
            rows = [row for row in self.rows if row["agent"] == agent]
            for name in dict.fromkeys(chain.from_iterable(rows)):
                for value, times in Counter([row[name] for row in rows if name in row]).items():
                    if not isinstance(value, str):
                        kind = "rate" if isinstance(value, bool) else "mean"
                        self.tally.add((kind, self.index, agent, name), value, times)

    def _opening(self, seed: str) -> Session[Any] | None:
        """The run as every agent gets it, or None if the escort cannot reach the setting's stage."""
        session = Session(self.game, seed, self.setting.params)
        stage = self.setting.start
        if stage == 1:
            return session
        built = self.study.start_at(stage, Chance(seed).fork("start", stage))
        if built is not None:
            session.state = built
            return session
        for attempt in range(1, ESCORT_TRIES + 1):
            if attempt > 1:
                session = Session(self.game, f"{seed}.{attempt}", self.setting.params)
            try:
                play_on(session, self.study.escort, until=lambda state: self.study.stage(state) >= stage)
            except RunFailed as failure:
                self._fail(self.study.escort, session, failure)
                return None
            if session.outcome is None:
                return session
        return None

    def _play(self, session: Session[Any], spec: AgentSpec) -> Row:
        study, tally, agent = self.study, self.tally, agent_name(spec)
        notes = self.notes.get(agent)
        if notes:
            notes.begin_run()
        moves = play_on(session, spec, watch=notes.watch if notes else None)
        state, outcome = session.state, session.outcome
        if outcome is None:
            raise RunFailed("the rules list no legal action, but give no outcome")
        stage, merit = study.stage(state), study.merit(state)
        if stage < 1:
            raise RunFailed(f"the study gives stage {stage}, but stages count from 1")
        row: Row = {
            "agent": agent,
            "seed": session.seed,
            "setting": self.setting.name,
            "won": outcome.won,
            "score": outcome.score,
            "stage": stage,
            "merit": float(merit),
            "moves": moves,
        }
        for name, value in study.columns(state).items():
            row.setdefault(name, value)
        tally.add(("end", self.index, agent, stage), study.died(state))
        if notes:
            notes.finish_run(merit)
        return row

    def _fail(self, spec: AgentSpec, session: Session[Any], failure: RunFailed) -> None:
        agent = agent_name(spec)
        self.tally.add(("failed", self.index, agent))
        self.failures.append(
            {"agent": agent, "seed": session.seed, "setting": self.setting.name, "error": str(failure)}
        )
