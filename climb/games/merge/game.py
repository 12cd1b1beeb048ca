"""Merge Catalyst behind the common game protocol."""

from collections.abc import Sequence

from climb.core.chance import Chance
from climb.core.documents import Json
from climb.core.game import Event, Game, Outcome, Progress
from climb.core.options import Choice, Dial, Names, Params
from climb.games.merge import market, phases, version1
from climb.games.merge.board import ROWS
from climb.games.merge.content import PHASES, Table
from climb.games.merge.events import Acquired, Cleared, Events, Queued
from climb.games.merge.move import make_move
from climb.games.merge.progress import payout, read, with_name
from climb.games.merge.state import FORGE, INFUSION, NO_CELL, OVER, PLAY, REPLACE, ROUND_END, Run, Setup


class MergeCatalyst(Game[Run]):
    id = "merge"

    def __init__(self, rules: int, table: Table) -> None:
        self.rules = rules
        self.table = table
        self._stock = (*table.catalysts, *table.signals)
        self.options = (
            Dial("growth", 4, 24, 1, 12),
            Choice("protocol", tuple(table.protocols), "corner"),
            Choice("ascension", range(len(table.ascension) + 1), 0),
            Choice("challenge", tuple(table.challenges), "none"),
            Names("unlocked", self._stock, table.free),
        )

    def start(self, params: Params, chance: Chance) -> Run:
        setup = Setup(self.table, params["protocol"], params["challenge"], params["ascension"])
        return phases.start_run(setup, params["growth"], params["unlocked"], chance)

    def legal_actions(self, state: Run) -> Sequence[str]:
        if state.stage == PLAY:
            if not state.signals:
                return state.slides
            usable = [index for index, signal in enumerate(state.signals) if signal not in state.queued]
            return [*state.slides, *(f"signal {index}" for index in usable)]
        if state.stage == INFUSION:
            return [f"take {index}" for index in range(len(state.market.offers))]
        if state.stage == FORGE:
            return market.forge_actions(state)
        if state.stage == REPLACE:
            return [*(f"replace {slot}" for slot in range(len(state.build.catalysts))), "cancel"]
        return ("next",) if state.stage == ROUND_END else ()

    def step(self, state: Run, action: str, chance: Chance) -> tuple[Run, Sequence[Event]]:
        events: Events = []
        verb, _, argument = action.partition(" ")
        match verb:
            case "slide":
                state = phases.settle(make_move(state, argument, chance, events), chance, events)
            case "signal":
                held = list(state.signals)
                signal = held.pop(int(argument))
                events.append(Queued(signal))
                state = state._replace(signals=tuple(held), queued=(*state.queued, signal))
            case "take" | "buy":
                state = market.choose(state, int(argument), chance, events)
            case "replace":
                state = market.replace(state, int(argument), chance, events)
            case "cancel":
                state = market.cancel(state)
            case "reroll":
                state = market.reroll(state, chance, events)
            case "leave":
                state = phases.begin_phase(state, chance, events)
            case "next":
                state = market.open_infusion(state, chance, events)
        return state, events

    def set_dial(self, state: Run, name: str, value: float, chance: Chance) -> Run:
        return phases.set_growth(state, int(value), chance)

    def outcome(self, state: Run) -> Outcome | None:
        """Every run ends in a failed phase, so one counts as won if it cleared a round."""
        return Outcome(state.ledger.cleared >= PHASES, state.total) if state.stage == OVER else None

    def score(self, state: Run) -> int:
        return state.total

    def data(self, state: Run) -> dict[str, Json]:
        phase, ledger, pending = state.phase, state.ledger, state.market.pending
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
            "energy": ledger.energy,
            "global": ledger.multiplier / 100,
            "catalysts": list(state.build.catalysts),
            "synergies": list(state.build.synergies),
            "signals": list(state.signals),
            "queued": list(state.queued),
            "offers": [
                item and {"id": item, "price": market.price(state, item) if is_priced else 0}
                for item in state.market.offers
            ],
            "pool": list(state.market.pool),
            "taxed_cell": None if state.taxed_cell == NO_CELL else state.taxed_cell,
            "frozen_cell": None if state.frozen_cell == NO_CELL else state.frozen_cell,
            "streak": state.streak,
            "total": state.total,
            "phases_cleared": ledger.cleared,
            "anomalies_survived": ledger.anomalies,
            "last": state.last.factors(),
        }

    def fingerprint(self, state: Run) -> Json:
        """Spelt out, so that adding a field to the state cannot change a digest."""
        setup, phase, ledger, stall = state.setup, state.phase, state.ledger, state.market
        return [
            [setup.protocol, setup.challenge, setup.ascension, state.growth, state.stage, state.board],
            [phase.round, phase.number, phase.target, phase.anomaly, state.taxed_cell],
            [state.output, state.steps, state.total, state.moves, state.phase_moves],
            [state.combo, state.streak, state.heading, state.build.catalysts, state.signals, state.queued],
            [ledger.energy, ledger.energy_cents, ledger.multiplier, ledger.extra_steps, ledger.credit],
            [ledger.cleared, ledger.anomalies, ledger.milestones],
            [stall.pool, stall.locked, stall.signals, stall.offers, stall.rerolls, stall.pending],
        ]

    def daily_params(self) -> Params:
        return {"unlocked": [name for name in self._stock if name in self.table.daily_pool]}

    def read_progress(self, stored: Json) -> Progress:
        return read(self.table, stored)

    def progress_params(self, progress: Progress) -> Params:
        return {"unlocked": [name for name in self._stock if name in progress["unlocked"]]}

    def progress_after_step(self, progress: Progress, events: Sequence[Event]) -> Progress:
        for event in events:
            if isinstance(event, Acquired) and event.item in self.table.catalysts:
                progress = with_name(self.table, progress, "unlocked", event.item)
            elif isinstance(event, Cleared) and event.phase.anomaly:
                progress = with_name(self.table, progress, "survived", event.phase.anomaly)
        return progress

    def progress_after_run(self, progress: Progress, state: Run) -> Progress:
        return {**progress, "shards": progress["shards"] + sum(payout(state))}


VERSIONS = {1: MergeCatalyst(1, version1.TABLE)}
