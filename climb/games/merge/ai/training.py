"""The self-play that Merge's model is fitted to. `python -m climb.lab.review.fitting merge` runs it.

The first pass measures worth with `racks`. In the second `heuristic` plays, and from then on the coach.
"""

from array import array
from collections.abc import Sequence
from dataclasses import asdict
from typing import NamedTuple

import numpy as np

from climb.core.agent import Agent
from climb.core.chance import Chance
from climb.core.game import Game
from climb.core.options import resolve_params
from climb.core.work import conclude
from climb.games.merge.ai.estimate import Estimator
from climb.games.merge.ai.features import Features, look, outlook, phases_after, stretch
from climb.games.merge.ai.racks import Trial, fit_worth, play_rack
from climb.games.merge.ai.shop_search import ShopSearch, opened
from climb.games.merge.ai.slide_search import SlideSearch
from climb.games.merge.ai.strategy import MergeStrategy
from climb.games.merge.ai.worth import Worths
from climb.games.merge.game import MergeCatalyst
from climb.games.merge.rules.market import grant, has_room
from climb.games.merge.rules.move import shift
from climb.games.merge.rules.state import FORGE, OVER, PLAY, State
from climb.lab.agents.simple import GreedyAgent, HeuristicAgent, RandomAgent
from climb.lab.review.calibration_fitting import Varied
from climb.lab.review.fitting import Parts, Trainer
from climb.lab.review.model import Model
from climb.lab.review.network_fitting import Array, Learner

_UNITS = 16
_SWEEPS, _STEPS, _RATE = 24, 500, 0.006
_TRUST = 0.85
"""How far a position's target rests on what really followed, rather than on the next position's estimate."""

GOES_ON, WON, LOST, CUT = range(4)
"""What follows a position: the next one, the end, or play that is not the coach's."""


class Played(NamedTuple):
    """Positions in order. Those that need no network's help in a column hold zeros there."""

    phase: "array[float]"
    later: "array[float]"
    marks: list[list[int]]
    """Whether the target is met, whether this is the goal's last phase, and what follows."""


