"""Rates the choices between fights, by playing each through to the map and estimating the chance there."""

from collections.abc import Sequence
from itertools import combinations
from math import fsum
from typing import NamedTuple

from climb.core.game import Game
from climb.core.work import Work, run_to_end
from climb.games.deck.ai.estimate import Estimator, log_odds
from climb.games.deck.ai.rooms import best_errand
from climb.games.deck.ai.turn_search import standard_error
from climb.games.deck.ai.turn_tree import FUTURES
from climb.games.deck.rules.model import Relic
from climb.games.deck.rules.state import State
from climb.games.deck.rules.visit import Visit
from climb.lab.agents.model import logistic

_BARGAINS = 4
"""How many of a shop's best buys are tried together."""
_FUTURES = FUTURES[:6]


class Result(NamedTuple):
    chance: float
    afters: Sequence[State]
    """Where the best way on leaves the room. There are several if luck has a say."""
    plan: tuple[str, ...] = ()
    noise: float = 0.0
    """The standard error that comes of trying only a few futures."""
    more_buys: int = 0
    """How many further purchases the figures include. The plan may stop short of them."""


class RoomSearch:
    def __init__(self, game: Game[State], estimator: Estimator) -> None:
        self._game, self._estimator = game, estimator

    def results(self, run: State, legal: Sequence[str]) -> Work[dict[str, Result]]:
        found: dict[str, Result] = {}
        if run.phase == "map":
            chances = self._estimator.entering(run, run.exits)
            return {go: Result(chance, [run], (go,)) for go, chance in zip(legal, chances, strict=True)}
        if not run.room.exits:
            for action in legal:
                found[action] = self._spoils(run, action)
                yield
            return found
        twins = {action: _twin(run, action) for action in legal}
        distinct = list(dict.fromkeys(twins.values()))
        if run.phase == "shop":
            found = yield from self._shop(run, distinct)
        else:
            for action in distinct:
                found[action] = yield from self._choice(run, action)
        return {
            action: found[twin]._replace(plan=(action, *found[twin].plan[1:]))
            for action, twin in twins.items()
        }

    def glimpse(self, run: State) -> float:
        """A quick chance that sees what is on offer. It tries one future, and no card of the deck."""
        if run.phase in ("map", "over"):
            return run_to_end(self._value(run)).chance
        legal = self._game.legal_actions(run)
        if run.phase == "shop":
            return self._glimpse_shop(run, legal)
        if not run.room.exits:
            return max([self._spoils(run, action).chance for action in legal])
        if run.phase in ("upgrade", "remove"):
            legal = [best_errand(run, legal)]
        elif run.phase == "rest":
            legal = list(dict.fromkeys(["rest", best_errand(run, legal[1:] or legal)]))
        return max([self.glimpse(self._game.step(run, action, FUTURES[0])[0]) for action in legal])

    def _glimpse_shop(self, run: State, legal: Sequence[str]) -> float:
        """Takes the gains of the best single buys to add up, as far as the gold goes."""

        def odds(state: State) -> float:
            return log_odds(self._estimator.on_map(state))

        total, gold, buys = odds(run), run.gold, []
        for action in legal:
            if action.startswith("buy"):
                after = self._game.step(run, action, FUTURES[0])[0]
                buys.append((odds(after) - total, run.gold - after.gold))
        for gain, price in sorted(buys, reverse=True):
            if gain > 0 and price <= gold:
                total, gold = total + gain, gold - price
        return logistic(total)

    def _spoils(self, run: State, action: str) -> Result:
        """A boss's reward. The next act's map is still unknown, so the estimate is made here."""
        after = run.copy()
        if action != "skip":
            Visit(after, FUTURES[0], []).gain(run.offers[int(action.split()[1])].item)
        return Result(self._estimator.here(after, taken=1 + (run.phase == "treasure")), [after], (action,))

    def _value(self, run: State) -> Work[Result]:
        yield
        if run.phase == "over":
            return Result(float(run.player.hp > 0), [run])
        if run.phase == "map":
            return Result(self._estimator.on_map(run), [run])
        results = yield from self.results(run, self._game.legal_actions(run))
        return max(results.values(), key=lambda result: result.chance)

    def _choice(self, run: State, action: str) -> Work[Result]:
        outcomes = [self._game.step(run, action, future)[0] for future in _FUTURES]
        if all(outcome == outcomes[0] for outcome in outcomes):
            result = yield from self._value(outcomes[0])
            return result._replace(plan=(action, *result.plan))
        cases = []
        for outcome in outcomes:
            cases.append((yield from self._value(outcome)))
        chances, afters = [case.chance for case in cases], [case.afters[0] for case in cases]
        return Result(fsum(chances) / len(cases), afters, (action,), standard_error(chances))

    def _shop(self, run: State, actions: Sequence[str]) -> Work[dict[str, Result]]:
        """A purchase is worth the best basket that holds it, so the order of buying costs nothing."""
        deals = [action for action in actions if action != "leave"]
        baskets: dict[tuple[str, ...], Result] = {}

        def try_basket(*wanted: str) -> Work[None]:
            basket, state = tuple(deal for deal in deals if deal in wanted), run
            if basket not in baskets:
                for action in (*basket, "leave"):
                    if not self._game.is_legal(state, action):
                        return
                    state = self._game.step(state, action, FUTURES[0])[0]
                baskets[basket] = yield from self._value(state)

        yield from try_basket()
        for deal in deals:
            yield from try_basket(deal)
        gains = sorted(
            (deal for deal in deals if baskets[deal,].chance > baskets[()].chance),
            key=lambda deal: -baskets[deal,].chance,
        )
        spare_removals = [deal for deal in gains if deal.startswith("remove")][1:]
        bargains = [deal for deal in gains if deal not in spare_removals][:_BARGAINS]
        for size in range(2, len(bargains) + 1):
            for wanted in combinations(bargains, size):
                yield from try_basket(*wanted)
        for deal in deals:
            # Any other purchase is followed by as many of the bargains as the gold allows.
            held: tuple[str, ...] = (deal,)
            for bargain in bargains if deal not in bargains else ():
                known = len(baskets)
                yield from try_basket(*held, bargain)
                held += (bargain,) * (len(baskets) > known)
        found = {"leave": baskets[()]._replace(plan=("leave",))}
        for deal in deals:
            best = max((each for each in baskets if deal in each), key=lambda each: baskets[each].chance)
            found[deal] = baskets[best]._replace(
                plan=self._shop_plan(run, deal, best), more_buys=len(best) - 1
            )
        return found

    def _shop_plan(self, run: State, first: str, basket: Sequence[str]) -> tuple[str, ...]:
        """It stops at a relic that acts at once, since luck may have a say in what that does."""
        plan: list[str] = []
        for action in dict.fromkeys((first, *basket, "leave")):
            if not self._game.is_legal(run, action):
                break
            plan.append(action)
            item = run.offers[int(action[4:])].item if action.startswith("buy") else None
            if isinstance(item, Relic) and item.when == "pickup":
                break
            run = self._game.step(run, action, FUTURES[0])[0]
        return tuple(plan)


def _twin(run: State, action: str) -> str:
    """The same choice with the first of the equal cards in the deck."""
    verb, _, index = action.partition(" ")
    return f"{verb} {run.deck.index(run.deck[int(index)])}" if verb in ("upgrade", "remove") else action
