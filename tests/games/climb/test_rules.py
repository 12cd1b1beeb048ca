from collections import Counter
from fractions import Fraction
from math import floor

import pytest

from climb.core.chance import Chance
from climb.core.session import IllegalAction
from climb.games.climb.content.v1 import STANDARD
from climb.games.climb.game import SLOPES
from climb.games.climb.rules.engine import deal, play_card
from climb.games.climb.rules.ruleset import Card, Guardian, Player
from tests.games.climb.runs import GAME, play, start


def test_the_opening_position():
    data = start().data
    assert data["player"] == {"hp": 24, "maxHp": 30, "atk": 5, "def": 1, "gold": 0}
    assert (data["round"], data["phase"], data["picked"], data["log"]) == (1, "choose", -1, [])
    assert (data["enemy"], data["next"]) == ({"hp": 6, "atk": 2}, {"hp": 8, "atk": 3})


def test_the_guardians_at_the_default_slope():
    ladder = " ".join("{}/{}".format(*STANDARD.guardian(round_, 12)) for round_ in range(1, 13))
    assert ladder == "6/2 8/3 11/4 14/5 16/6 19/7 21/8 24/9 27/10 29/11 32/12 35/13"


@pytest.mark.parametrize("slope", SLOPES)
def test_guardians_round_halves_up(slope):
    for round_ in range(1, 13):
        steps = round_ * Fraction(slope, 10)
        exact = 3 + steps * Fraction("2.2"), 1 + steps * Fraction("0.8")
        assert STANDARD.guardian(round_, slope) == tuple(floor(stat + Fraction(1, 2)) for stat in exact)


def test_cards_come_in_the_stated_values_and_shares():
    drawn = Counter(card for seed in range(5000) for card in deal(STANDARD, 9, 4, Chance(seed)))
    expected = {("atk", 4): 0.175, ("atk", 5): 0.175, ("def", 4): 0.15, ("def", 5): 0.15}
    expected |= {("gold", value): 0.0875 for value in range(15, 19)}
    assert {card: count / 20_000 for card, count in drawn.items()} == pytest.approx(expected, abs=0.008)


def test_hands_depend_neither_on_picks_nor_on_the_card_count():
    sessions = [start(slope=0.6, cards=cards) for cards in (2, 3, 4)]
    for _ in range(8):
        two, three, four = (session.state.cards for session in sessions)
        assert (two, three, len(four)) == (four[:2], four[:3], 4)
        for index, session in enumerate(sessions):
            session.apply(f"pick {index}")
            session.apply("next")


@pytest.mark.parametrize(
    ("card", "hits", "per_hit", "hp"),
    [
        (Card("atk", 2), 2, 4, 20),
        (Card("def", 2), 3, 2, 20),
        (Card("def", 9), 3, 1, 22),
        (Card("gold", 6), 3, 4, 16),
    ],
)
def test_the_card_counts_in_the_same_fight(card, hits, per_hit, hp):
    report = play_card(STANDARD, 4, STANDARD.start, Guardian(14, 5), card)
    assert (report.hits, report.hits_taken, report.per_hit, report.player.hp) == (hits, hits - 1, per_hit, hp)


@pytest.mark.parametrize(
    ("before", "after"),
    [((29, 10), (30, 0)), ((30, 25), (30, 25)), ((-2, 12), (1, 2)), ((-3, 12), (0, 2)), ((20, 57), (30, 17))],
)
def test_camp(before, after):
    hp, gold = before
    one_hit_of_10 = Guardian(hp=10, atk=10)
    report = play_card(STANDARD, 1, Player(hp + 10, 5, 0, gold - 3), one_hit_of_10, Card("gold", 0))
    assert (report.player.hp, report.player.gold) == after
    assert (report.recovered, report.spent) == (after[0] - hp, gold - after[1])


@pytest.mark.parametrize(("hp", "phase"), [(1, "choose"), (0, "over")])
def test_death_is_checked_on_advancing(hp, phase):
    state = start(actions=["pick 0"]).state
    state = state._replace(player=state.player._replace(hp=hp))
    assert GAME.outcome(state) is None
    assert GAME.step(state, "next", Chance("test"))[0].phase == phase


def test_scores():
    won = play(start(slope=0.6), lambda state: 0)
    assert won.outcome == (True, 300 + won.state.player.gold + won.state.player.hp)
    assert (won.data["round"], won.data["next"], len(won.data["log"])) == (12, None, 12)
    lost = play(start(slope=2.0, cards=2), lambda state: 0)
    assert lost.outcome == (False, 25 * (lost.state.round - 1) + lost.state.player.gold)


def test_a_pick_while_resolving_is_refused():
    session = start(actions=["pick 1"])
    assert (session.legal, session.data["picked"]) == (("next",), 1)
    with pytest.raises(IllegalAction):
        session.apply("pick 0")


def test_a_dial_before_the_first_pick_restarts_round_one():
    assert start(actions=["set slope 2.0", "set cards 4"]).state == start(slope=2.0, cards=4).state


@pytest.mark.parametrize("opening", [["pick 0"], ["pick 0", "next"]])
def test_later_dials_spare_the_present_guardian_and_hand(opening):
    before = start(actions=opening).state
    session = start(actions=[*opening, "set slope 2.0", "set cards 4"])
    steep = STANDARD.guardian(before.round + 1, 20)
    assert (session.state.enemy, session.state.cards, session.state.preview) == (
        before.enemy,
        before.cards,
        steep,
    )
    while session.state.round == before.round:
        session.apply(session.legal[0])
    assert (session.state.enemy, len(session.state.cards)) == (steep, 4)


def test_foreseeing_a_card_tells_what_picking_it_does():
    session = start(actions=["pick 0", "next", "set slope 2.0"])
    foreseen = session.state.foresee(session.state.cards[2])
    assert session.apply("pick 2") == (foreseen,)
