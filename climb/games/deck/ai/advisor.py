"""Deck Climb's advisor: a search to the end of the turn or the room, and fitted models beyond it."""

from collections.abc import Hashable, Sequence
from functools import partial
from math import fsum, sqrt

from climb.core.advisor import Advisor, Rating, Trust, Unit
from climb.core.chance import Chance
from climb.core.game import Game
from climb.core.work import Work
from climb.games.deck.ai.estimate import Estimator, hp_left, log_odds
from climb.games.deck.ai.fight_cost import potion_hp
from climb.games.deck.ai.fight_reasons import fight_kind, fight_reason
from climb.games.deck.ai.questions import QUESTIONS
from climb.games.deck.ai.room_reasons import room_reason
from climb.games.deck.ai.room_search import RoomSearch
from climb.games.deck.ai.turn_search import Line, TurnSearch, rank
from climb.games.deck.ai.turn_tree import TurnTree
from climb.games.deck.rules.state import State
from climb.games.deck.wording import Wording
from climb.lab.agents.model import load_model
from climb.locales import Catalogue

_FIGHT_HP, _ROOM_HP = Unit("deck.why.hp", 4.0), Unit("deck.why.hp", 8.0)
_LEAST_ERROR = 0.002
_HP_ERROR, _COST_ERROR, _GAP_ERROR = 0.5, 0.03, 0.15
"""How far off the gap between two lines' later costs may be: in HP, and as shares of the cost and the gap."""
_ROOM_ERROR = 0.25
"""The same in log odds, between fights."""
_HP_STEP, _LEAST_HP_ODDS = 5, 0.02
_ROOM_KINDS = {"map": "path", "treasure": "reward", "upgrade": "event", "remove": "event"}


class DeckAdvisor(Advisor[State]):
    """Its futures are fixed, so it makes no use of the `Chance` that it is given."""

    questions = QUESTIONS

    def __init__(self, game: Game[State]) -> None:
        super().__init__(game)
        self._estimator = Estimator(load_model(__file__, game.rules))
        self._rooms = RoomSearch(game, self._estimator)

    def rate(self, state: State, legal: Sequence[str], chance: Chance) -> Work[Sequence[Rating]]:
        return (yield from (self._rate_turn if state.fight else self._rate_room)(state, legal))

    def _rate_turn(self, run: State, legal: Sequence[str]) -> Work[list[Rating]]:
        search = TurnSearch(self.game, self._estimator, run)
        lines = sorted((yield from search.lines(legal)).values(), key=rank)
        best = lines[0]
        runner_up = next((line for line in lines if line.outcome != best.outcome), None)

        def why(line: Line, t: Catalogue) -> str:
            leads = line.outcome == best.outcome
            return fight_reason(self.game, run, line, runner_up if leads else best, leads, _words(run, t))

        ratings, ceiling = [], 1.0
        for line in lines:
            # HP breaks ties, so a line may rank above one whose chance is a hair higher.
            ceiling = min(ceiling, line.outcome.chance)
            error, loss_error = _turn_errors(search.tree, run, line, best)
            loss = min(max(0.0, best.outcome.worth - line.outcome.worth), run.player.max_hp)
            if line.falls and not best.falls:
                loss = max(loss, best.outcome.hp)
            words, near = partial(why, line), line.outcome.near
            ratings.append(Rating(line.plan[0], ceiling, error, words, loss, loss_error, line.plan, near))
        return ratings

    def _rate_room(self, run: State, legal: Sequence[str]) -> Work[list[Rating]]:
        found = yield from self._rooms.results(run, legal)
        results = sorted(found.values(), key=lambda result: -result.chance)
        best, per_hp = results[0], self._odds_per_hp(run)
        runner_up = next((result for result in results if result.chance < best.chance), None)

        def why(index: int, t: Catalogue) -> str:
            leads = results[index].chance == best.chance
            rival = runner_up if leads else best
            return room_reason(self._estimator, run, results[index], rival, leads, _words(run, t))

        ratings = []
        for index, result in enumerate(results):
            middle = (result.chance + best.chance) / 2
            spread = max(middle * (1 - middle), 1e-9)
            odds_error = _combined(_ROOM_ERROR, result.noise / spread, best.noise / spread * bool(index))
            error, words = max(_LEAST_ERROR, odds_error * spread), partial(why, index)
            loss = min(max(0.0, log_odds(best.chance) - log_odds(result.chance)) / per_hp, run.player.max_hp)
            ratings.append(
                Rating(result.plan[0], result.chance, error, words, loss, odds_error / per_hp, result.plan)
            )
        return ratings

    def _odds_per_hp(self, run: State) -> float:
        """What one HP is worth that stays: max HP rises with it, so that no rest makes it worthless."""
        sturdier = run.copy()
        sturdier.player.hp += _HP_STEP
        sturdier.player.max_hp += _HP_STEP
        gain = log_odds(self.glance(sturdier)) - log_odds(self.glance(run))
        return max(_LEAST_HP_ODDS, gain / _HP_STEP)

    def glance(self, state: State) -> float:
        estimator, hp = self._estimator, state.player.hp
        if state.phase == "over":
            return float(hp > 0)
        if state.phase == "map":
            return estimator.on_map(state)
        if state.fight:
            prospect, potions = estimator.costs.of(state).remaining(state), potion_hp(state)
            rest = estimator.stakes(state).after(hp_left(hp + potions, prospect.cost), state.gold)
            return estimator.survival(state.room.kind, hp, potions, prospect) * rest
        return estimator.here(state)

    def value(self, state: State) -> float:
        if state.phase == "fight":
            return TurnSearch(self.game, self._estimator, state).glimpse()
        return self._rooms.glimpse(state)

    def unit(self, state: State) -> Unit:
        return _FIGHT_HP if state.fight else _ROOM_HP

    def kind(self, state: State, played: Rating, best: Rating) -> str:
        if state.fight:
            return fight_kind(self.game, state, played, best)
        return _ROOM_KINDS.get(state.phase, state.phase)

    def leg(self, state: State) -> Hashable | None:
        return state.depth if state.phase == "fight" else None

    def trust(self, state: State) -> Trust:
        """Version 1's cards and bosses differ from those that the model was fitted to."""
        return "checked" if self.game.rules > 1 else "rough"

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
        return _words(state, t).action(state, action)


def _words(run: State, t: Catalogue) -> Wording:
    return Wording(t, run.ruleset)


def _combined(*errors: float) -> float:
    return sqrt(fsum(error * error for error in errors))


def _turn_errors(tree: TurnTree, run: State, line: Line, best: Line) -> tuple[float, float]:
    """Of the chance and of the loss. This turn's HP are counted; only the later cost and draws are not."""
    ours, theirs = line.outcome, best.outcome
    cost, gap = max(ours.cost, theirs.cost), abs(ours.cost - theirs.cost)
    doubt = model = 0.0
    if cost and not line.falls and (gap or ours == theirs):
        doubt = _HP_ERROR + _COST_ERROR * cost + _GAP_ERROR * gap
        low, high = (
            tree.judge(ours.hp, run.gold, ours.potions, line.prospect._replace(cost=ours.cost + more)).chance
            for more in (doubt, 0)
        )
        model = high - low
    is_other = line is not best
    return (
        max(_LEAST_ERROR, _combined(model, line.noise, best.noise * is_other)),
        _combined(doubt, line.hp_noise, best.hp_noise * is_other),
    )


ADVISOR = DeckAdvisor
