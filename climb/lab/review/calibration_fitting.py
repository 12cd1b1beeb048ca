"""Fits a `Calibration` to whole runs. It needs NumPy, so the browser never gets it.

The level comes from how the coach's own runs end. The gaps come from weaker players: the costs of their
moves must add up to how much less they win, or else the review would call the rest luck.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np

from climb.core.chance import Chance
from climb.core.game import Game
from climb.core.options import Choice
from climb.core.session import Session
from climb.core.work import conclude
from climb.lab.agents import decide, make_agent
from climb.lab.review import calibration
from climb.lab.review.calibration import LEAST_SLOPE, MOST_SHARE, CalibratedAdvisor, log_odds, shrunk
from climb.lab.review.model import Features
from climb.lab.review.regression import Array, matrix, regress

AGENTS = ("coach", "greedy", "coach", "heuristic")
"""They take turns. The coach has the even places."""
_RIDGE = 60.0
"""It is high because the positions of a run share one result."""
_BY_KIND, _IN_ALL, _IF_HARD = 0.2, 3.0, 3.0
"""The weights of the luck after each kind of gap, in all and in hard runs. In one kind of run it has 1."""
_KIND_PULL, _TRUST_PULL, _RARITY = 0.4, 1.2, 0.5
"""How firmly the logs of the shares are held toward zero."""
_STEPS = 30
_FURTHER, _TRIES, _HARD = 100_000, 200, (0.1, 0.6)
_DIRE_TRIES, _DIRE = 2000, (0.05, 0.33)
"""Chances at the start, before calibration. The coach wins far more often than they say."""
_SINGLE, _PLAIN = 10**10, 10**12
"""From these numbers on, a run has just one named option changed, and then no option."""
_SINGLE_SPAN, _SINGLE_AIM = 240, 0.3


Varied = Mapping[str, int]
"""In how many runs of 10 each option is drawn at random, if not in 1."""


class Rated(NamedTuple):
    number: int
    actions: list[str]
    found: list[tuple[float, float]]
    """At each choice, the search's chance for the best move and for the one that was played."""
    won: bool
    kinds: list[str]
    """Of the gap between those two."""


