"""The public API takes games and agents in every form that it hands out."""

import pytest

from climb import api


class Last(api.Agent):
    def choose(self, state, legal, chance):
        return legal[-1]


@pytest.mark.parametrize("game", ["climb", api.load_game("climb", rules=1)], ids=["id", "object"])
@pytest.mark.parametrize("kind", ["greedy", Last])
def test_a_name_a_class_and_an_instance_play_alike(game, kind):
    assert "greedy" in api.agent_names(game)
    stepped = api.new_run(game, "a")
    while stepped.legal:
        stepped.apply(api.decide(kind, stepped))
    for agent in (kind, api.make_agent(kind, game)):
        assert api.play(api.new_run(game, "a"), agent).actions == stepped.actions


def test_one_agent_needs_no_list(tmp_path):
    assert api.benchmark(api.load_game("climb"), Last, runs=1, out=tmp_path, quiet=True)["ranking"] == [
        "Last"
    ]


def test_mistakes_are_input_errors():
    run = api.new_run("climb", "a")
    with pytest.raises(api.IllegalAction, match="the legal actions are pick 0"):
        run.apply(0)
    with pytest.raises(api.InputError, match="the run is over"):
        api.decide("random", api.play(run, "random"))
