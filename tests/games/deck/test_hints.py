"""How a hint shows on the screens."""

import pygame
import pytest

from climb.games.deck.content.v1 import RULESET
from climb.games.deck.view.hand import fan
from climb.games.deck.view.layout import layout_of
from tests.games.deck.scenes import LOUT, act, cards, fight
from tests.games.deck.screens import case, playing, taking_over


def test_a_hint_that_names_a_target_rings_it():
    player = playing(fight("strike", enemies=LOUT * 2))
    run = player.table.state
    run.deck, run.fight.draw = tuple(cards("strike") * 10), cards("strike") * 9
    run.fight.enemies[1].hp, run.fight.enemies[1].move = 1, 0  # about to attack
    player.click("hint")
    assert player.table.suggestion == "play 0 1"
    gold, box = player.app.ui.theme.gold.vivid, player.app.controls.find("card:0").box
    assert player.picture().get_at((int(box.cx), int(box.y - 1))) == pygame.Color(gold)
    player.tap("card:0")
    assert "play 0 1" in player.ids


def test_a_hint_raises_no_card_so_keys_and_taps_mean_what_they_always_do():
    session = case("hint_picks_up")
    player = taking_over(session)
    player.click("hint")
    player.table.suggestion = next(move for move in session.legal if move.count(" ") == 2)
    player.app.redraw()
    player.frame()
    player.tap("enemy:0")
    assert player.mirror["actions"] == list(session.actions)
    player.press("escape", "2")
    played = player.mirror["actions"][len(session.actions) :]
    assert played == ["play 1"] or (played == [] and "play 1 0" in player.ids)


def test_a_hint_to_remove_a_card_leaves_a_way_back_to_the_shop():
    player = taking_over(case("hint_shop"))
    player.table.suggestion = "remove 0"
    player.app.redraw()
    player.frame()
    assert "remove 0" in player.ids
    player.click("cancel")
    assert "leave" in player.ids and "remove 0" not in player.ids


def hinted(run, **options):
    player = playing(run, **options)
    player.click("hint")
    return player


def badge_boxes(player):
    labels = player.app.ui.labels
    return {label.box: label.text for label in labels if label.box and label.box.h == pytest.approx(16)}


@pytest.mark.parametrize("size", [(320, 568), (393, 727)])
def test_the_badges_of_ten_cards_are_clear_of_the_costs_and_of_each_other(size):
    player = hinted(fight(*["strike", "defend"] * 5, enemies=(RULESET.enemy["mite"],) * 3), size=size)
    hand = layout_of(player.app.ui.canvas).hand
    on_cards = [box for box in badge_boxes(player) if box.overlap(hand)]
    assert len(on_cards) == 10 and all(box.y > hand.cy for box in on_cards)
    player.check_layout()


def test_the_hint_numbers_the_cards_of_the_whole_turn():
    player = hinted(fight("strike", "quench", "defend", "strike", enemies=(RULESET.enemy["lout"],)))
    plan, run = player.mirror["advice"]["plan"], player.table.state
    numbered = {text: box for box, text in badge_boxes(player).items() if text.startswith("#")}
    assert len(numbered) == len(plan) - 1 > 1 and player.says("→ End turn")
    hand, places = run.fight.hand, fan(layout_of(player.app.ui.canvas).hand, 4)
    for step, action in enumerate(plan[:-1], 1):
        marked = next(at for at, place in enumerate(places) if place.reach.right > numbered[f"#{step}"].cx)
        assert hand[marked] == run.fight.hand[int(action.split()[1])]
        run = act(run, action)


def test_the_side_panel_lists_equal_cards_once():
    player = playing(fight("strike", "strike", "strike", "defend", enemies=LOUT), size=(1440, 800))
    player.click("hint")
    named = [player.table.view.describe(move["action"]) for move in player.mirror["advice"]["moves"]]
    assert (len(named), len(set(named))) == (5, 3)
    assert [line for line in player.mirror["side"] if line in named] == list(dict.fromkeys(named))
