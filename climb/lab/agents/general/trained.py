"""The coach of a game that `climb train` has fitted: two small networks, and a short search on top."""

from collections.abc import Sequence
from math import sqrt
from typing import Generic, NamedTuple

from climb.core.advisor import Rating
from climb.core.chance import Chance
from climb.core.game import Game, State
from climb.core.work import Work
from climb.lab.agents.general.features import Afterstate, Observer, field_features
from climb.lab.agents.general.trials import Gap, GeneralAdvisor, gap, score_words
from climb.lab.agents.model import Features, Model, logistic
from climb.lab.agents.network import Network

SCORE, WIN = "score", "win"
"""The heads: the score still to come, in spreads; and the log odds of a win, which also sees the first."""
GENERAL = "general"
"""The part of the model that holds the `spread` of scores."""
BEATEN = "beaten"
"""Is in that part if the search without the networks played better."""
_SCORE_WEIGHT = 0.25
"""What one spread of score is worth beside a win, so that the coach plays well where wins say little."""
_MOST_CACHED = 20_000
_SEARCHED, _LOOKS, _FUTURES, _DEEPEST = 4, 2500, 8, 12
"""How many moves are played on, and about how many afterstates they may look at in all."""
_MOST_FUTURES = 32
_MODEL_ERROR = 0.05
"""How far off the networks' gap between two moves is taken to be, as a chance."""
_LOOKS_A_SLICE = 8
_LEAST_CHANCE = 1e-6
"""At 0 a review would stop grading, although the score is still at stake."""


class Worth(NamedTuple):
    chance: float
    score: float
    """At the run's end."""


def expectation(score: float, spread: float) -> Features:
    return {"expected score": score / spread}


class Judge(Generic[State]):
    """The networks alone."""

    def __init__(self, game: Game[State], model: Model) -> None:
        self.observer, self.spread = Observer(game), model.parts[GENERAL]["spread"]
        self._score, self._win = Network(model, f"{SCORE} "), Network(model, f"{WIN} ")
        self._sums: dict[str, tuple[int, int]] = {}

    def worth(self, after: Afterstate) -> Worth:
        if after.outcome is not None:
            return Worth(float(after.outcome.won), after.score)
        if len(self._sums) > _MOST_CACHED:
            self._sums.clear()
        # A move changes few fields, so each field's share of the sums is kept.
        for_score, for_win, (lows, highs, *_) = 0, 0, after
        for name in lows if lows is highs else {**lows, **highs}:
            low, high = lows.get(name), highs.get(name)
            key = f"{name} {low}" if low == high else f"{name} {low} {high}"
            if (sums := self._sums.get(key)) is None:
                features = field_features(name, low, high)
                sums = self._sums[key] = self._score.weigh(features), self._win.weigh(features)
            for_score, for_win = for_score + sums[0], for_win + sums[1]
        score = after.score + self.spread * self._score.output(for_score)
        odds = self._win.output(for_win + self._win.weigh(expectation(score, self.spread)))
        return Worth(logistic(odds), score)

    def merit(self, worth: Worth) -> float:
        return worth.chance + _SCORE_WEIGHT * worth.score / self.spread

    def worths(self, seen: State, legal: Sequence[str]) -> dict[str, Worth]:
        return dict(zip(legal, map(self.worth, self.observer.afterstates(seen, legal)), strict=True))

    def best(self, seen: State, legal: Sequence[str]) -> tuple[str, Worth]:
        return max(self.worths(seen, legal).items(), key=lambda pair: self.merit(pair[1]))


class TrainedAdvisor(GeneralAdvisor[State]):
    def __init__(self, game: Game[State], model: Model) -> None:
        super().__init__(game)
        self._judge = Judge(game, model)

    @property
    def spread(self) -> float:
        return self._judge.spread

    def glance(self, state: State) -> float | None:
        return self._judge.worth(self._judge.observer.position(state)).chance

    def rate(self, state: State, legal: Sequence[str], chance: Chance) -> Work[Sequence[Rating]]:
        judge, worths = self._judge, dict[str, Worth]()
        for start in range(0, len(legal), _LOOKS_A_SLICE):
            worths |= judge.worths(state, legal[start : start + _LOOKS_A_SLICE])
            yield None
        order = sorted(legal, key=lambda action: -judge.merit(worths[action]))
        trials = yield from self._try(state, order[:_SEARCHED], len(legal), chance)
        leader, doubts = worths[order[0]], dict.fromkeys(legal, _MODEL_ERROR)
        for action, ends in list(trials.items())[1:]:
            # Bayes' rule: the trials move the networks' gap as far as they agree with each other.
            merits = gap(*([judge.merit(end) for end in each] for each in (trials[order[0]], ends)))
            share = (
                _MODEL_ERROR * _MODEL_ERROR / (_MODEL_ERROR * _MODEL_ERROR + merits.variance / merits.count)
            )
            gaps = (
                gap(*pair)
                for pair in zip(zip(*trials[order[0]], strict=True), zip(*ends, strict=True), strict=True)
            )
            worths[action] = Worth(*map(_blend, leader, worths[action], gaps, (share, share)))
            doubts[action] *= sqrt(1 - share * 3 / 4)
        searched = sorted(order[:_SEARCHED], key=lambda action: -judge.merit(worths[action]))
        best = worths[searched[0]]
        first, *others = (self._rating(a, worths[a], best, doubts[a]) for a in searched + order[_SEARCHED:])
        return [first, *sorted(others, key=lambda rating: (-rating.chance, rating.loss))]

    def _try(
        self, state: State, actions: Sequence[str], width: int, chance: Chance
    ) -> Work[dict[str, list[Worth]]]:
        """Where each move leads when the networks play on for a while."""
        game, trials = self.game, {action: list[Worth]() for action in actions}
        depth, looks = min(_DEEPEST, max(1, _LOOKS // (_FUTURES * len(actions) * width))), 0
        for index in range(_MOST_FUTURES if len(actions) > 1 else 0):
            if index >= _FUTURES // 2 and looks >= _LOOKS:
                break
            future = chance.fork("future", index)
            imagined = self.strategy.imagine(state, future)
            for action, ends in trials.items():
                reached = imagined
                for _ in range(depth):
                    reached = game.step(reached, action, future)[0]
                    if (outcome := game.outcome(reached)) is not None:
                        worth = Worth(float(outcome.won), game.score(reached))
                        break
                    legal = game.legal_actions(reached)
                    action, worth = self._judge.best(game.conceal(reached), legal)
                    looks += len(legal)
                    yield None
                ends.append(worth)
        return trials

    def _rating(self, action: str, worth: Worth, best: Worth, doubt: float) -> Rating:
        top = min(1.0, max(_LEAST_CHANCE, best.chance))
        return Rating(
            action,
            min(top, max(0.0, worth.chance)),
            2 * doubt,
            score_words("review.trained", worth.score),
            max(0.0, best.score - worth.score),
            doubt * self.spread / _SCORE_WEIGHT,
        )


def _blend(leader: float, estimate: float, found: Gap, share: float) -> float:
    return estimate + share * (leader - found.mean - estimate)
