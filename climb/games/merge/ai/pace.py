"""How high a rack can reach: `heuristic` plays it against targets that follow its pace.

No other catalyst can be had and a failed phase does not end the run, so neither an agent's taste nor an
early death colours the result.
"""

from collections.abc import Callable
from math import fsum

from climb.core.chance import Chance
from climb.core.work import Work
from climb.games.merge.ai.strategy import MergeStrategy
from climb.games.merge.game import MergeCatalyst
from climb.games.merge.rules.board import open_slides
from climb.games.merge.rules.phases import settle
from climb.games.merge.rules.schedule import upcoming
from climb.games.merge.rules.state import PLAY, Score, State
from climb.lab.agents.model import Model, exp, log
from climb.lab.agents.simple import HeuristicAgent

_PHASES, _WARM_UP = 16, 2
_EASE = 0.85
"""A target is this share of what the rack has managed so far."""


def level_of(
    game: MergeCatalyst, run: State, chance: Chance, note: Callable[[Score], object] | None = None
) -> Work[float]:
    """The mean logarithm of the target that each phase would just have met, for each step of its template.

    `run` is at its start, and is changed. `note` gets each slide that scores.
    """
    run.pool = run.locked = ()
    agent = HeuristicAgent(game, MergeStrategy(game, Model({})))
    levels, level = list[float](), log(run.phase.target / 4)
    while True:
        phase = upcoming(run)
        scale = phase.template.steps[0] * run.ruleset.anomaly_targets.get(phase.anomaly or "", 100) / 100
        target = int(_EASE * exp(level) * scale) + 1
        run.phase = (run.phase if run.cleared else phase)._replace(target=target)
        run.steps = run.phase.steps
        while run.stage == PLAY and run.output < target:
            action = agent.choose(run, game.legal_actions(run), chance.fork("agent", run.moves))
            run = game.step(run, action, chance)[0]
            if note and run.last.facts and action.startswith("slide"):
                note(run.last)
            yield None
        used = 1 - run.steps / run.phase.steps if run.output >= run.phase.target else 1.0
        managed = min(run.output, run.phase.target) / max(used, 0.5)
        levels.append(log(max(managed, run.phase.target / 3) / scale))
        if len(levels) == _PHASES:
            return fsum(levels[_WARM_UP:]) / (_PHASES - _WARM_UP)
        level = fsum(levels[-4:]) / len(levels[-4:])
        run = _go_on(game, agent, run, chance)


def _go_on(game: MergeCatalyst, agent: HeuristicAgent[State], run: State, chance: Chance) -> State:
    """To the start of the next phase, as if this one had been cleared."""
    if not run.slides:
        run.board = (*(tile * (tile > 8) for tile in run.board[:-2]), 0, 2)
        run.slides = open_slides(run.board)
    if run.cleared < run.ruleset.phases * (run.phase.round - 1) + run.phase.number:
        run.output = max(run.output, run.phase.target)
        settle(run, chance, [])
    if not run.offers and not game.legal_actions(run):  # it jammed on the move that cleared
        run = game.step(run, "next", chance)[0]
    credit, run.credit = run.credit, 0  # or it might clear the phase before its target is set
    while run.stage != PLAY:
        legal = game.legal_actions(run)
        run = game.step(run, legal[0] if len(legal) == 1 else agent.choose(run, legal, chance), chance)[0]
    run.output = credit
    return run
