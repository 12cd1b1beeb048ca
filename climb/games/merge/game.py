"""Merge Catalyst behind the common game protocol."""

from collections.abc import Sequence

from climb.core.chance import Chance
from climb.core.documents import Json
from climb.core.game import Event, Game, Outcome, Progress
from climb.core.options import Choice, Dial, Names, Params
from climb.core.unlocks import unlocked_among, with_unlocks
from climb.games.merge.content import v1, v2
from climb.games.merge.design import MergeDesign
from climb.games.merge.rules import market, phases
from climb.games.merge.rules.board import ROWS
from climb.games.merge.rules.events import Acquired, Cleared, Events
from climb.games.merge.rules.move import make_move, queue_signal
from climb.games.merge.rules.progress import payout, read
from climb.games.merge.rules.ruleset import Ruleset
from climb.games.merge.rules.state import (
    FORGE,
    INFUSION,
    NO_CELL,
    OVER,
    PLAY,
    REPLACE,
    ROUND_END,
    Setup,
    State,
)


class MergeCatalyst(Game[State]):
    id = "merge"
    currencies = ("shards",)

    def __init__(self, rules: int, ruleset: Ruleset) -> None:
        self.rules = rules
        self.ruleset = ruleset
        self._stock = (*ruleset.catalysts, *ruleset.signals)
        self.design = MergeDesign(rules, ruleset)
        self.options = (
            Dial("growth", 4, 24, 1, 12),
            Choice("protocol", tuple(ruleset.protocols), "corner"),
            Choice("ascension", range(len(ruleset.ascension) + 1), 0),
            Choice("challenge", tuple(ruleset.challenges), "none"),
            Names("unlocked", self._stock, ruleset.free),
            self.design,
        )

    def start(self, params: Params, chance: Chance) -> State:
        ruleset = self.design.built(params["design"]) if "design" in params else self.ruleset
        unlocked = [*params["unlocked"], *(ruleset.catalysts.keys() - self.ruleset.catalysts.keys())]
        setup = Setup(ruleset, params["protocol"], params["challenge"], params["ascension"])
        return phases.start_run(setup, params["growth"], unlocked, chance)

    def legal_actions(self, state: State) -> Sequence[str]:
        if state.stage == PLAY:
            if not state.signals:
                return state.slides
            usable = [index for index, signal in enumerate(state.signals) if signal not in state.queued]
            return [*state.slides, *(f"signal {index}" for index in usable)]
        if state.stage == INFUSION:
            return [f"take {index}" for index in range(len(state.offers))]
        if state.stage == FORGE:
            return market.forge_actions(state)
        if state.stage == REPLACE:
            return [*(f"replace {slot}" for slot in range(len(state.build.catalysts))), "cancel"]
        return ("next",) if state.stage == ROUND_END else ()

    def step(self, state: State, action: str, chance: Chance) -> tuple[State, Sequence[Event]]:
        events: Events = []
        verb, _, argument = action.partition(" ")
        run = state.copy()
        match verb:
            case "slide":
                make_move(run, argument, chance, events)
                phases.settle(run, chance, events)
            case "signal":
                queue_signal(run, int(argument), events)
            case "take" | "buy":
                market.choose(run, int(argument), chance, events)
            case "replace":
                market.choose(run, market.close_pending(run), chance, events, slot=int(argument))
            case "cancel":
                market.close_pending(run)
            case "reroll":
                market.reroll(run, chance)
            case "leave":
                phases.begin_phase(run, chance, events)
            case "next":
                market.open_infusion(run, chance)
        return run, events

    def set_dial(self, state: State, name: str, value: float, chance: Chance) -> State:
        run = state.copy()
        phases.set_growth(run, int(value), chance)
        return run

    def outcome(self, state: State) -> Outcome | None:
        """Every run ends in a failed phase, so one counts as won if it got far enough."""
        return Outcome(state.won, state.total) if state.stage == OVER else None

    def outcome_if_left(self, state: State) -> Outcome | None:
        return Outcome(True, state.total) if state.won else None

    def score(self, state: State) -> int:
        return state.total

    def data(self, state: State) -> dict[str, Json]:
        phase, pending = state.phase, state.pending
        is_priced = (pending[0] if pending else state.stage) == FORGE
        return {
            "stage": state.stage,
            "board": [[state.board[cell] for cell in row] for row in ROWS],
            "round": phase.round,
            "phase": phase.number,
            "template": phase.template.id,
            "anomaly": phase.anomaly,
            "output": state.output,
            "target": phase.target,
            "steps": state.steps,
            "energy": state.energy,
            "global": state.multiplier / 100,
            "catalysts": list(state.build.catalysts),
            "synergies": list(state.build.synergies),
            "signals": list(state.signals),
            "queued": list(state.queued),
            "offers": [
                item and {"id": item, "price": market.price(state, item) if is_priced else 0}
                for item in state.offers
            ],
            "pool": list(state.pool),
            "taxed_cell": None if state.taxed_cell == NO_CELL else state.taxed_cell,
            "frozen_cell": None if state.frozen_cell == NO_CELL else state.frozen_cell,
            "streak": state.streak,
            "total": state.total,
            "phases_cleared": state.cleared,
            "anomalies_survived": state.anomalies,
            "last": state.last.factors(),
        }

    def fingerprint(self, state: State) -> Json:
        """Spelt out, so that adding a field to the state cannot change a digest."""
        run, setup, phase = state, state.setup, state.phase
        return [
            [setup.protocol, setup.challenge, setup.ascension, run.growth, run.stage, run.board],
            [phase.round, phase.number, phase.target, phase.anomaly, run.taxed_cell],
            [run.output, run.steps, run.phase_moves, run.combo, run.streak, run.heading],
            [run.build.catalysts, run.signals, run.queued, run.pool, run.locked, run.signal_stock],
            [run.energy, run.energy_cents, run.multiplier, run.extra_steps, run.credit],
            [run.offers, run.rerolls, run.pending],
            [run.total, run.moves, run.cleared, run.anomalies, run.best_tile],
        ]

    def daily_params(self) -> Params:
        return {"unlocked": [name for name in self._stock if name in self.ruleset.daily_pool]}

    def read_progress(self, stored: Json) -> Progress:
        return read([game.ruleset for game in VERSIONS.values()], stored)

    def progress_params(self, progress: Progress) -> Params:
        return {"unlocked": unlocked_among(progress, "unlocked", self._stock)}

    def progress_after_step(self, progress: Progress, events: Sequence[Event]) -> Progress:
        for event in events:
            if isinstance(event, Acquired) and event.item in self.ruleset.catalysts:
                progress = with_unlocks(progress, "unlocked", [event.item])
            elif isinstance(event, Cleared) and event.phase.anomaly:
                progress = with_unlocks(progress, "survived", [event.phase.anomaly])
        return progress

    def progress_after_run(self, progress: Progress, state: State) -> Progress:
        return {**progress, "shards": progress["shards"] + sum(payout(state))}


VERSIONS = {1: MergeCatalyst(1, v1.RULESET), 2: MergeCatalyst(2, v2.RULESET)}


def newest_ruleset() -> Ruleset:
    """What the collection shows and sells, whichever version is being played."""
    return VERSIONS[max(VERSIONS)].ruleset
