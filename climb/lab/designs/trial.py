"""Tests a design: an agent plays it and the standard game on the same seeds."""

from collections import Counter
from collections.abc import Callable
from typing import Any

from climb.core.design import Design, Item
from climb.core.game import Game
from climb.core.options import Params
from climb.core.session import Session
from climb.core.work import Work
from climb.lab.agents import AgentFactory, agent_factories, think
from climb.lab.agents.advisors import advisor_of
from climb.lab.bench import estimates
from climb.lab.bench.estimates import Estimate
from climb.lab.bench.tally import Moments

MOST_PAIRS = 400
_LONGEST_RUN = 5000
"""A run that is still open after this many moves counts as lost."""
_SMALL, _STRONG = 0.05, 0.2
_RARELY = 0.15


def play_out(
    session: Session[Any], player: AgentFactory, watch: Callable[[Any], object] | None = None
) -> Work[bool]:
    """Whether the agent wins. A game that plays on after its win is not followed further."""
    game, agent = session.game, player(session.game)
    for _ in range(_LONGEST_RUN):
        if outcome := session.outcome or game.outcome_if_left(session.state):
            return outcome.won
        session.advance((yield from think(agent, session)))
        if watch:
            watch(session.state)
        yield None
    return False


class Arm:
    """The runs under one set of params."""

    def __init__(self, params: Params) -> None:
        self.params = params
        self.wins: list[int] = []
        self.reached: list[tuple[bool, int]] = []
        """For each run, whether it was won, and if not, its last stage."""
        self.deaths: Counter[int] = Counter()
        """By stage."""
        self.exact: float | None = None
        """The chance with best play, where the game can solve it."""

    def play(self, game: Game[Any], seed: str, player: AgentFactory, watch: Any = None) -> Work[None]:
        session = Session(game, f"{seed}-{len(self.wins)}", self.params)
        won = yield from play_out(session, player, watch)
        self.wins.append(won)
        stage = game.stage(session.state)
        self.reached.append((won, 0 if won else stage))
        self.deaths[stage] += not won

    @property
    def rate(self) -> Estimate:
        return estimates.rate(Moments.of(self.wins))

    def lead_over(self, other: "Arm") -> Estimate:
        if self.exact is not None and other.exact is not None:
            return Estimate(self.exact - other.exact, (self.exact - other.exact,) * 2)
        return estimates.rate_difference(
            Moments.of([a - b for a, b in zip(self.wins, other.wins, strict=False)])
        )

    def further_than(self, other: "Arm") -> list[int]:
        """For each shared seed: 1 if this run got further, −1 if the other did, and otherwise 0."""
        return [(a > b) - (a < b) for a, b in zip(self.reached, other.reached, strict=False)]


class Trial:
    """Its results can be read while `run` goes on, so that a screen can show progress."""

    def __init__(
        self,
        game: Game[Any],
        option: Design,
        params: Params,
        item: Item | None = None,
        agent: str = "heuristic",
    ) -> None:
        self.game, self.item, self._option, self._player = game, item, option, agent_factories(game)[agent]
        if item is not None:
            params = {**params, **option.suited(params.get("design"), item)}
        gift = item and option.gift(params, item)
        self.standard, self.design = Arm({**params, "design": None}), Arm(params)
        self.gift = Arm(gift) if gift else None
        self.pairs = self.offered = self.taken = 0

    def run(self) -> Work[None]:
        advisor = advisor_of(self.game)
        for arm in (self.standard, self.design):
            state = Session(self.game, "test", arm.params).state
            arm.exact = (yield from advisor.opening(state)) if advisor.exact(state) else None
        while self.pairs < MOST_PAIRS:
            seen = [False, False]

            def watch(state: Any, seen: list[bool] = seen) -> None:
                if self.item:
                    seen[0] |= self.item.id in self._option.on_offer(state)
                    seen[1] |= seen[0] and self.item.id in self._option.owned(state)

            for each in filter(None, (self.standard, self.design, self.gift)):
                yield from each.play(self.game, "test", self._player, watch if each is self.design else None)
            self.pairs, self.offered, self.taken = (
                self.pairs + 1,
                self.offered + seen[0],
                self.taken + seen[1],
            )
            yield self.pairs / MOST_PAIRS

    @property
    def is_rarely_won(self) -> bool:
        """Then win rates say little, so the verdict also goes by how far runs get."""
        return all(arm.exact is None and arm.rate.value < _RARELY for arm in (self.standard, self.design))

    @property
    def is_always_won(self) -> bool:
        """Or nearly, so that an easier game could not show."""
        rates = (arm.rate.value if arm.exact is None else arm.exact for arm in (self.standard, self.design))
        return min(rates) > 1 - _SMALL

    @property
    def verdict(self) -> str:
        """`easier`, `harder`, `same` or `unclear`."""
        low, high = self.design.lead_over(self.standard).bounds
        small = _SMALL if self.design.exact is None else _SMALL / 5
        if self.is_rarely_won:  # never `same`, since few runs meet what comes late
            if low <= 0 <= high:
                low, high = estimates.rate_difference(
                    Moments.of(self.design.further_than(self.standard))
                ).bounds
        elif low > -small and high < small:
            return "same"
        return "easier" if low > 0 else "harder" if high < 0 else "unclear"

    @property
    def item_verdict(self) -> str:
        """`strong`, `fair`, `harmful` or `unclear`, from what owning it adds."""
        low, high = self.gift.lead_over(self.design).bounds if self.gift else (-1, 1)
        if low > _STRONG / 2 and low + high > 2 * _STRONG:
            return "strong"
        is_fair = low > -2 * _SMALL and high < _STRONG and not (self.is_rarely_won or self.is_always_won)
        return "harmful" if high < 0 else "fair" if is_fair else "unclear"