def _session(game: Game[Any], varied: Varied, number: int) -> Session[Any]:
    luck = Chance(f"calibration-{number}").stream("setting")
    params: dict[str, object] = {dial.name: luck.choice(dial.values) for dial in game.dials}
    # The coach wins nearly all easy runs, which so teach little of the level.
    if number < _FURTHER:
        params[game.dials[0].name] = max(luck.choice(game.dials[0].values) for _ in range(2))
    for option in game.options:
        tenths = varied.get(option.name, 1)
        if isinstance(option, Choice) and (tenths == 10 or (number < _PLAIN and luck.happens(tenths, 10))):
            params[option.name] = luck.choice(option.values)
    if _SINGLE <= number < _PLAIN:
        named = [o for o in game.options if o.name in varied and isinstance(o, Choice) and _is_named(o)]
        changes = [{o.name: value} for o in named for value in o.values if value != o.default]
        params |= {o.name: o.default for o in named} | changes[number // _SINGLE_SPAN % len(changes)]
    return Session(game, f"calibration-{number}", params)


def _is_named(option: Choice) -> bool:
    return isinstance(option.default, str)


def play_rated(advisor: CalibratedAdvisor[Any], varied: Varied, number: int) -> Rated:
    game, name = advisor.game, AGENTS[number % len(AGENTS)]
    session, agent, found = _session(game, varied, number), make_agent(name, game), []
    kinds = []
    while session.legal and not advisor.stretch(session.state):
        action = session.legal[0]
        if len(session.legal) > 1:
            seen = game.conceal(session.state)
            ratings = conclude(advisor.search(seen, session.legal))
            action = ratings[0].action if name == "coach" else decide(agent, session)
            played = [rating.action for rating in ratings].index(action)
            found.append((ratings[0].chance, ratings[played].chance))
            kinds.append(advisor.kinds_of_gap(seen, ratings)[played])
        session.advance(action)
    won = bool(advisor.stretch(session.state)) or advisor.reached(session.state)
    return Rated(number, list(session.actions), found, won, kinds)


def play_further(advisor: CalibratedAdvisor[Any], varied: Varied, index: int) -> Rated:
    """One of the runs that only the weaker players add. A run's luck varies far more than its result."""
    return play_rated(advisor, varied, _FURTHER + 2 * index + 1)


def play_plain(advisor: CalibratedAdvisor[Any], varied: Varied, index: int) -> Rated:
    """The same, with only the dials moved. Most people play so, but few random settings are like that."""
    return play_rated(advisor, varied, _PLAIN + 2 * index + 1)


def _at_start(advisor: CalibratedAdvisor[Any], varied: Varied, number: int) -> float:
    return advisor.glance(advisor.game.conceal(_session(advisor.game, varied, number).state)) or 0.0


def _first_within(
    advisor: CalibratedAdvisor[Any], varied: Varied, first: int, tries: int, chances: tuple[float, float]
) -> int:
    for number in range(first, first + tries * len(AGENTS), len(AGENTS)):
        if chances[0] < _at_start(advisor, varied, number) < chances[1]:
            break
    return number


def play_hard(advisor: CalibratedAdvisor[Any], varied: Varied, index: int) -> Rated:
    """A weaker player, in a setting that even the coach may lose. Some games have few of those."""
    first = _FURTHER * (index + 2) + 2 * index + 1
    return play_rated(advisor, varied, _first_within(advisor, varied, first, _TRIES, _HARD))


def coach_hard(advisor: CalibratedAdvisor[Any], varied: Varied, index: int) -> Rated:
    """The coach, where it loses about half its runs. Without these, low chances have little evidence."""
    first = _FURTHER * (index + 2) + 2 * index
    return play_rated(advisor, varied, _first_within(advisor, varied, first, _DIRE_TRIES, _DIRE))


def coach_single(advisor: CalibratedAdvisor[Any], varied: Varied, index: int) -> Rated:
    """The coach, with each handicap in turn as the only one. Hard settings mostly have several."""
    first = (_SINGLE // _SINGLE_SPAN + 1 + index) * _SINGLE_SPAN
    numbers = range(first, first + _SINGLE_SPAN, len(AGENTS))
    nearest = min(numbers, key=lambda number: abs(_at_start(advisor, varied, number) - _SINGLE_AIM))
    return play_rated(advisor, varied, nearest)


def _situations(advisor: CalibratedAdvisor[Any], varied: Varied, run: Rated) -> Iterator[Features]:
    session = _session(advisor.game, varied, run.number)
    for action in run.actions:
        if len(session.legal) > 1:
            yield advisor.situation(advisor.game.conceal(session.state))
        session.advance(action)


class _Choices:
    """Every choice of some runs, as columns."""

    def __init__(self, advisor: CalibratedAdvisor[Any], varied: Varied, runs: Sequence[Rated]) -> None:
        situations = [situation for run in runs for situation in _situations(advisor, varied, run)]
        self.names = [*dict.fromkeys(name for situation in situations for name in situation)]
        self.found = np.array([pair for run in runs for pair in run.found])
        self.best, self.played = np.vectorize(log_odds)(self.found).T
        self.rows = matrix(situations, self.names)
        self.run = np.repeat(np.arange(len(runs)), [len(run.found) for run in runs])
        self.won = np.array([run.won for run in runs], float)
        self.kinds, self.kind = np.unique([kind for run in runs for kind in run.kinds], return_inverse=True)
        self.agent = np.array([run.number % len(AGENTS) for run in runs])

    def fit_level(self) -> Array:
        """The weights of the level, the slope and the bend. Without evidence the search's chance stands."""
        own = (self.agent[self.run] % 2 == 0) & (np.abs(self.best) < 8)
        rows, best = self.rows[own], self.best[own, None]
        inputs = np.hstack([rows, rows * best, rows * np.minimum(best, 0)])
        weights = regress(inputs, self.won[self.run[own]], np.ones(len(rows)), _RIDGE, offsets=best[:, 0])
        return weights.reshape(3, -1)

    def levelled(self, weights: Array) -> tuple[Array, Array]:
        """Each position's slope, and the log odds of its best move."""
        level, slope, bend = weights @ self.rows.T
        slopes = np.maximum(LEAST_SLOPE, 1 + slope)
        return slopes, level + slopes * self.best + bend * np.minimum(self.best, 0)

    def luck(self, slopes: Array, top: Array, shares: Array) -> tuple[Array, Array]:
        """What chance did after each move, and how that grows with the log of the move's share."""
        gaps = self.best - self.played
        fall = np.sqrt(slopes) * shrunk(gaps, np.minimum(shares, MOST_SHARE))
        is_open = (self.found.T > 0) & (self.found.T < 1)
        best, played = np.where(is_open, (1 + np.tanh(np.array([top, top - fall]) / 2)) / 2, self.found.T)
        is_last = np.append(self.run[1:] != self.run[:-1], True)
        growth = np.sqrt(slopes) * (shrunk(gaps, shares) - shrunk(gaps, 0.0)) * (shares < MOST_SHARE)
        following = np.where(is_last, self.won[self.run], np.roll(best, -1))
        return following - played, growth * played * (1 - played)

    def balances(self, situations: Array) -> Array:
        """Rows that add up a weaker player's luck: in all, by kind of gap, and by kind of run."""
        settings = situations[np.searchsorted(self.run, np.arange(len(self.won)))]
        sums = []
        for agent in range(1, len(AGENTS), 2):
            own = self.agent == agent
            centred = (settings - settings[own].mean(axis=0)) * own[:, None]
            each = (own / np.sqrt(own.sum()))[self.run]
            sums += [_IN_ALL * each, *(_BY_KIND * each * (self.kind == k) for k in range(len(self.kinds)))]
            hard = own & (settings[:, -1] < _HARD[1] - 0.5)
            sums += [_IF_HARD * (hard / np.sqrt(hard.sum() + 1))[self.run]]
            sums += [*(centred / (np.linalg.norm(centred, axis=0) + 1e-6))[self.run].T]
        return np.array(sums)

    def fit_shares(self, slopes: Array, top: Array) -> tuple[Array, Array]:
        """The weights for kinds and for situations that bring those sums nearest to zero, by Gauss–Newton."""
        count = len(self.kinds)
        situations = np.column_stack([self.rows, np.tanh(top / 2) / 2])
        inputs, balances = np.hstack([np.eye(count)[self.kind], situations]), self.balances(situations)
        # What few positions have, such as one challenge, would otherwise be fitted to their luck.
        rarity = np.maximum((situations != 0).mean(axis=0), 0.01) ** -_RARITY
        pull = np.diag([_KIND_PULL] * count + [*(_TRUST_PULL * rarity)])
        weights = np.zeros(inputs.shape[1])
        for _ in range(_STEPS):
            luck, growth = self.luck(slopes, top, np.exp(inputs @ weights))
            system = np.vstack([balances @ (inputs * growth[:, None]), pull])
            step = np.linalg.lstsq(system, -np.concatenate([balances @ luck, pull @ weights]), rcond=None)[0]
            weights += step / max(2.0, 2 * np.abs(step).max())
        return weights[:count], weights[count:]


def fit_calibration(
    advisor: CalibratedAdvisor[Any], varied: Varied, runs: Sequence[Rated]
) -> dict[str, dict[str, float]]:
    choices = _Choices(advisor, varied, [run for run in runs if run.found])
    level, slope, bend = weights = choices.fit_level()
    gaps, trust = choices.fit_shares(*choices.levelled(weights))
    return {
        calibration.LEVEL: dict(zip(choices.names, level.tolist(), strict=True)),
        calibration.SLOPE: dict(zip(choices.names, slope.tolist(), strict=True)),
        calibration.BEND: dict(zip(choices.names, bend.tolist(), strict=True)),
        calibration.GAPS: dict(zip(choices.kinds.tolist(), gaps.tolist(), strict=True)),
        calibration.TRUST: dict(zip([*choices.names, calibration.LEAD], trust.tolist(), strict=True)),
    }
