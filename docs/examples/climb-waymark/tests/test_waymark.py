import pytest
from climb_waymark.game import Cairn, Card, stacked

from climb import api
from climb.testing import GameContract


class TestContract(GameContract):
    games = ["waymark"]


@pytest.mark.parametrize(
    ("card", "height", "points"), [(Card(4, 1), 3, 3), (Card(4, 0), 3, 6), (Card(5, 1), 1, 1)]
)
def test_only_a_lower_card_raises_a_cairn(card, height, points):
    state = api.new_run("waymark", "a").state
    assert stacked(state, card, Cairn(Card(5, 0), 2)) == (Cairn(card, height), points)
