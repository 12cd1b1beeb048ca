from climb import api
from climb.testing import GameContract


class TestContract(GameContract):
    games = ["pig"]


def test_banking_keeps_the_pot_and_ends_the_turn():
    run = api.new_run("pig", "a")
    while not run.state.pot:
        run.apply("roll")
    before = run.state
    run.apply("bank")
    assert (run.state.banked, run.state.pot, run.state.turn) == (before.pot, 0, before.turn + 1)
