"""A run, taken apart: what each deal, each pick and each turn of a dial did to the chance to win."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from climb.core.game import Game
from climb.core.replay import Replay
from climb.core.session import trace
from climb.core.work import Work, portion
from climb.games.climb.ai.solver.advice import best_chances, pick_chances
from climb.games.climb.rules.engine import State
from climb.games.climb.rules.odds import choice_matters
from climb.games.climb.rules.ruleset import Card

Grade = Literal["best", "fine", "slip", "mistake", "blunder"]
Cause = Literal["safe", "flawless", "despite", "pick", "slips", "deals", "dials", "odds"]

NOTABLE = 0.05
_NEVER_IN_DOUBT = 0.99
_GRADES: tuple[tuple[float, Grade], ...] = (
    (0.15, "blunder"),
    (0.10, "mistake"),
    (NOTABLE, "slip"),
)


class Decision(NamedTuple):
    """One pick of a run. The two states differ only if a dial was moved while the hand was on the table."""

    dealt: State
    facing: State
    picked: int
    position: int
    """How many actions came before the pick."""


class Turn(NamedTuple):
    """A decision with its chances, all under best play from then on."""

    decision: Decision
    before: float
    """Before the deal."""
    luck: float
    """What the deal added to that, or took away."""
    dials: float
    """The same for any dials moved since the last pick."""
    options: Sequence[float]
    """After each card of the hand."""

    @property
    def round(self) -> int:
        return self.decision.facing.round

    @property
    def card(self) -> Card:
        return self.decision.facing.cards[self.decision.picked]

    @property
    def best_card(self) -> Card:
        return self.decision.facing.cards[self.options.index(self.best)]

    @property
    def best(self) -> float:
        return max(self.options)

    @property
    def after(self) -> float:
        return self.options[self.decision.picked]

    @property
    def cost(self) -> float:
        return self.best - self.after

    @property
    def grade(self) -> Grade:
        harmless: Grade = "fine" if choice_matters((self.after, self.best)) else "best"
        return next((grade for least, grade in _GRADES if self.cost >= least), harmless)


class Verdict(NamedTuple):
    cause: Cause
    turn: Turn
    """The turn that shows the cause best."""


def decisions(game: Game[State], replay: Replay) -> list[Decision]:
    found: list[Decision] = []
    states = [session.state for session in trace(game, replay)]
    dealt = states[0]
    for position, state in enumerate(states[1:]):
        previous = states[position]
        if len(state.log) > len(previous.log):
            found.append(Decision(dealt, previous, state.picked, position))
        elif state.round > previous.round or not state.log:  # before the first pick, a dial deals afresh
            dealt = state
    return found


def review(made: Sequence[Decision], stored: bool = True) -> Work[list[Turn]]:
    """Each pick is judged by the dials as they stood when it was made."""
    turns: list[Turn] = []
    done = 0.0
    for decision in made:
        # Each round's search covers the next ones, so most of the work comes first.
        share = (1 - done) * (0.9 if not turns else 0.3)
        turns.append((yield from portion(_judge(decision, turns, stored), done, done + share)))
        done += share
    return turns


def _judge(decision: Decision, earlier: Sequence[Turn], stored: bool) -> Work[Turn]:
    dealt, facing = decision.dealt, decision.facing
    (before,) = yield from portion(best_chances(dealt, dealt.round, [dealt.player], stored), 0.0, 0.9)
    as_dealt = yield from portion(pick_chances(dealt, stored), 0.9, 0.9)
    options = as_dealt if facing == dealt else (yield from portion(pick_chances(facing, stored), 0.9, 1.0))
    dials = max(options) - max(as_dealt)
    if earlier and _dials(earlier[-1].decision.facing) != _dials(dealt):
        dials += before - earlier[-1].after
    return Turn(decision, before, max(as_dealt) - before, dials, options)


def _dials(state: State) -> tuple[int, int]:
    return state.slope, state.hand_size


def lowest_chance(turns: Sequence[Turn]) -> float:
    return min(min(turn.before, turn.after) for turn in turns)


def verdict(turns: Sequence[Turn], won: bool) -> Verdict:
    """What decided a finished run. A loss goes to whichever took most from the chance to win."""
    costliest = max(turns, key=lambda turn: turn.cost)
    if won and lowest_chance(turns) > _NEVER_IN_DOUBT:
        return Verdict("safe", costliest)
    if won:
        return Verdict("despite" if costliest.cost >= NOTABLE else "flawless", costliest)
    unluckiest = min(turns, key=lambda turn: turn.luck)
    to_picks, to_deals = sum(turn.cost for turn in turns), -sum(turn.luck for turn in turns)
    # A pick that outweighs every single deal is named even if the deals, added up, took more.
    if costliest.cost >= max(NOTABLE, -unluckiest.luck):
        to_picks = max(to_picks, to_deals)
    suspects = [
        (to_picks, Verdict("pick" if costliest.cost >= NOTABLE else "slips", costliest)),
        (to_deals, Verdict("deals", unluckiest)),
        (-sum(turn.dials for turn in turns), Verdict("dials", min(turns, key=lambda turn: turn.dials))),
    ]
    taken, found = max(suspects, key=lambda suspect: suspect[0])
    return found if taken >= NOTABLE else Verdict("odds", turns[0])
