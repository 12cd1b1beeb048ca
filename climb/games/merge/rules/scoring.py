"""output = floor(base × chain × condition × catalyst × global), in whole numbers throughout."""

from functools import cache

from climb.games.merge.rules.board import CENTRE, CORNERS, VERTICAL, Board, Merges
from climb.games.merge.rules.effects import Facts, product
from climb.games.merge.rules.ruleset import PULSE_BOOST
from climb.games.merge.rules.state import Score, State


@cache
def no_score(multiplier: int) -> Score:
    return Score(0, 100, (1, 1), (1, 1), multiplier, 0)


def score_move(run: State, direction: str, after: Board, merges: Merges) -> Score:
    """The score of the move that takes `run`'s board to `after`."""
    if not merges:
        return no_score(run.multiplier)
    build = run.build
    made = []
    corner = edge = centre = frozen = False
    for cell, value in merges:
        if cell == run.taxed_cell:
            continue
        made.append(value)
        if cell in CORNERS:
            corner = not build.perks.no_corners
            frozen = frozen or (corner and cell == run.frozen_cell)
        elif cell in CENTRE:
            centre = True
        else:
            edge = True
    if not made:
        return no_score(run.multiplier)

    count, largest, vertical = len(made), max(made), direction in VERTICAL
    # By position, because keywords would cost a tenth of the whole move.
    facts = Facts(
        count,
        corner,
        edge,
        centre,
        frozen,
        largest >= max(after),
        largest,
        len(set(made)) < count,
        run.combo + 1,
        not vertical,
        vertical,
        run.heading is not None and (run.heading in VERTICAL) != vertical,
        run.board.count(0),
        run.phase_moves + 1,
        run.steps,
        run.phase.anomaly is not None,
        run.energy,
        run.cleared,
        direction == run.heading,
        run.anomalies,
        run.rank,
        run.spared,
        run.bought,
    )
    ruleset = run.setup.ruleset
    base = sum(made)
    chain = ruleset.chain[min(count, len(ruleset.chain) - 1)] if count >= build.perks.least_merges else 0
    condition = product(build.condition_effects, facts)
    if PULSE_BOOST in run.queued:
        condition = condition[0] * ruleset.pulse_factor, condition[1]
    catalyst = product(build.catalyst_effects, facts)
    numerator = base * chain * condition[0] * catalyst[0] * run.multiplier
    output = numerator // (100 * condition[1] * catalyst[1] * 100)
    return Score(base, chain, condition, catalyst, run.multiplier, output, facts)
