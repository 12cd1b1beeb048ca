"""Takes a run apart: what luck, each move and each turn of a dial did to the chance of reaching the goal."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise
from typing import Generic

from climb.core.advisor import Advice, Advisor, Rating, Trust
from climb.core.chance import Chance
from climb.core.design import is_rough
from climb.core.game import Game, State
from climb.core.replay import Replay, is_dial
from climb.core.session import Session, trace
from climb.core.work import Work, portion
from climb.lab.agents import own_chance
from climb.lab.agents.advisors import advisor_of
from climb.lab.review.deep import Rollouts, doubtful
from climb.lab.review.ledger import Decision, Stretch
from climb.lab.review.luck import LuckMeter
from climb.locales import Catalogue

_ROUGH_POINTS = 100


def rate(
    advisor: Advisor[State], session: Session[State], played: str | None = None
) -> Work[Sequence[Rating]]:
    """The moves of a run that is not over, seen as the coach would see them at this point."""
    moves = session.legal if played is None or played in session.legal else (*session.legal, played)
    return advisor.rate(session.game.conceal(session.state), moves, own_chance(session))


def advise(session: Session[State]) -> Work[Advice]:
    """What the coach says of a run that is not over."""
    advisor = advisor_of(session.game)
    advice = advice_of(advisor, session.state, (yield from rate(advisor, session)))
    is_designed = advice.trust == "checked" and is_rough(session.game, session.start_params)
    return advice._replace(trust="rough") if is_designed else advice


def advice_of(advisor: Advisor[State], state: State, ratings: Sequence[Rating]) -> Advice:
    later = partial(_later_moves, advisor, state, ratings[0].plan)
    goal, trust = partial(advisor.goal, state), advisor.trust(state) if ratings[0].is_known else "none"
    return Advice(ratings, advisor.exact(state), goal, advisor.unit(state), later, trust)


def _later_moves(advisor: Advisor[State], state: State, plan: Sequence[str], t: Catalogue) -> list[str]:
    """A plan can be played whatever the luck, so any chance will do."""
    moves = []
    for before, action in pairwise(plan):
        state = advisor.game.step(state, before, Chance(0))[0]
        moves.append(advisor.describe(state, action, t))
    return moves


class Review(Generic[State]):
    """It fills in while `analyse` runs, so that a screen can show it growing."""

    def __init__(
        self, game: Game[State], replay: Replay, advisor: Advisor[State] | None = None, with_luck: bool = True
    ) -> None:
        """Without luck it is quicker, and only its grades mean anything."""
        self.game, self.replay, self._with_luck = game, replay, with_luck
        self.advisor = advisor or advisor_of(game)
        self._meters: dict[int, LuckMeter[State]] = {}
        self.stretches: list[Stretch] = []
        """The main goal's first. Later ones stay out of its totals."""
        self.exact = True
        self.knows_start = True
        """False if the coach saw no way to win from the start, so that the totals of chance say nothing."""
        self._first_trust: Trust = "none"

    @property
    def trust(self) -> Trust:
        trust = "rough" if self._first_trust == "exact" and not self.exact else self._first_trust
        ratings = [decision.ratings for stretch in self.stretches for decision in stretch.decisions]
        if (
            trust != "exact"
            and ratings
            and not any(r.loss or r.chance != rs[0].chance for rs in ratings for r in rs)
        ):
            return "none"
        return "rough" if trust == "checked" and is_rough(self.game, self.replay.params) else trust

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

    def analyse(self, deep: bool = False) -> Work["Review[State]"]:
        actions = self.replay.actions
        # Dials that were moved before the first move only chose the start.
        first = next((at for at, action in enumerate(actions) if not is_dial(action)), len(actions))
        for index, session in enumerate(trace(self.game, self.replay)):
            if index >= first:
                share = 1 / (len(actions) + 1)
                yield from portion(self._visit(index, session), index * share, (index + 1) * share)
                yield (index + 1) * share
        return (yield from self.deepen(self.stretches[0])) if deep else self

    def deepen(self, stretch: Stretch, decisions: list[Decision] | None = None) -> Work["Review[State]"]:
        """After `analyse`: plays these decisions out, or else the doubtful ones."""
        if self.measures_luck(stretch):
            chosen = doubtful(stretch) if decisions is None else decisions
            yield from Rollouts(self.advisor, stretch.number).settle(
                stretch, chosen, Chance(f"deep\0{self.replay.seed}")
            )
        return self

    def measures_luck(self, stretch: Stretch) -> bool:
        """Exact chances need no measuring: between two moves, only luck can change them."""
        return stretch.number in self._meters

    def _visit(self, index: int, session: Session[State]) -> Work[None]:
        advisor, state, actions = self.advisor, session.state, self.replay.actions
        is_new = not self.stretches or self.stretches[-1].number != advisor.stretch(state)
        if is_new and self.stretches:
            self._close(reached=True)
        if session.outcome is not None:
            if not is_new:
                self._close(advisor.reached(state))
            return
        action = actions[index] if index < len(actions) else None
        after_dial = not is_new and is_dial(actions[index - 1])
        at_dial = action is not None and is_dial(action)
        parts = () if action is None or at_dial else advisor.steps(state, action)
        choice = parts[0] if parts and self._is_choice(session, parts[0]) else None
        if choice and advisor.is_taken_back(state, choice, actions[index + 1 : index + 3]):
            choice = None
        if is_new or choice or action is None or at_dial != after_dial:
            yield from self._judge(index, session, choice, is_new, after_dial)
        session = session.branch(list(session.actions))
        for done, part in enumerate(parts):
            if done and self._is_choice(session, part):
                yield from self._judge(index, session, part, begun=parts[:done])
            yield from self._advance(session, part)

    def _advance(self, session: Session[State], move: str) -> Work[None]:
        stretch, before, chance = self.stretches[-1], session.state, own_chance(session)
        session.apply(move)
        if meter := self._meters.get(stretch.number):
            stretch.add_luck((yield from meter.of_move(before, move, session.state, chance)))

    def _close(self, reached: bool) -> None:
        stretch = self.stretches[-1]
        stretch.reached = reached
        stretch.settle(float(reached), self.measures_luck(stretch))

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
        self.exact = self.exact and advisor.exact(state)
        if not self.stretches:
            self._first_trust, self.knows_start = advisor.trust(state), ratings[0].is_known
        if is_new:
            yield from self._open(session, ratings[0].chance)
        stretch = self.stretches[-1]
        if after_dial:
            stretch.add_dials(ratings[0].chance)
        stretch.settle(ratings[0].chance, self.measures_luck(stretch))
        if choice:
            played = next(rating for rating in ratings if rating.action == choice)
            kind = advisor.kind(state, played, ratings[0])
            stretch.add_decision(Decision(index, state, ratings, played, advisor.unit(state), kind, begun))

    def _open(self, session: Session[State], chance: float) -> Work[None]:
        advisor, state = self.advisor, session.state
        number, seen, luck = advisor.stretch(state), self.game.conceal(state), 0.0
        if self._with_luck and not advisor.exact(state) and advisor.value(seen) is not None:
            meter = self._meters[number] = LuckMeter(advisor, number)
            if not self.stretches:
                luck = yield from meter.of_start(session.params, state, own_chance(session))
        elif (opening := (yield from advisor.opening(seen))) is not None:
            luck = chance - opening
        self.stretches.append(Stretch(number, state, min(1.0, max(0.0, chance - luck))))
        self.stretches[-1].add_luck(luck)