class _SelfPlay:
    def __init__(self, trainer: "MergeTrainer", model: Model, number: int, looks_closer: bool) -> None:
        self.game, self.chance = trainer.merge, Chance(f"fit-{number}")
        self.worths, self.estimator, self.agents = trainer.players(model)
        self.search = self.estimator and SlideSearch(self.estimator, looks_closer)
        self.names = trainer.names
        self.played = Played(array("f"), array("f"), [])

    def start(self) -> State:
        game, luck = self.game, self.chance.stream("setting")
        ruleset = game.ruleset
        stock = [*ruleset.catalysts, *ruleset.signals]
        odds = luck.choice((0, 0, 0, 1, 3))
        params = {
            # Easy runs are nearly all won, and so teach little.
            "growth": max(luck.choice(game.dials[0].values) for _ in range(2)),
            "protocol": luck.choice(list(ruleset.protocols)) if luck.happens(1, 2) else "corner",
            "ascension": luck.between(1, len(ruleset.ascension)) if luck.happens(2, 5) else 0,
            "challenge": luck.choice(list(ruleset.challenges)) if luck.happens(1, 7) else "none",
            "unlocked": [name for name in stock if name in ruleset.free or luck.happens(odds, 3)],
        }
        if game.rules > 1 and luck.happens(1, 2):  # the coach seldom loses to one handicap alone
            params["ascension"] = max(luck.between(1, len(ruleset.ascension)) for _ in range(2))
            params["challenge"] = luck.choice(list(ruleset.challenges))
        return game.start(resolve_params(game.options, params), self.chance)

    def play(self) -> Played:
        """In half of the runs a weak agent makes some of the moves, to show the coach what it may be left."""
        run, luck = self.start(), self.chance.stream("weak")
        weak = self.agents[luck.choice((0, 1, 1, 1, 2, 2, 2))]
        slides, shops = (luck.below(7), luck.below(11)) if luck.happens(1, 2) else (0, 0)
        if isinstance(weak, RandomAgent):
            slides //= 2
        stretches = 3 if luck.happens(1, 8) else 1
        self.note(run, 0)
        while run.stage != OVER and stretch(run) < stretches:
            if run.stage == PLAY:
                run = self.slide(run, weak if luck.happens(slides, 10) else None)
            else:
                run = self.shop(run, self.agents[1] if luck.happens(shops, 10) else None)
        self.end(LOST)
        return self.played

    def slide(self, run: State, weak: Agent[State] | None) -> State:
        game, legal, own = self.game, self.game.legal_actions(run), self.chance.fork("agent", run.moves)
        if self.search:
            lines = conclude(self.search.lines(run, legal))
            action = best = max(lines, key=lambda action: lines[action].estimate.chance)
            if weak and (action := weak.choose(run, legal, own)) != best:
                self.note(lines[best].after, lines[best].spawns)
                self.end(CUT)
        else:
            action = self.agents[2].choose(run, legal, own)
        result = game.step(run, action, self.chance)[0]
        if action.startswith("slide"):
            after = run.copy()
            spawns = shift(after, action[6:], None, [])
            if result.cleared > run.cleared:  # perhaps by a jackpot
                after.output = result.output
            self.note(after, spawns)
        return result

    def shop(self, run: State, weak: Agent[State] | None) -> State:
        """From the end of a phase to the start of the next. Now and then a gift widens what is seen."""
        game, cleared, luck = self.game, run.cleared, self.chance.stream("gift", run.cleared, 1)
        if weak and self.estimator:
            self.end(CUT)
        while run.cleared == cleared and run.stage not in (PLAY, OVER):
            legal = game.legal_actions(run)
            if weak or not self.estimator or len(legal) == 1:
                action = (
                    legal[0] if len(legal) == 1 else (weak or self.agents[2]).choose(run, legal, self.chance)
                )
            else:
                plans = conclude(ShopSearch(self.estimator, run).plans(run, legal))
                action = max(plans, key=lambda action: plans[action].chance)
            if action == "leave":
                if run.stage == FORGE and luck.happens(1, 12):
                    self.end(CUT)
                    run, gift = run.copy(), luck.choice([*run.ruleset.signals, "energy", "energy", "steps"])
                    if has_room(run, gift):
                        grant(run, gift)
                self.note(opened(run), 0)
            run = game.step(run, action, self.chance)[0]
        return run

    def note(self, run: State, spawns: int) -> None:
        is_met, is_last = run.output >= run.phase.target, not phases_after(run)
        if (is_met and is_last) or not (is_met or run.steps > 0):
            self.end(WON if is_met else LOST)
            return
        worth = self.worths[run.setup]
        sight = look(worth, run, spawns)
        later = {} if is_last else sight.later | outlook(worth, run)
        for row, names, features in zip(self.played[:2], self.names, (sight.phase, later), strict=True):
            row.extend([features.get(name, 0.0) for name in names])
        self.played.marks.append([is_met, is_last, GOES_ON])

    def end(self, ending: int) -> None:
        if self.played.marks and self.played.marks[-1][2] == GOES_ON:
            self.played.marks[-1][2] = ending


