"""Rates the choices between fights, by playing each through to the map and estimating the chance there."""

from collections.abc import Sequence
from itertools import combinations
from math import fsum, sqrt
from typing import NamedTuple

from climb.core.game import Game
from climb.core.work import Work
from climb.games.deck.ai.estimate import Estimator
from climb.games.deck.ai.turn_search import FUTURES
from climb.games.deck.rules.state import State
from climb.games.deck.rules.visit import Visit

_BARGAINS = 4
"""How many of a shop's best buys are tried together."""


class Result(NamedTuple):
    chance: float
    after: State
    """Where the best way on leaves the room. With luck in between, one case of it."""
    noise: float = 0.0
    """The standard error that comes of trying only a few futures."""


class RoomSearch:
    def __init__(self, game: Game[State], estimator: Estimator) -> None:
        self._game, self._estimator = game, estimator

    def results(self, run: State, legal: Sequence[str]) -> Work[dict[str, Result]]:
        found: dict[str, Result] = {}
        if run.phase == "map":
            for action, index in zip(legal, run.exits, strict=True):
                found[action] = Result(self._estimator.entering(run, index), run)
                yield
            return found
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
        return {action: found[twin] for action, twin in twins.items()}

    def _spoils(self, run: State, action: str) -> Result:
        """A boss's reward. The next act's map is still unknown, so the estimate is made here."""
        after = run.copy()
        if action != "skip":
            Visit(after, FUTURES[0], []).gain(run.offers[int(action.split()[1])].item)
        return Result(self._estimator.here(after, taken=1 + (run.phase == "treasure")), after)

    def _value(self, run: State) -> Work[Result]:
        yield
        if run.phase == "over":
            return Result(float(run.player.hp > 0), run)
        if run.phase == "map":
            return Result(self._estimator.on_map(run), run)
        results = yield from self.results(run, self._game.legal_actions(run))
        return max(results.values(), key=lambda result: result.chance)

    def _choice(self, run: State, action: str) -> Work[Result]:
        outcomes = [self._game.step(run, action, future)[0] for future in FUTURES]
        if all(outcome == outcomes[0] for outcome in outcomes):
            return (yield from self._value(outcomes[0]))
        cases = []
        for outcome in outcomes:
            cases.append((yield from self._value(outcome)))
        mean = fsum(case.chance for case in cases) / len(cases)
        spread = fsum((case.chance - mean) * (case.chance - mean) for case in cases) / (len(cases) - 1)
        return Result(mean, cases[0].after, sqrt(spread / len(cases)))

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
        return {
            deal: max((r for basket, r in baskets.items() if deal in basket), key=lambda r: r.chance)
            for deal in deals
        } | {"leave": baskets[()]}


def _twin(run: State, action: str) -> str:
    """The same choice with the first of the equal cards in the deck."""
    verb, _, index = action.partition(" ")
    return f"{verb} {run.deck.index(run.deck[int(index)])}" if verb in ("upgrade", "remove") else action
