import pytest

from climb import api
from climb.core.chance import Chance
from climb.core.work import conclude
from climb.lab.agents.advisors import advisor_of
from climb.lab.review.calibration import ANY_GAP, GAPS, LEVEL, SLOPE, Calibration
from climb.lab.review.fitting import trainers
from climb.lab.review.model import Model

MODEL = Model({LEVEL: {"one": 1.0}, SLOPE: {"one": -0.2}, GAPS: {ANY_GAP: -2.3, "real": 0.0}})
every_fitted = pytest.mark.parametrize(
    "game", [each.game for each in trainers()], ids=lambda game: f"{game.id}-{game.rules}"
)


def test_small_gaps_shrink_while_large_and_certain_ones_stay():
    scale = Calibration(MODEL, {"one": 1.0}, 0.5)
    assert scale.of(0.5) == pytest.approx(0.731, abs=0.001)
    assert scale.of(0.5) - scale.of(0.47) < 0.15 * (scale.of(0.5) - scale.of(0.47, "real"))
    assert scale.of(0.0001) == pytest.approx(scale.of(0.0001, "real"), abs=0.005)
    assert (scale.of(0.0), Calibration(MODEL, {"one": 1.0}, 1.0).of(1.0)) == (0, 1)


@every_fitted
def test_a_shipped_calibration_changes_the_figures_and_never_the_move(game):
    advisor, run, moved = advisor_of(game), api.new_run(game, "calibrated"), 0
    for _ in range(12):
        seen = game.conceal(run.state)
        found, rated = (
            conclude(advisor.search(seen, run.legal)),
            conclude(advisor.rate(seen, run.legal, Chance(0))),
        )
        assert rated[0].action == found[0].action
        assert set(advisor.kinds_of_gap(seen, found)) <= set(advisor.model.parts[GAPS])
        moved += rated[0].chance != found[0].chance
        run.apply(rated[0].action)
    assert moved
