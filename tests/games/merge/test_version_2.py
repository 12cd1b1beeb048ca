"""Version 2's goal, its dial and its catalysts."""

import pytest

from climb import api
from climb.games.merge.content.v2 import RULESET
from climb.games.merge.rules.board import open_slides
from climb.games.merge.rules.schedule import round_plan

GAME = api.load_game("merge", 2)


def history(rack):
    """What a fixed habit meets in the first phases of a few runs, on targets that it can reach."""
    for seed in "abc":
        run = api.new_run(GAME, seed, {"design": {"ramp": [40], "start": {"catalysts": rack}}})
        while run.legal and run.state.cleared < 8:
            run.apply(
                api.decide("greedy", run)
                if run.state.stage == "play"
                else run.legal[-1]
                if "buy 0" not in run.legal or run.state.bought
                else "buy 0"
            )
            yield [run.data[key] for key in ("board", "output", "steps", "energy", "global")]


@pytest.mark.parametrize("name", RULESET.catalysts)
def test_a_catalyst_changes_what_happens(name):
    assert any(mine != plain for mine, plain in zip(history([name]), history([]), strict=False))


def test_growth_is_felt_from_the_first_target():
    slow, fast = (round_plan(api.new_run(GAME, "a").state.setup, growth, 1) for growth in (4, 24))
    assert all(low.target < high.target for low, high in zip(slow, fast, strict=True))


def test_a_run_is_won_by_clearing_round_three_and_goes_on():
    run = api.new_run(GAME, "a", {"design": {"ramp": [10]}})
    while run.state.cleared < 18:
        assert GAME.outcome_if_left(run.state) is None
        run.apply(api.decide("greedy", run))
    assert GAME.outcome_if_left(run.state).won and run.legal


def test_patience_cannot_idle_for_ever_on_a_board_where_no_tile_appears():
    run = api.new_run(GAME, "a", {"design": {"start": {"catalysts": ["patience"]}}})
    run.state.board = (0, *(2 << cell % 5 for cell in range(1, 16)))
    run.state.slides, steps = open_slides(run.state.board), run.state.steps
    run.apply("slide left")
    assert run.state.steps == steps - 1
