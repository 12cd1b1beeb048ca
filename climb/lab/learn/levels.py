"""Fits a game's tables of levels: how often simulated players win, and how their decisions show it."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import combinations
from typing import Any

import numpy as np

from climb.core.advisor import Advisor
from climb.core.chance import Chance
from climb.core.difficulty import dials_that_act
from climb.core.errors import InputError
from climb.core.game import Game
from climb.core.options import Dial
from climb.core.session import Session
from climb.lab.agents import decide
from climb.lab.agents.advisors import advisor_of
from climb.lab.agents.model import Features, Model
from climb.lab.learn.heads import regress
from climb.lab.practice.grading import MEASURES
from climb.lab.practice.level import evidence, features, part_for, place
from climb.lab.practice.pupils import Habit, Pupil, any_track
from climb.lab.practice.runs import graded
from climb.registry import load_game
from climb.saves.practice import Result

HABITS = (
    *(Habit("random"), Habit("greedy"), Habit("greedy", 20), Habit("heuristic", 50, "greedy")),
    *(Habit("heuristic", whims) for whims in (0, 12, 35)),
    *(Habit("coach", whims) for whims in (0, 10, 30, 45)),
    *(Habit("coach", 65, "greedy"), Habit("coach", 80, "heuristic")),
    *(Habit("beam"), Habit("beam", 15), Habit("mcts")),  # they play well, but not as the coach does
)
_LOPSIDED = (
    *(Habit("heuristic", whims, in_legs=True) for whims in (15, 35)),
    *(Habit("heuristic", whims, in_legs=False) for whims in (25, 60)),
    *(Habit("heuristic", 100, "greedy", True), Habit("coach", 100, "heuristic", True)),
    *(Habit("coach", 100, "greedy", in_legs) for in_legs in (True, False)),
)
"""For a game with legs. Without such players a fit cannot tell what each kind of error costs."""
_TIMES = {"coach": 1, "beam": 3, "mcts": 3, "heuristic": 10, "greedy": 10, "random": 10}
"""The quicker a player, the more times the runs it makes. The quick ones are weak, and seldom win."""
_GRADED_SHARE, _LEAST_GRADED, _MOST_MOVES = 0.4, 20, 2000
_RIDGE, _MINOR = 0.03, 0.15
"""A minor term is scaled down for the fit, so that it needs more evidence."""
_SITTING, _SITTINGS = 8, 300
_LEAST_SPREAD, _LEAST_STYLE = 4.0, 0.16
"""Variances of skill, and of its misreading. People differ in more ways than these players do."""

Job = tuple[str, int, Habit, bool]
"""A game, the number of a run, its player, and whether to grade it."""


def play(job: Job) -> Result:
    """At a random setting, which is the same for every player."""
    name, number, habit, is_graded = job
    game, luck = load_game(name), Chance(f"level {number}").stream("setting")
    params = dict(any_track(game, luck))
    dials = dials_that_act(game, params)
    params |= {dial.name: luck.choice(dial.values) for dial in dials}
    run, pupil = Session(game, f"level {number} {habit.agent} {habit.whims}", params), Pupil(game, habit)
    while run.legal and not advisor_of(game).stretch(run.state) and len(run.actions) < _MOST_MOVES:
        run.advance(decide(pupil, run))
    outcome, result = run.outcome or game.outcome_if_left(run.state), is_graded and graded(run.replay())
    value, grades = params.pop(dials[0].name), result.grades if result else None
    return Result(0, bool(outcome and outcome.won), dials[0].name, value, params, grades=grades)


def _fit_wins(rows: Sequence[Features], wins: Sequence[Any]) -> dict[str, float]:
    """A term with a space in its name is minor."""
    names = list(dict.fromkeys(name for row in rows for name in row))
    scales = np.array([_MINOR if " " in name else 1 for name in names])
    matrix = np.array([[row.get(name, 0) for name in names] for row in rows]) * scales
    weights = regress(matrix, np.array(wins, float), np.ones(len(wins)), _RIDGE, np.zeros(len(wins)))
    return dict(zip(names, (weights * scales).tolist(), strict=True))


def _sittings(results: Sequence[Result], dials: Sequence[Dial]) -> list[Features]:
    """Draws of a few graded runs: from the easier half, the harder half, and near the default dials."""
    runs = sorted(
        (each for each in results if each.grades and each.grades.stake), key=lambda each: each.value
    )
    size, luck = max(_SITTING, len(runs) // 2), Chance("sittings").stream("runs")
    usual = sorted(runs, key=lambda r: sum(abs(place(d, r.params) - place(d, {})) for d in dials))
    pools = (runs[:size], runs[-size:], usual[:size]) * (_SITTINGS // 3) if runs else ()
    return [evidence(luck.shuffled(pool)[:_SITTING], dials) for pool in pools]


def _has_legs(game: Game[Any]) -> bool:
    return type(advisor_of(game)).leg is not Advisor.leg


def _fit_reading(
    sittings: Sequence[Sequence[Features]], skills: Sequence[float], sureness: Sequence[float], is_long: bool
) -> tuple[dict[str, float], dict[str, float]]:
    """The weights that read a player's skill from a sitting, without bias, and the variances about it."""
    # A short run has few decisions, and a square would only magnify their scatter.
    names = [name for name in sittings[0][0] if is_long or name != "harm squared"]
    measures = [name for name in ("harm", "harm squared", *MEASURES) if name in names]
    rows = np.array([[row[name] for name in names] for player in sittings for row in player])
    truth, root = np.repeat(skills, _SITTINGS), np.sqrt(np.repeat(sureness, _SITTINGS))
    fits = []
    for left_out in (each for count in range(len(measures) + 1) for each in combinations(measures, count)):
        used = np.array([name not in left_out for name in names])
        weights = np.linalg.lstsq(rows * used * root[:, None], truth * root, rcond=None)[0] * used
        if all(weights[names.index(name)] <= 0 for name in measures):  # an error never raises the level
            fits.append((np.linalg.norm((rows @ weights - truth) * root), weights))
    weights = min(fits, key=lambda fit: fit[0])[1]
    gain, bias = np.polyfit(truth, rows @ weights, 1, w=root)
    weights[names.index("one")] -= bias
    weights /= max(gain, 0.1)
    misses = (rows @ weights - truth).reshape(len(skills), _SITTINGS)
    scatter = {
        "usual": np.average(skills, weights=sureness),
        "players": max(_LEAST_SPREAD, float(np.var(skills))),
        "style": max(_LEAST_STYLE, np.average(misses.mean(axis=1) ** 2, weights=sureness)),
        "run": _SITTING * np.average(misses.var(axis=1), weights=sureness),
    }
    return dict(zip(names, weights.tolist(), strict=True)), {k: float(v) for k, v in scatter.items()}


