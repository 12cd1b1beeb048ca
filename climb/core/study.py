"""What a game tells the benchmark about itself.

A game's `study.py` sets `STUDY` to its subclass of `Study`. It never ships to the browser, and its text
is plain English. The study only says what happened. The benchmark does the counting, the intervals, the
files and the report's words.
"""

from collections.abc import Collection, Mapping, Sequence
from typing import Generic, NamedTuple, Protocol

from climb.core.chance import Chance
from climb.core.game import Event, Game, State
from climb.core.options import Choice, Dial, Flag, Params


class Topic(NamedTuple):
    """A kind of thing to keep statistics on. `Topic("card", ids)` becomes card_stats.json."""

    name: str
    items: Sequence[str]
    """Every id, so that the statistics also hold those that never came up."""


class ReportTable(NamedTuple):
    """A section of the game's own in the balance report."""

    title: str
    note: str
    header: Sequence[str]
    rows: Sequence[Sequence[str]]


class Notes(Protocol):
    """Where a study writes down one run. A note belongs to the stage that its action was made in."""

    def choice(self, topic: str, offered: Collection[str], taken: Collection[str] = ()) -> None:
        """The player could have had any of `offered`, and took `taken`: a reward, a shop, a gift.

        Note an offer when something is taken from it or it is left, not at every action while it shows.
        For a shop, note each purchase as `[item], [item]`, and on leaving the rest with nothing taken.

        An item's effect compares the `merit` of runs that took it with that of the same agent's runs
        that got to the same choice of the same stage. So an item does not look good merely for coming
        late, when only strong runs are left.
        """

    def encounter(self, topic: str, item: str, *, fatal: bool = False, **amounts: float) -> None:
        """The player has been through a hazard, such as an enemy or an anomaly. Note it when it is over.

        `fatal` says that it ended the run. `amounts`, such as `hp_lost=7`, are averaged over encounters.
        """

    def count(self, topic: str, item: str, **amounts: float) -> None:
        """Add to an item's totals, such as `plays=1, damage=9`. They are averaged over runs that had any."""


class Study(Generic[State]):
    """One study serves many runs with the same `params`, so it must keep nothing about any of them."""

    stage_unit = "stage"
    """What a stage is called: `round`, `floor`."""
    merit_unit = "win rate"
    """What `merit` measures. Change both or neither."""
    topics: Sequence[Topic] = ()
    stress_stages: Sequence[int] = (1,)
    """The stages at which `phase_stress` starts runs. Four to six are plenty."""
    escort = "heuristic"
    """The agent that plays up to such a stage, unless `start_at` builds the state."""
    sweep_agents: Sequence[str] = ("random", "heuristic")
    """The default agents of the `balance` suite, which plays 100 runs for each agent and setting."""

    def __init__(self, game: Game[State], params: Params) -> None:
        self.game = game
        self.params = params
        """A value for every option. Anything above may be a property that depends on them."""

    def stage(self, state: State) -> int:
        """How far the run has come, from 1 and never falling. For a lost run, where it died. Keep it fast."""
        return max(1, self.game.stage(state))

    def merit(self, state: State) -> float:
        """How well a finished run went: agents are ranked and items judged by its mean.

        A game that is seldom won should return something finer, such as the phases cleared.
        """
        outcome = self.game.outcome(state)
        return float(outcome is not None and outcome.won)

    def died(self, state: State) -> bool:
        """Whether a finished run counts under "where runs die". Override it if won runs play on and die."""
        outcome = self.game.outcome(state)
        return outcome is not None and not outcome.won

    def columns(self, state: State) -> Mapping[str, bool | int | float | str]:
        """More columns for runs.csv, from a run's last state, with the same names for every run.

        The report gives each agent's mean of the numbers, and rate of the booleans, with intervals. So
        a balance target is best made a column: `{"cleared_round_1": state.round > 1}`.
        """
        return {}

    def watch(self, notes: Notes, before: State, action: str, events: Sequence[Event], after: State) -> None:
        """Called after every action, to take notes on the `topics`. Return early when there are none."""

    def start_at(self, stage: int, chance: Chance) -> State | None:
        """A typical state at the start of a stage, or None to have the `escort` play there.

        The escort gets 20 tries, so build the states of stages that it seldom reaches.
        """
        return None

    def sweep(self) -> Mapping[str, Sequence[bool | int | float | str]]:
        """The values that `balance` tries for each option, one option at a time.

        By default, up to five values across each dial, and all values of each choice and flag.
        """
        values: dict[str, Sequence[bool | int | float | str]] = {}
        for option in self.game.options:
            if isinstance(option, Dial):
                last = len(option.values) - 1
                values[option.name] = sorted({option.values[last * part // 4] for part in range(5)})
            elif isinstance(option, Choice | Flag):
                values[option.name] = option.values
        return values

    def remarks(self, means: Mapping[str, Mapping[str, float]]) -> Sequence[str]:
        """Sentences of the game's own for the report.

        `means[agent]` holds the means of `won`, `score`, `stage`, `merit` and the numeric `columns`. Any
        agent may be absent.
        """
        return ()

    def tables(self, seeds: Sequence[str], means: Mapping[str, Mapping[str, float]]) -> Sequence[ReportTable]:
        """Tables for the report of a finished benchmark. `seeds` are its first 500 at most."""
        return ()
