"""The Climb behind the common game protocol. A pick's one event is its `Report`."""

from collections.abc import Sequence

from climb.core.chance import Chance
from climb.core.documents import Json
from climb.core.game import Game, Outcome
from climb.core.options import Dial, Params
from climb.games.climb.content.v1 import STANDARD
from climb.games.climb.design import ClimbDesign, constants
from climb.games.climb.rules import engine
from climb.games.climb.rules.engine import Report, State
from climb.games.climb.rules.ruleset import Card, Guardian, Ruleset

SLOPE = Dial("slope", 0.6, 2.0, 0.1, default=1.2)
CARDS = Dial("cards", 2, 4, 1, default=3)
SLOPES = tuple(map(SLOPE.units, SLOPE.values))
HAND_SIZES = tuple(map(int, CARDS.values))

PICKS = ("pick 0", "pick 1", "pick 2", "pick 3")
_NEXT = ("next",)


class Climb(Game[State]):
    id = "climb"

    def __init__(self, version: int, ruleset: Ruleset) -> None:
        self.rules = version
        self.ruleset = ruleset
        self.design = ClimbDesign(version, ruleset)
        self.options = (SLOPE, CARDS, self.design)

    def ruleset_for(self, params: Params) -> Ruleset:
        return self.design.built(params["design"]) if params.get("design") else self.ruleset

    def start(self, params: Params, chance: Chance) -> State:
        return engine.begin(self.ruleset_for(params), SLOPE.units(params["slope"]), params["cards"], chance)

    def legal_actions(self, state: State) -> Sequence[str]:
        if state.phase == "choose":
            return PICKS[: len(state.cards)]
        return _NEXT if state.phase == "resolve" else ()

    def step(self, state: State, action: str, chance: Chance) -> tuple[State, Sequence[Report]]:
        if action == "next":
            return engine.advance(state, chance), ()
        state = engine.pick(state, PICKS.index(action))
        return state, state.log[-1:]

    def set_dial(self, state: State, name: str, value: float, chance: Chance) -> State:
        if name == SLOPE.name:
            state = state._replace(slope=SLOPE.units(value))
        else:
            state = state._replace(hand_size=int(value))
        return state if state.log else engine.begin(state.ruleset, state.slope, state.hand_size, chance)

    def outcome(self, state: State) -> Outcome | None:
        return Outcome(state.won, engine.score(state)) if state.phase == "over" else None

    def score(self, state: State) -> int:
        return engine.score(state)

    def data(self, state: State) -> dict[str, Json]:
        hp, atk, defence, gold = state.player
        preview = state.preview
        return {
            "round": state.round,
            "phase": state.phase,
            "player": {"hp": hp, "maxHp": state.ruleset.max_hp, "atk": atk, "def": defence, "gold": gold},
            "enemy": _guardian_data(state.enemy),
            "next": None if preview is None else _guardian_data(preview),
            "cards": [_card_data(card) for card in state.cards],
            "picked": state.picked,
            "log": [_report_data(report) for report in state.log],
        }

    def fingerprint(self, state: State) -> Json:
        # Only changed constants count, so that a constant added later leaves old digests alone.
        changed = {}
        if state.ruleset != self.ruleset:
            changed = dict(constants(state.ruleset).items() - constants(self.ruleset).items())
        return {
            "design": changed,
            "dials": [state.slope, state.hand_size],
            "round": state.round,
            "phase": state.phase,
            "player": list(state.player),
            "enemy": list(state.enemy),
            "cards": [list(card) for card in state.cards],
            "picked": state.picked,
            "taken": [list(report.card) for report in state.log],
        }

    def daily_params(self) -> Params:
        # At the default slope nine random runs in ten win, which would leave nothing to compare.
        return {"slope": 1.8}


def _guardian_data(guardian: Guardian) -> Json:
    return {"hp": guardian.hp, "atk": guardian.atk}


def _card_data(card: Card) -> Json:
    return {"type": card.kind, "value": card.value}


def _report_data(report: Report) -> Json:
    return {
        "round": report.round,
        "card": _card_data(report.card),
        "enemy": _guardian_data(report.enemy),
        "hits": report.hits,
        "hitsTaken": report.hits_taken,
        "damage": report.damage,
        "recovered": report.recovered,
        "spent": report.spent,
        "hp": report.player.hp,
    }


GAME = Climb(1, STANDARD)
VERSIONS = {1: GAME}