def fit_part(game: Game[Any], players: Sequence[Sequence[Result]]) -> dict[str, dict[str, float]]:
    """By the ending of each table's name."""
    dials = dials_that_act(game, players[0][0].others)
    runs = [(number, each) for number, results in enumerate(players) for each in results]
    wins = [each.won for _, each in runs]
    own = _fit_wins([{**features(game, 0, dials, r.params), "one": 0, str(n): 1} for n, r in runs], wins)
    skills = [own[str(number)] for number in range(len(players))]
    rows = [features(game, skills[number], dials, each.params) for number, each in runs]
    table, known = Model({"": _fit_wins(rows, wins)}), [1e-6] * len(players)
    for (number, _), row in zip(runs, rows, strict=True):
        known[number] += table.chance("", row) * (1 - table.chance("", row))
    # The skill of a player who always wins, or never does, is hardly known and moves no dial.
    sureness = [
        each / len(made) / (1 / each + _LEAST_STYLE) for each, made in zip(known, players, strict=True)
    ]
    sittings = [_sittings(results, dials) for results in players]
    if sum(map(bool, sittings)) < 2:
        raise InputError(f"the coach sees nothing at stake in {game.id}'s moves, so it has no levels")
    kept = (each for each in zip(sittings, skills, sureness, strict=True) if each[0])
    sat, skilled, sure = zip(*kept, strict=True)
    reading, scatter = _fit_reading(sat, skilled, sure, _has_legs(game))
    if advisor_of(game).exact(Session(game, "level", players[0][0].params).state):
        scatter["best"] = max(skills)  # nobody outplays an exact coach
    return {"": dict(table.parts[""]), "/skill": reading, "/scatter": scatter}


def fit_levels(name: str, runs: int, spread: Callable[..., Iterator[Any]]) -> Model:
    """`spread` is a `map` that may use other processes."""
    game = load_game(name)
    if not game.dials:
        raise InputError(f"{name} has no dial, and so no levels")
    to_grade = min(runs, max(_LEAST_GRADED, runs * _GRADED_SHARE))
    habits = HABITS + _LOPSIDED * _has_legs(game)
    jobs = [
        (name, number, habit, number < to_grade)
        for number in range(runs * max(_TIMES.values()))
        for habit in habits
        if number < runs * _TIMES[habit.agent]
    ]
    by_part: dict[str, dict[Habit, list[Result]]] = defaultdict(lambda: defaultdict(list))
    for job, result in zip(jobs, spread(play, jobs), strict=True):
        by_part[part_for(game, result.others)][job[2]].append(result)
    return Model(
        {
            part + ending: {key: round(weight, 3) for key, weight in weights.items()}
            for part, players in by_part.items()
            for ending, weights in fit_part(game, list(players.values())).items()
        }
    )
