"""The report that ends a fit: the coach against the other agents on the same seeds, and what it lacks."""

import time
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from statistics import fmean, stdev
from typing import Any

from tqdm import tqdm

from climb.core.game import Game, Outcome
from climb.core.session import Session
from climb.core.work import run_to_end
from climb.lab.agents import decide, make_agent, own_chance
from climb.lab.agents.advisors import general_model, has_own_advisor, model_file
from climb.lab.agents.general.rollouts import RolloutAdvisor
from climb.lab.agents.general.samples import LONGEST_RUN
from climb.lab.agents.general.trained import BEATEN, GENERAL, TrainedAdvisor
from climb.lab.agents.model import Model
from climb.lab.learn.models import write_model
from climb.lab.learn.quality import Quality
from climb.lab.learn.trainer import Trainer
from climb.lab.processes import spreading
from climb.locales.numbers import signed

UNTRAINED, TRAINED = "untrained", "trained"
_RIVALS = ("random", "greedy", "beam")
_LEAST_SEEDS, _SEEDS_TO_JUDGE, _MOST_SEEDS = 4, 10, 200
_FAR_OFF, _ENOUGH_RUNS = 0.1, 20

Results = Mapping[str, Sequence[Outcome]]


def play_seed(game: Game[Any], player: str, seed: str) -> Outcome:
    """At the default dials. A run that does not end is lost."""
    session = Session(game, seed)
    is_general, model = player in (UNTRAINED, TRAINED), player == TRAINED and general_model(game)
    advisor = TrainedAdvisor(game, model) if model else RolloutAdvisor(game)
    agent = make_agent("random" if is_general else player, game)
    while session.outcome is None and len(session.actions) < LONGEST_RUN:
        if is_general and len(session.legal) > 1:
            ratings = advisor.rate(game.conceal(session.state), session.legal, own_chance(session))
            session.apply(run_to_end(ratings)[0].action)
        else:
            session.apply(decide(agent, session))
    return session.outcome or Outcome(False, game.score(session.state))


def _play_all(game: Game[Any], players: Sequence[str], number: int) -> list[Outcome]:
    return [play_seed(game, player, f"contest-{number}") for player in players]


def contest(game: Game[Any], seconds: float, jobs: int) -> Results:
    """The player that was fitted comes last."""
    players = [*_RIVALS, *(["coach"] if has_own_advisor(game) else [UNTRAINED, TRAINED])]
    rows, deadline = list[list[Outcome]](), time.monotonic() + seconds
    with spreading(jobs) as spread, tqdm(desc="report", unit=" seeds", leave=False, disable=None) as shown:
        while len(rows) < _LEAST_SEEDS or (len(rows) < _MOST_SEEDS and time.monotonic() < deadline):
            rows += spread(partial(_play_all, game, players), range(len(rows), len(rows) + jobs))
            shown.update(jobs)
    return dict(zip(players, zip(*rows, strict=True), strict=True))


def _lead(mine: Sequence[float], others: Sequence[float]) -> tuple[float, float]:
    """The mean, and its standard error."""
    gaps = [a - b for a, b in zip(mine, others, strict=True)]
    return fmean(gaps), stdev(gaps) / len(gaps) ** 0.5


def _standing(mine: Sequence[Outcome], others: Sequence[Outcome], errors: int = 2) -> int:
    """1 if ahead by so many standard errors, −1 if behind. Wins come before the score."""
    for field in ("won", "score"):
        lead, error = _lead(*([getattr(each, field) for each in ends] for ends in (mine, others)))
        if abs(lead) > errors * error:
            return 1 if lead > 0 else -1
    return 0


def is_beaten(results: Results) -> bool:
    """Whether training likely makes the coach weaker. One of the two must play, so no proof is asked."""
    trained = results.get(TRAINED, ())
    return len(trained) >= _SEEDS_TO_JUDGE and _standing(trained, results[UNTRAINED], errors=1) < 0


def settle(trainer: Trainer[Any], results: Results) -> None:
    """Writes into the model whether the coach is to use it."""
    if TRAINED in results and (model := general_model(trainer.game)):
        general = {name: value for name, value in model.parts[GENERAL].items() if name != BEATEN}
        parts = {**model.parts, GENERAL: general | ({BEATEN: 1} if is_beaten(results) else {})}
        write_model(trainer, Model(parts), model_file(trainer.game))


def report_lines(results: Results, qualities: Sequence[Quality]) -> Iterator[str]:
    *_, (fitted, coach) = results.items()
    doubts = list[str]()
    yield f"On {len(coach)} new seeds at the default dials (± is two standard errors):"
    yield f"  {'player':<10}{'wins':>6}{'score':>10}   the coach's lead in score"
    for player, outcomes in results.items():
        points, error = _lead([each.score for each in coach], [each.score for each in outcomes])
        won, score = fmean(each.won for each in outcomes), fmean(each.score for each in outcomes)
        lead = "" if player == fitted else f"   {signed(points, '+.1f')} ± {2 * error:.1f}"
        yield f"  {player:<10}{won:>6.0%}{signed(score, '.1f'):>10}{lead}"
        if player != fitted and (standing := _standing(coach, outcomes)) < 1:
            doubts.append(f"It is {'weaker than' if standing else 'not clearly stronger than'} {player}.")
    if is_beaten(results):
        doubts.append("So the coach keeps to its search, until further training overtakes that.")
    if not any(each.won for each in coach):
        doubts.append("It won none of these runs, so it ranks moves by their score.")
    for each in qualities:
        for band in each.bands if each.head.is_chance else ():
            if band.runs >= _ENOUGH_RUNS and abs(band.stated - band.observed) > _FAR_OFF:
                said = f"Where {each.head.name or 'the network'} says {band.stated:.0%}"
                doubts.append(f"{said}, {band.observed:.0%} came true.")
    yield "What it could not learn:" if doubts else "It beats each of them, and no stated chance is far off."
    yield from (f"  {doubt}" for doubt in doubts)
    if doubts:
        yield "Run the command again to train further. It sees only `data` and `Strategy.features`."