class MergeTrainer(Trainer[State, Trial | Played]):
    passes: Sequence[int] = (800, 200, 300, 400, 600)
    further_weak_runs, hard_weak_runs, plain_weak_runs = 900, 600, 600
    varied: Varied = {"ascension": 8, "protocol": 5, "challenge": 4}

    def __init__(self, game: Game[State]) -> None:
        super().__init__(game)
        assert isinstance(game, MergeCatalyst)
        if game.rules > 1:
            self.passes = (800, 200, 300, 1400, 2400)
            self.calibration_runs, self.further_weak_runs, self.hard_coach_runs = 800, 900, 1600
            self.single_coach_runs = 4000
        self.merge, self._model = game, Model({"": {}})
        run = game.start(resolve_params(game.options, {}), Chance(0))
        worth = Worths(Model({}))[run.setup]
        sight = look(worth, run, 0)
        later: Features = sight.later | outlook(worth, run)
        self.names = (list(sight.phase), list(later))

    def players(self, model: Model) -> tuple[Worths, Estimator | None, Sequence[Agent[State]]]:
        if model is not self._model:
            game, strategy = self.game, MergeStrategy(self.game, model)
            estimator = Estimator(model) if "phase output" in model.parts else None
            agents = (RandomAgent(game), GreedyAgent(game, strategy), HeuristicAgent(game, strategy))
            self._model = model
            self._players = (estimator.worths if estimator else Worths(model), estimator, agents)
        return self._players

    def play(self, model: Model, pass_number: int, index: int) -> Trial | Played:
        if not pass_number:
            return play_rack(self.merge, "fit", index, challenges=True)
        return _SelfPlay(self, model, index, looks_closer=pass_number == len(self.passes) - 1).play()

    def fit(self, passes: Sequence[Sequence[Trial | Played]], model: Model) -> Parts:
        if len(passes) == 1:
            return fit_worth(self.merge, [trial for trial in passes[0] if isinstance(trial, Trial)])
        # The stand-in's runs only get the coach started, and the coach's first are its weakest.
        recent = passes[max(min(len(passes) - 1, 2), len(passes) - 2) :]
        runs = [played for records in recent for played in records if isinstance(played, Played)]
        return {**model.parts, **_fit_networks(runs, self.names)}

    def behaviour(self, record: Trial | Played) -> object:
        assert isinstance(record, Played)
        return [record.phase.tolist(), record.later.tolist(), record.marks]

    def content(self) -> object:
        ruleset = asdict(self.merge.ruleset)
        return {
            name: value
            for name, value in ruleset.items()
            if name not in ("shards", "daily_pool", "names", "first_rack")
        }


def _fit_networks(runs: Sequence[Played], names: tuple[list[str], list[str]]) -> Parts:
    marks = [mark for played in runs for mark in played.marks]
    is_met, is_last, follows = np.array(marks).T
    tables = (
        np.concatenate([played[column] for played in runs]).reshape(len(marks), -1) for column in (0, 1)
    )
    rows = (np.flatnonzero(is_met == 0), np.flatnonzero(is_last == 0))
    phase, later = (Learner(n, table[r], _UNITS) for n, table, r in zip(names, tables, rows, strict=True))
    steps = max(_STEPS, len(runs) // 2)
    for sweep in range(_SWEEPS):
        estimates = np.ones((2, len(marks)), np.float32)
        estimates[0, rows[0]], estimates[1, rows[1]] = phase.estimates(), later.estimates()
        clears, wins = _targets(
            marks, estimates[0].tolist(), estimates[1].tolist(), _TRUST if sweep > 1 else 1.0
        )
        known, rate = (follows != CUT).astype(np.float32), _RATE * (1 - sweep / _SWEEPS) ** 2
        phase.descend(clears[rows[0]], known[rows[0]], steps, rate)
        # The later phases count only as far as this one is cleared.
        later.descend((wins / (clears + 1e-9))[rows[1]], (known * clears)[rows[1]], steps, rate)
    return phase.parts("phase ") | later.parts("later ")


def _targets(
    marks: Sequence[Sequence[int]], phase: Sequence[float], later: Sequence[float], trust: float
) -> tuple[Array, Array]:
    """TD(λ), from the last position back: the chances of clearing the phase and of reaching the goal."""
    clears, wins = [0.0] * len(marks), [0.0] * len(marks)
    clear = win = 0.0
    for row in reversed(range(len(marks))):
        is_met, _, follows = marks[row]
        own = phase[row] * later[row]
        if follows != GOES_ON:
            clear, win = (phase[row], own) if follows == CUT else (float(follows == WON),) * 2
        if is_met:
            clear = 1.0
        clears[row], wins[row] = clear, win
        clear, win = clear + (1 - trust) * (phase[row] - clear), win + (1 - trust) * (own - win)
    return np.array(clears, np.float32), np.array(wins, np.float32)


TRAINER = MergeTrainer
