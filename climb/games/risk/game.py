"""Bank or Bust as one `Game`, with the choice of scenario."""

from collections.abc import Sequence

from climb.core.chance import Chance
from climb.core.days import day_number
from climb.core.documents import Json
from climb.core.game import Event, Game, Outcome
from climb.core.options import Choice, Dial, Params
from climb.games.risk.content import v1
from climb.games.risk.design import RiskDesign
from climb.games.risk.rules.expedition import Expedition, ExpeditionRules, lay_trail, wait_ticks
from climb.games.risk.rules.workshop import IDLE, Workshop, WorkshopRules

State = Expedition | Workshop

SCENARIO = Choice("scenario", ("expedition", "workshop"), "expedition")
RATE = Dial("rate", 0.002, 0.03, 0.001, 0.01)
INTEREST = Dial("interest", 1, 5, 1, 1)


class BankOrBust(Game[State]):
    id = "risk"
    scored_by = ladder_by = SCENARIO

    def __init__(self, rules: int, expedition: ExpeditionRules, workshop: WorkshopRules) -> None:
        self.rules = rules
        self.expedition = expedition
        self.workshop = workshop
        self._design = RiskDesign(rules, expedition, workshop)
        self.options = (SCENARIO, RATE, INTEREST, self._design)

    def rules_for(self, params: Params) -> tuple[ExpeditionRules, WorkshopRules]:
        design = params.get("design")
        return self._design.built(design) if design else (self.expedition, self.workshop)

    def daily_params_on(self, date: str) -> Params:
        return {"scenario": SCENARIO.values[day_number(date) % 2]}

    def start(self, params: Params, chance: Chance) -> State:
        expedition, workshop = self.rules_for(params)
        if params["scenario"] == "expedition":
            rate = RATE.units(RATE.parse(params["rate"]))
            return Expedition(expedition, rate, lay_trail(expedition, chance, 0))
        interest = int(INTEREST.parse(params["interest"]))
        builds = chance.stream("builds").choice(workshop.catalogues)
        return Workshop(workshop, interest, builds, (IDLE,) * len(builds), workshop.karma)

    def legal_actions(self, state: State) -> Sequence[str]:
        return state.legal_actions()

    def is_legal(self, state: State, action: str) -> bool:
        if isinstance(state, Expedition) and wait_ticks(action):
            return state.outcome is None
        return action in state.legal_actions()

    def coalesce(self, earlier: str, later: str) -> str | None:
        first, second = wait_ticks(earlier), wait_ticks(later)
        if first is None or second is None:
            return None
        joined = f"wait {first + second}"
        return joined if wait_ticks(joined) else None

    def step(self, state: State, action: str, chance: Chance) -> tuple[State, Sequence[Event]]:
        return state.step(action, chance)

    def set_dial(self, state: State, name: str, value: float, chance: Chance) -> State:
        """Each scenario has one dial, and the other's does nothing in it."""
        if isinstance(state, Expedition):
            return state._replace(rate=RATE.units(value)) if name == RATE.name else state
        return state._replace(interest=int(value)) if name == INTEREST.name else state

    def outcome(self, state: State) -> Outcome | None:
        return state.outcome

    def score(self, state: State) -> int:
        return state.score

    def data(self, state: State) -> dict[str, Json]:
        return state.data()

    def fingerprint(self, state: State) -> Json:
        return state.fingerprint()


VERSIONS = {1: BankOrBust(1, v1.EXPEDITION, v1.WORKSHOP)}
