"""A finished run set against the best policy: what each choice cost, and how the policy fared on that seed.

A cost is the chance to win that a choice gave up, judged before its luck was known.
"""

from collections.abc import Generator, Iterator
from typing import Literal, NamedTuple

from climb.core.chance import Chance
from climb.core.game import Event, Game
from climb.core.replay import Replay
from climb.core.session import Session
from climb.games.risk.ai.policy.best import best_action
from climb.games.risk.ai.policy.expedition import ExpeditionPolicy, expedition_policy
from climb.games.risk.ai.policy.outings import Outing
from climb.games.risk.ai.policy.workshop import first_best, workshop_policy
from climb.games.risk.game import State
from climb.games.risk.rules.expedition import Ambushed, Arrived, Expedition, wait_ticks
from climb.games.risk.rules.workshop import Workshop

Fault = Literal["greed", "caution", "delay"]


class Step(NamedTuple):
    before: State
    action: str
    events: tuple[Event, ...]
    after: State


class Verdict(NamedTuple):
    """On one choice of the player's."""

    state: State
    action: str
    better: str
    """What the policy would have done."""
    fault: Fault
    cost: float


class Review(NamedTuple):
    played: list[Step]
    rival: list[Step]
    """The best policy's own run, with the same seed and starting dials."""
    verdicts: list[Verdict]

    def cost(self, fault: Fault) -> float:
        return sum(verdict.cost for verdict in self.verdicts if verdict.fault == fault)


def review(game: Game[State], replay: Replay) -> Generator[float | None, None, Review]:
    """Yields the progress from 0 to 1, or None."""
    played = []
    for step in steps(game, replay):
        played.append(step)
        yield None
    if isinstance(start := played[0].before, Expedition):
        policy = expedition_policy(start.rules, start.rate)
        for _ in policy.solve():
            yield 0.5 * policy.progress
    verdicts = []
    for index, (before, action, *_) in enumerate(played):
        if isinstance(before, Workshop):
            verdicts.append((yield from _judge_cycle(before, action)))
        elif not before.recovering:
            verdicts.append((yield from _judge_move(before, action)))
        yield 0.5 + 0.25 * index / len(played)
    session, rival = Session(game, replay.seed, replay.params), []
    while session.outcome is None:
        rival.append(_take(session, (yield from best_action(session.state))))
        yield 0.75 + 0.25 * min(1.0, len(rival) / len(played))
    return Review(played, rival, verdicts)


def steps(game: Game[State], replay: Replay) -> Iterator[Step]:
    """The run's moves, with each wait cut wherever the walker arrives, is ambushed or gets up again."""
    session, luck = Session(game, replay.seed, replay.params), Chance(replay.seed)
    for action in replay.actions:
        ticks = wait_ticks(action)
        if action.startswith("set "):
            session.apply(action)
        elif ticks is None:
            yield _take(session, action)
        while ticks and isinstance(state := session.state, Expedition) and state.outcome is None:
            span = min(ticks, state.recovering or ticks)
            _, ahead = state.step(f"wait {span}", luck)
            stops = (event.tick for event in ahead if isinstance(event, Arrived | Ambushed))
            span = next(stops, state.tick + span) - state.tick
            yield _take(session, f"wait {span}")
            ticks -= span


def _take(session: Session[State], action: str) -> Step:
    before = session.state
    return Step(before, action, tuple(session.apply(action)), session.state)


def _judge_cycle(state: Workshop, action: str) -> Generator[None, None, Verdict]:
    chances = yield from workshop_policy(state.rules, state.interest, state.builds).chances(state)
    better = first_best(chances)
    fault: Fault = "greed" if _stake(state, action) > _stake(state, better) else "caution"
    return Verdict(state, action, better, fault, max(0.0, chances[better] - chances[action]))


def _stake(state: Workshop, action: str) -> int:
    if action in ("work", "repay"):
        return 0 if action == "work" else -1
    return state.builds[int(action.split()[1])].cost


def _judge_move(state: Expedition, action: str) -> Generator[None, None, Verdict]:
    better, cost = yield from cost_of(expedition_policy(state.rules, state.rate), state, action)
    # The policy is approximate, so even its own move can seem to cost a point or two.
    return Verdict(state, action, better, _fault(state, action), 0.0 if action == better else cost)


def cost_of(
    policy: ExpeditionPolicy, state: Expedition, action: str
) -> Generator[None, None, tuple[str, float]]:
    """What the policy would do instead, and the chance to win that `action` gives up against that."""
    advice = yield from policy.advise(state)
    ticks = wait_ticks(action)
    if action == "bank":
        chance = policy.fresh_chance(state.tick, state.banked + state.unbanked)
    else:
        here = Outing(state)
        move = (
            here.wait(min(ticks, state.ticks_left))
            if ticks
            else here.turn("out" if action == "out" else "home")
        )
        chance = policy.worth(move, (yield from policy.advise(move.state)).chance)
    return advice.action, max(0.0, advice.chance - chance)


def _fault(state: Expedition, action: str) -> Fault:
    if state.heading == "camp" and wait_ticks(action):
        return "delay"
    return "greed" if action == "out" or (state.heading == "out" and action != "home") else "caution"
