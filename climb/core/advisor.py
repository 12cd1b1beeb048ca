"""What a game tells the coach and the review: each move's chance of reaching the goal, and why."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import TYPE_CHECKING, Generic, Literal, NamedTuple

from climb.core.chance import Chance
from climb.core.documents import Json
from climb.core.game import Game, State
from climb.core.work import Work

if TYPE_CHECKING:
    from climb.locales import Catalogue

Words = Callable[["Catalogue"], str]
"""A sentence that is put together only when it is shown, in the reader's language."""

NOTABLE = 0.05
"""The least gap between two chances that is worth a player's attention."""


class Rating(NamedTuple):
    action: str
    chance: float
    """Of reaching the goal after this move, if the coach plays on."""
    error: float
    """A gap to the best move that is smaller than this is too close to call. 0 where the chance is exact."""
    why: Words
    """A fact about this move, without a capital or a full stop: "kills the Mite before it acts"."""
    loss: float = 0.0
    """What this move is expected to give up against the first, in the advisor's `unit`. Never negative."""
    loss_error: float = 0.0
    """A loss that is smaller than this is too close to call."""
    plan: Sequence[str] = ()
    """The best line that starts with this move, as far as the next thing left to chance. Empty: the move."""
    near: float | None = None
    """The chance of getting through the present `leg`, which `chance` never exceeds. 0 or 1 if proved."""
    is_known: bool = True
    """False if the advisor has never seen a win from here, so that `chance` says nothing and is not shown."""


class Unit(NamedTuple):
    """What a `loss` is counted in: something that the player sees on that screen."""

    key: str
    """The catalogue's key for its name in the plural, such as "HP"."""
    slip: float
    """The least loss that is a slip. Twice that is a mistake, and three times a blunder."""
    adds_up: bool = True
    """False for a share, whose sum over several moves would mean nothing."""


class Question(NamedTuple, Generic[State]):
    """A puzzle whose turn is played out, such as "find the kill". `GAME.question.NAME` puts it in words."""

    asks: Callable[[State], bool]
    """Whether it is worth searching here. It only has to be quick."""
    judge: Callable[[State, State], bool | None]
    """From the puzzle's position and the one reached: whether it is met, or None while that is open."""


Trust = Literal["exact", "checked", "rough", "none"]
"""Solved; compared with rollouts under these rules; an estimate that was not; no signal at all."""


class Advice(NamedTuple):
    """One position's ratings, with the best first."""

    ratings: Sequence[Rating]
    exact: bool
    goal: Words
    unit: Unit
    later: Callable[["Catalogue"], Sequence[str]] = lambda t: ()
    """The rest of the best move's plan, in the player's words."""
    trust: Trust = "rough"

    @property
    def chances_differ(self) -> bool:
        spread = self.ratings[0].chance - min(rating.chance for rating in self.ratings)
        return spread >= (0.01 if self.exact else NOTABLE)

    @property
    def rival(self) -> Rating | None:
        """The first move that is any worse, if neither yardstick can tell it from the best."""
        best = self.ratings[0]
        other = next((each for each in self.ratings if each.chance < best.chance or each.loss), None)
        is_close = other and best.chance - other.chance < other.error and other.loss <= other.loss_error
        return other if is_close else None

    def to_json(self, t: "Catalogue") -> dict[str, Json]:
        best = self.ratings[0]
        return {
            "exact": self.exact,
            "trust": self.trust,
            "goal": self.goal(t),
            "chance": best.chance,
            "unit": t(self.unit.key),
            "plan": list(best.plan or [best.action]),
            "moves": [
                {"action": r.action, "chance": r.chance, "error": r.error, "loss": r.loss, "why": r.why(t)}
                for r in self.ratings
            ],
        }


class Advisor(ABC, Generic[State]):
    """It gets what an agent gets: the concealed state, and a `Chance` that says nothing about the run's.

    The same arguments must give the same numbers on every platform. So count steps rather than seconds,
    and keep to + − × ÷ and `sqrt`: `sum`, `exp`, `log` and `**` round differently from one Python to another.
    """

    least_futures = 2
    """How many other outcomes of a move its luck is measured against. Raise it where rare ones matter."""
    questions: Mapping[str, Question[State]] = {}

    def __init__(self, game: Game[State]) -> None:
        self.game = game

    @abstractmethod
    def rate(self, state: State, legal: Sequence[str], chance: Chance) -> Work[Sequence[Rating]]:
        """Every legal move, even a lone one, with the best first."""

    def rollout_move(self, state: State, legal: Sequence[str], chance: Chance) -> Work[str]:
        """A deep review asks for thousands, so this may search less than `rate`."""
        return (yield from self.rate(state, legal, chance))[0].action

    def glance(self, state: State) -> float | None:
        """A rough chance in under a millisecond, for a review's first curve. It gets no `packs`."""
        return None

    def value(self, state: State) -> float | None:
        """The chance in about a millisecond, seeing all that chance has just shown, such as the hand drawn.

        Luck is measured with it, in any state of a run that is not over. The closer it is to the best move's
        chance, the less of a review is `unplaced`.
        """
        return self.glance(state)

    def unit(self, state: State) -> Unit:
        return Unit("review.unit.points", max(1.0, abs(self.game.score(state)) / 10))

    def kind(self, state: State, played: Rating, best: Rating) -> str:
        """The kind of decision, such as `blocking` or `shop`. The catalogue names it as `GAME.kind.KIND`."""
        return "move"

    def leg(self, state: State) -> Hashable | None:
        """Tells apart the fights or phases of a run, to which `Rating.near` refers. None between them."""
        return None

    def trust(self, state: State) -> Trust:
        """The review lowers `checked` to `rough` under a design."""
        return "exact" if self.exact(state) else "rough"

    def opening(self, state: State) -> Work[float | None]:
        """For exact chances: the one before the luck that the first state shows. None: there was no luck."""
        yield from ()
        return None

    def exact(self, state: State) -> bool:
        return False

    def packs(self, state: State) -> Sequence[str]:
        """The stored tables that the browser must load before `rate`."""
        return ()

    def steps(self, state: State, action: str) -> Sequence[str]:
        """The parts of a move that spans several choices, such as a long wait. The review rates each.

        A part need not be listed as legal: `rate` then gets it at the end of `legal`.
        """
        return (action,)

    def is_choice(self, state: State, action: str) -> bool:
        """False for a move that only carries out the one before, whose rating has already covered it."""
        return True

    def is_taken_back(self, state: State, action: str, following: Sequence[str]) -> bool:
        """Whether a move that is rated with what it starts was undone by the next ones. It is not graded."""
        return False

    # Goals

    def stretch(self, state: State) -> int:
        """0 until the main goal is reached. A game that then plays on counts its later goals from 1."""
        return 0

    def reached(self, state: State) -> bool:
        """Whether a finished run reached the goal of the stretch in which it ended."""
        outcome = self.game.outcome(state)
        return outcome is not None and outcome.won

    # Words

    def goal(self, state: State, t: "Catalogue") -> str:
        """What follows "the chance to": "beat the boss"."""
        return t("review.win")

    def where(self, state: State, t: "Catalogue") -> str:
        """The place in the run: "floor 5, turn 2"."""
        return t("review.stage", stage=self.game.stage(state))

    def describe(self, state: State, action: str, t: "Catalogue") -> str:
        """A legal move in the player's words: "Take Anvil"."""
        return action
