"""Deck Climb's advisor: a search to the end of the turn or the room, and fitted models beyond it."""

from collections.abc import Sequence
from functools import partial
from math import fsum, sqrt

from climb.core.advisor import Rating
from climb.core.game import Game
from climb.core.work import Work
from climb.games.deck.ai import reasons
from climb.games.deck.ai.card_values import reserve
from climb.games.deck.ai.estimate import Estimator, Stakes
from climb.games.deck.ai.room_search import Result, RoomSearch
from climb.games.deck.ai.turn_search import FUTURES, Line, TurnSearch
from climb.games.deck.rules.route import draw_route
from climb.games.deck.rules.state import State
from climb.games.deck.wording import Wording
from climb.lab.review.calibration import CalibratedAdvisor
from climb.lab.review.model import Features, load_model
from climb.locales import Catalogue

_LEAST_ERROR = 0.002
_HP_ERROR, _COST_ERROR, _GAP_ERROR = 0.5, 0.03, 0.15
"""How far off the gap between two lines' later costs may be: in HP, and as shares of the cost and the gap."""
_PATH_ERROR, _ROOM_ERROR = 0.55, 1.0
"""The same in log odds, for paths and for choices in a room. Rollouts often reverse a smaller gap."""


class DeckAdvisor(CalibratedAdvisor[State]):
    def __init__(self, game: Game[State]) -> None:
        super().__init__(game, load_model(__file__, game.rules))
        self._estimator = Estimator(self.model)

    def search(self, state: State, legal: Sequence[str]) -> Work[Sequence[Rating]]:
        ratings = yield from (self._rate_turn if state.fight else self._rate_room)(state, legal)
        return sorted(ratings, key=lambda rating: -rating.chance)

    def _rate_turn(self, run: State, legal: Sequence[str]) -> Work[list[Rating]]:
        search = TurnSearch(self.game, self._estimator, run)
        lines = yield from search.lines(legal)
        ranked = sorted(lines.values(), key=lambda line: -line.chance)
        best = ranked[0]
        runner_up = next((line for line in ranked if line.chance < best.chance), None)

        def why(line: Line, t: Catalogue) -> str:
            rival = runner_up if line.chance == best.chance else best
            return reasons.fight_reason(self.game, run, line, rival, Wording(t, run.ruleset))

        return [
            Rating(action, line.chance, _turn_error(search.stakes, run, line, best), partial(why, line))
            for action, line in lines.items()
        ]

    def _rate_room(self, run: State, legal: Sequence[str]) -> Work[list[Rating]]:
        results = yield from RoomSearch(self.game, self._estimator).results(run, legal)
        best = max(results.values(), key=lambda result: result.chance)

        doubt = _PATH_ERROR if run.phase in ("map", "rest") else _ROOM_ERROR

        def why(action: str, t: Catalogue) -> str:
            return reasons.room_reason(self._estimator, run, action, results[action], Wording(t, run.ruleset))

        return [
            Rating(action, result.chance, _room_error(doubt, result, best), partial(why, action))
            for action, result in results.items()
        ]

    def situation(self, state: State) -> Features:
        left, slope = 1 - state.depth / (len(state.route) * state.acts), state.slope / 10 - 1.3
        situation = {"one": 1.0, "left": left, "fight": state.fight is not None, "slope": slope}
        if state.acts > 1:  # the model underrates how far a young deck will grow
            climbed = state.depth / len(state.route)
            situation |= {f"act {act + 1}": min(1, max(0, act + 1 - climbed)) for act in range(state.acts)}
            youth = situation["act 1"] * (state.acts - 1) / 2
            situation |= {"youth": youth * youth, "slope ahead": slope * left}
            situation |= {state.hero.id: left, "boss": bool(state.path) and not state.room.exits}
        return situation

    def kinds_of_gap(self, state: State, ratings: Sequence[Rating]) -> Sequence[str]:
        return ["turn" if state.fight else "room"] * len(ratings)

    def glance(self, state: State) -> float:
        return self.calibrated(state, self._at_a_glance(state))

    def _at_a_glance(self, state: State) -> float:
        estimator, hp = self._estimator, state.player.hp
        if state.phase == "over":
            return float(hp > 0)
        if state.phase == "map":
            return estimator.on_map(state)
        if state.fight:
            cost = estimator.costs.of(state).remaining(state)
            return Stakes(estimator, state).chance(hp, state.gold, cost, reserve(state))
        return estimator.here(state)

    def opening(self, state: State) -> Work[float | None]:
        """The map and the boss are luck. The starter deck counts as part of the setting."""
        chances = []
        for future in FUTURES:
            run = state.copy()
            run.route = draw_route(run.ruleset, future.stream("map"))
            for boss in run.ruleset.bosses:
                run.boss = boss
                chances.append(self.calibrated(run, self._estimator.on_map(run)))
                yield
        return fsum(chances) / len(chances)

    def goal(self, state: State, t: Catalogue) -> str:
        return t("deck.why.goal" if state.acts == 1 else "deck.why.goal_acts")

    def where(self, state: State, t: Catalogue) -> str:
        if state.fight:
            return t("deck.why.where.turn", floor=state.depth, turn=state.fight.turn)
        if state.phase == "map":
            return t("deck.why.where.map", floor=state.depth + 1)
        place = "reward" if state.phase == "reward" else state.room.kind
        return t(f"deck.why.where.{place}", floor=state.depth)

    def describe(self, state: State, action: str, t: Catalogue) -> str:
        return Wording(t, state.ruleset).action(state, action)


def _combined(*errors: float) -> float:
    return max(_LEAST_ERROR, sqrt(fsum(error * error for error in errors)))


def _turn_error(stakes: Stakes, run: State, line: Line, best: Line) -> float:
    """The HP of this turn are counted. Only what comes later, and what is drawn, is estimated."""
    cost, gap = max(line.cost, best.cost), abs(line.cost - best.cost)
    if line.hp <= 0 or not cost or (not gap and line is not best):
        return _combined(line.noise, best.noise)
    doubt = _HP_ERROR + _COST_ERROR * cost + _GAP_ERROR * gap
    model = stakes.chance(line.hp, run.gold, line.cost) - stakes.chance(line.hp, run.gold, line.cost + doubt)
    return _combined(model, line.noise, best.noise * (line is not best))


def _room_error(doubt: float, result: Result, best: Result) -> float:
    middle = (result.chance + best.chance) / 2
    return _combined(doubt * middle * (1 - middle), result.noise, best.noise * (result is not best))


ADVISOR = DeckAdvisor
