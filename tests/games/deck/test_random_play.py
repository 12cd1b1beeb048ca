from tests.games.deck.invariants import play_checked
from tests.games.deck.scenes import GAME


def test_invariants_hold_over_random_play():
    ends = [play_checked(f"random {number}") for number in range(150)]
    assert {GAME.outcome(run).won for run in ends} == {True, False}
