"""What the benchmark records about Bank or Bust, and its measure of the tension in both scenarios."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from climb.core.game import Event, Game
from climb.core.options import Params
from climb.core.session import Session
from climb.core.study import Notes, ReportTable, Study, Topic
from climb.core.work import run_to_end
from climb.games.risk.ai import habits
from climb.games.risk.ai.policy.best import best_action
from climb.games.risk.game import INTEREST, RATE, State
from climb.games.risk.rules.expedition import SECOND, Ambushed, Banked, Expedition, Found, TimeUp
from climb.games.risk.rules.workshop import Paid, Started, Workshop

STAGE_TICKS = 10 * SECOND
FIXED_RULES = (1, 2, *(halves / 2 for halves in range(6, 23)), 13, 15)
"""Seconds of heading out, as far as the trail goes. Half seconds matter, because of where caches lie."""

Means = Mapping[str, Mapping[str, float]]

_PLAYERS: dict[str, Callable[[State], str]] = {
    "optimal": lambda state: run_to_end(best_action(state)),
    "safe": habits.safe,
    "push": habits.push,
}


class RiskStudy(Study[State]):
    sweep_agents = ("optimal", "heuristic", "push")

    def __init__(self, game: Game[State], params: Params) -> None:
        super().__init__(game, params)
        start = Session(game, "", params).state
        if isinstance(start, Expedition):
            self.stage_unit = "stretch"
            self.topics = (Topic("trail", ("cache", "bank", "second_leg", "ambush", "time_up")),)
            self.stress_stages = (1, 3, 5, 7, 9)
        else:
            self.stage_unit = "cycle"
            self.topics = (
                Topic("build", [build.id for builds in start.rules.catalogues for build in builds]),
            )
            self.stress_stages = (1, 4, 7, 10)

    def stage(self, state: State) -> int:
        """The workshop's cycle, or a stretch of ten seconds."""
        return state.cycle if isinstance(state, Workshop) else max(0, state.tick - 1) // STAGE_TICKS + 1

    def columns(self, state: State) -> Mapping[str, bool | int | float]:
        if isinstance(state, Workshop):
            return {"bankrupt": state.bankrupt, "debt": state.debt}
        return {"seconds_left": round(state.ticks_left / SECOND, 2)}

    def watch(self, notes: Notes, before: State, action: str, events: Sequence[Event], after: State) -> None:
        if isinstance(before, Expedition) and before.heading == "camp" and before.haul and action == "out":
            notes.count("trail", "second_leg", times=1, xp=before.unbanked)
        for event in events:
            match event, before:
                case Found(cache), _:
                    notes.count("trail", "cache", times=1, xp=cache.xp)
                case Banked(xp), _:
                    notes.count("trail", "bank", times=1, xp=xp)
                case Ambushed(lost=lost), _:
                    notes.count("trail", "ambush", times=1, xp=lost)
                case TimeUp(lost), _:
                    notes.count("trail", "time_up", times=1, xp=lost)
                case Started(slot, fee), Workshop(builds=builds):
                    notes.count("build", builds[slot].id, starts=1, loans=fee > 0, fees=fee)
                case Paid(slot, payoff), Workshop(builds=builds):
                    notes.count("build", builds[slot].id, karma=payoff)

    def sweep(self) -> Mapping[str, Sequence[int | float]]:
        if self.params["scenario"] == "workshop":
            return {INTEREST.name: INTEREST.values}
        return {RATE.name: (0.002, 0.005, 0.01, 0.015, 0.02, 0.03)}

    def tables(self, seeds: Sequence[str], means: Means) -> Sequence[ReportTable]:
        """Both scenarios, whichever the agents played, so that one report holds all of the tension."""
        played = means if self.params["scenario"] == "expedition" else {}
        return self._expedition_table(seeds, played), self._workshop_table(seeds)

    def _expedition_table(self, seeds: Sequence[str], played: Means) -> ReportTable:
        play = partial(self._play, "expedition", seeds)
        rates = {
            name: played[name]["won"] if name in played else _wins(play(policy))
            for name, policy in _PLAYERS.items()
        }
        fixed = {
            seconds: _wins(play(partial(habits.bank_after, ticks=round(seconds * SECOND))))
            for seconds in FIXED_RULES
        }
        best = max(fixed, key=fixed.__getitem__)
        note = (
            f"At rate {RATE.format(self.params['rate'])}. {_against_habits(rates)} "
            f"The best fixed rule heads out for {best:g} s, and the best policy leads it by "
            f"{100 * (rates['optimal'] - fixed[best]):.1f} points (the aim is 10 or more). A fixed rule "
            "banks without delay, and turns early to beat the clock or with a winning haul. Players that "
            f"the benchmark did not run play its first {len(seeds)} seeds."
        )
        rates |= {f"bank after {seconds:g} s": rate for seconds, rate in fixed.items()}
        rows = [[name, f"{rate:.1%}"] for name, rate in rates.items()]
        return ReportTable("The tension in the expedition", note, ["Player", "Wins"], rows)

    def _workshop_table(self, seeds: Sequence[str]) -> ReportTable:
        runs = {name: self._play("workshop", seeds, policy) for name, policy in _PLAYERS.items()}
        rates = {name: _wins(sessions) for name, sessions in runs.items()}
        note = (
            f"At interest {self.params['interest']}, on {len(seeds)} seeds. {_against_habits(rates)} "
            "It should borrow in most runs, and sometimes go bankrupt."
        )
        rows = [
            [
                name,
                f"{rates[name]:.1%}",
                f"{_share(sessions, lambda run: any(a.startswith('borrow') for a in run.actions)):.1%}",
                f"{_share(sessions, lambda run: run.data['bankrupt']):.1%}",
            ]
            for name, sessions in runs.items()
        ]
        return ReportTable(
            "The tension in the workshop", note, ["Player", "Wins", "Borrows", "Goes bankrupt"], rows
        )

    def _play(
        self, scenario: str, seeds: Sequence[str], policy: Callable[[Any], str]
    ) -> list[Session[State]]:
        sessions = [Session(self.game, seed, {**self.params, "scenario": scenario}) for seed in seeds]
        for session in sessions:
            while session.outcome is None:
                session.apply(policy(session.state))
        return sessions


def _against_habits(rates: Mapping[str, float]) -> str:
    return (
        f"The best policy wins {rates['optimal']:.1%} of runs (the aim at the default dials is 60 to 85%). "
        f"Safe wins {rates['safe']:.1%} and push {rates['push']:.1%} (the aim is under half as often)."
    )


def _share(sessions: Sequence[Session[State]], holds: Callable[[Session[State]], bool]) -> float:
    return sum(map(holds, sessions)) / len(sessions)


def _wins(sessions: Sequence[Session[State]]) -> float:
    return _share(sessions, lambda run: run.outcome is not None and run.outcome.won)


STUDY = RiskStudy
