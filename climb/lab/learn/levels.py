"""Fits a game's table of levels: how often simulated players win, by their accuracy and the dials."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np

from climb.core.chance import Chance
from climb.core.difficulty import dials_that_act
from climb.core.errors import InputError
from climb.core.session import Session
from climb.lab.agents import decide
from climb.lab.agents.advisors import advisor_of
from climb.lab.agents.model import Model
from climb.lab.learn.heads import regress
from climb.lab.practice.level import features, part_for, skill_of
from climb.lab.practice.pupils import Habit, Pupil, any_track
from climb.lab.practice.runs import graded
from climb.registry import load_game
from climb.saves.practice import Grades, Result

HABITS = (
    *(Habit("random"), Habit("greedy"), Habit("greedy", 20)),
    *(Habit("heuristic", whims) for whims in (0, 12, 35)),
    *(Habit("coach", whims) for whims in (0, 10, 30)),
)
_GRADED_RUNS, _MOST_MOVES, _RIDGE = 12, 2000, 0.03

Job = tuple[str, int]
"""A game, and the number of a run."""


def play(job: Job) -> list[Result]:
    """One run of each pupil, at a random setting."""
    game, luck = load_game(job[0]), Chance(f"level {job[1]}").stream("setting")
    params = dict(any_track(game, luck))
    dials = dials_that_act(game, params)
    params |= {dial.name: luck.choice(dial.values) for dial in dials}
    others, results = {name: value for name, value in params.items() if name != dials[0].name}, []
    for number, habit in enumerate(HABITS):
        run, pupil = Session(game, f"level {job[1]} {number}", params), Pupil(game, habit)
        while run.legal and not advisor_of(game).stretch(run.state) and len(run.actions) < _MOST_MOVES:
            run.advance(decide(pupil, run))
        outcome = run.outcome or game.outcome_if_left(run.state)
        grades = None
        if habit == Habit("coach"):
            grades = Grades(0, 1000)
        elif job[1] < _GRADED_RUNS * len(game.scored_by.values if game.scored_by else [0]) or job[1] % 8 == 0:
            grades = (result := graded(run.replay())) and result.grades
        won = bool(outcome and outcome.won)
        results.append(Result(0, won, dials[0].name, params[dials[0].name], others, grades=grades))
    return results


def fit_levels(name: str, runs: int, spread: Callable[..., Iterator[Any]]) -> Model:
    """`spread` is a `map` that may use other processes."""
    game = load_game(name)
    if not game.dials:
        raise InputError(f"{name} has no dial, and so no levels")
    by_part: dict[str, list[list[Result]]] = defaultdict(list)
    for results in spread(play, [(name, number) for number in range(runs)]):
        by_part[part_for(game, results[0].others)].append(results)
    parts = {}
    for part, rounds in by_part.items():
        dials, rows, wins = dials_that_act(game, rounds[0][0].others), [], []
        for results in zip(*rounds, strict=True):
            skill = skill_of([each.grades for each in results if each.grades])
            rows += [features(skill, dials, {**each.others, each.dial: each.value}) for each in results]
            wins += [each.won for each in results]
        matrix = np.array([list(row.values()) for row in rows])
        weights = regress(matrix, np.array(wins, float), np.ones(len(wins)), _RIDGE, np.zeros(len(wins)))
        parts[part] = {key: round(weight, 3) for key, weight in zip(rows[0], weights.tolist(), strict=True)}
    return Model(parts)
