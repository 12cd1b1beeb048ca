"""Takes a run apart: what luck, each move and each turn of a dial did to the chance of reaching the goal."""

from collections.abc import Sequence
from math import fsum
from typing import Any, Generic, NamedTuple

from climb.core.advisor import Advice, Advisor, Rating
from climb.core.game import Game, State
from climb.core.replay import Replay
from climb.core.session import Session, trace
from climb.core.work import Work, portion
from climb.lab.agents import own_chance
from climb.lab.agents.advisors import advisor_of
from climb.lab.review import grades

_ROUGH_POINTS = 100


class Decision(NamedTuple):
    index: int  # type: ignore[assignment]
    """The move's place in the run's actions."""
    state: Any
    ratings: Sequence[Rating]
    played: Rating
    luck: float
    """What chance did since the decision before."""
    dials: float
    """The same for the dials."""
    begun: Sequence[str] = ()
    """The parts of the move at `index` that came before this one. See `Advisor.steps`."""

    @property
    def best(self) -> Rating:
        return self.ratings[0]

    @property
    def cost(self) -> float:
        return self.best.chance - self.played.chance

    @property
    def grade(self) -> grades.Grade:
        return grades.grade(self.cost, self.played.error)

    @property
    def is_error(self) -> bool:
        return self.grade in grades.ERRORS


class Stretch:
    """The play toward one goal. Once it is whole, `start + luck + dials - cost = end`."""

    def __init__(self, number: int, first_state: Any, start: float) -> None:
        self.number, self.first_state = number, first_state
        self.start = self.end = start
        self.luck = self.dials = 0.0
        self.decisions: list[Decision] = []
        self.reached: bool | None = None
        """None while the goal is open."""
        self._noted = (0.0, 0.0)

    @property
    def cost(self) -> float:
        return fsum(decision.cost for decision in self.decisions)

    @property
    def accuracy(self) -> int:
        costs = (decision.cost for decision in self.decisions)
        return grades.accuracy(costs, (grades.blind_cost(decision.ratings) for decision in self.decisions))

    def drift(self, chance: float) -> None:
        self.luck, self.end = self.luck + chance - self.end, chance

    def turn_dials(self, chance: float) -> None:
        self.dials, self.end = self.dials + chance - self.end, chance

    def decide(
        self, index: int, state: Any, ratings: Sequence[Rating], played: Rating, begun: Sequence[str] = ()
    ) -> None:
        self.drift(ratings[0].chance)
        luck, dials = self.luck - self._noted[0], self.dials - self._noted[1]
        self.decisions.append(Decision(index, state, ratings, played, luck, dials, begun))
        self._noted, self.end = (self.luck, self.dials), played.chance

    def close(self, reached: bool) -> None:
        self.reached = reached
        self.drift(float(reached))


def rate(
    advisor: Advisor[State], session: Session[State], played: str | None = None
) -> Work[Sequence[Rating]]:
    """The moves of a run that is not over, seen as the coach would see them at this point."""
    moves = session.legal if played is None or played in session.legal else (*session.legal, played)
    return advisor.rate(session.game.conceal(session.state), moves, own_chance(session))


def advise(session: Session[State]) -> Work[Advice]:
    """What the coach says of a run that is not over."""
    advisor = advisor_of(session.game)
    return advice_of(advisor, session.state, (yield from rate(advisor, session)))


def advice_of(advisor: Advisor[State], state: State, ratings: Sequence[Rating]) -> Advice:
    return Advice(ratings, advisor.exact(state), lambda t: advisor.goal(state, t), advisor.unit(state))


class Review(Generic[State]):
    """It fills in while `analyse` runs, so that a screen can show it growing."""

    def __init__(self, game: Game[State], replay: Replay) -> None:
        self.game, self.replay = game, replay
        self.advisor = advisor_of(game)
        self.stretches: list[Stretch] = []
        """The main goal's first. Later ones stay out of its totals."""

    @property
    def exact(self) -> bool:
        return all(self.advisor.exact(stretch.first_state) for stretch in self.stretches)

    def survey(self) -> Work[tuple[set[str], list[tuple[int, float]]]]:
        """One quick pass: the packs that `analyse` needs, and the main goal's rough chance by move."""
        advisor, actions = self.advisor, self.replay.actions
        packs: set[str] = set()
        rough = []
        stride = 1 + len(actions) // _ROUGH_POINTS
        for index, session in enumerate(trace(self.game, self.replay)):
            yield None
            # A slider passes many settings on its way, and none of those is rated.
            if (
                index < len(actions)
                and is_dial(actions[index])
                and (not index or is_dial(actions[index - 1]))
            ):
                continue
            packs.update(advisor.packs(session.state))
            if index % stride == 0 and session.outcome is None and not advisor.stretch(session.state):
                chance = advisor.glance(self.game.conceal(session.state))
                if chance is not None:
                    rough.append((index, chance))
        return packs, rough

    def analyse(self) -> Work["Review[State]"]:
        actions = self.replay.actions
        # Dials that were moved before the first move only chose the start.
        first = next((at for at, action in enumerate(actions) if not is_dial(action)), len(actions))
        for index, session in enumerate(trace(self.game, self.replay)):
            if index >= first:
                share = 1 / (len(actions) + 1)
                yield from portion(self._visit(index, session), index * share, (index + 1) * share)
                yield (index + 1) * share
        return self

    def _visit(self, index: int, session: Session[State]) -> Work[None]:
        advisor, state, actions = self.advisor, session.state, self.replay.actions
        number = advisor.stretch(state)
        is_new = not self.stretches or self.stretches[-1].number != number
        if is_new and self.stretches:
            self.stretches[-1].close(True)
        if session.outcome is not None:
            if not is_new:
                self.stretches[-1].close(advisor.reached(state))
            return
        action = actions[index] if index < len(actions) else None
        after_dial = not is_new and is_dial(actions[index - 1])
        at_dial = action is not None and is_dial(action)
        parts = () if action is None or at_dial else advisor.steps(state, action)
        choice = parts[0] if parts and self._is_choice(session, parts[0]) else None
        if is_new or choice or action is None or at_dial != after_dial:
            yield from self._judge(index, session, choice, is_new, after_dial)
        if len(parts) > 1:
            session = session.branch(list(session.actions))
            for done in range(1, len(parts)):
                session.advance(parts[done - 1])
                if self._is_choice(session, parts[done]):
                    yield from self._judge(index, session, parts[done], begun=parts[:done])

    def _is_choice(self, session: Session[State], move: str) -> bool:
        return len(session.legal) > 1 and self.advisor.is_choice(session.state, move)

    def _judge(
        self,
        index: int,
        session: Session[State],
        choice: str | None,
        is_new: bool = False,
        after_dial: bool = False,
        begun: Sequence[str] = (),
    ) -> Work[None]:
        advisor, state = self.advisor, session.state
        ratings = yield from rate(advisor, session, choice)
        if is_new:
            opening = yield from advisor.opening(self.game.conceal(state))
            self.stretches.append(
                Stretch(advisor.stretch(state), state, ratings[0].chance if opening is None else opening)
            )
        stretch = self.stretches[-1]
        (stretch.turn_dials if after_dial else stretch.drift)(ratings[0].chance)
        if choice:
            stretch.decide(index, state, ratings, next(r for r in ratings if r.action == choice), begun)


def is_dial(action: str) -> bool:
    return action.startswith("set ")
