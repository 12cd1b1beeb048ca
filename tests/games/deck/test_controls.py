"""Taps, drags and keys."""

import pytest

from climb.games.deck.game import VERSIONS
from climb.games.deck.view.faces import WIDTH
from climb.host.inputs import Pointer
from tests.games.deck.scenes import LOUT, THREE, fight
from tests.games.deck.screens import playing
from tests.headless import Player


def test_a_tap_inspects_and_a_second_tap_plays():
    player = playing(fight("strike", "defend", enemies=LOUT))
    player.tap("play 1")
    assert player.says("Gain 5 Block") and player.mirror["actions"] == []
    player.tap("play 0")
    player.tap("play 0")
    assert player.mirror["actions"] == ["play 0"]


def test_a_finger_slides_along_a_full_hand_and_drags_onto_an_enemy():
    player = playing(fight(*["defend"] * 6, "slag", *["defend"] * 3, enemies=THREE))
    player.drag("play 0", "card:6")
    assert player.says("Deal 10 damage") and player.mirror["actions"] == []
    player.drag("card:6", (320, 180))
    assert player.mirror["actions"] == ["play 6 2"]


@pytest.mark.parametrize("index", [0, 4, 8, 9])
@pytest.mark.parametrize("along", [0.02, 0.98])
def test_all_of_a_chosen_card_takes_the_second_tap(index, along):
    player = playing(fight(*["defend"] * 10, enemies=LOUT))
    closed = player.app.controls.find(f"play {index}").box
    player.tap(f"play {index}")
    opened = player.app.controls.find(f"play {index}").box
    assert opened.w >= WIDTH and opened.x - 0.01 <= closed.x and closed.right <= opened.right + 0.01
    player.tap(f"play {index}", along=along)
    assert player.mirror["actions"] == [f"play {index}"]


def test_a_card_let_go_over_the_hand_or_unaffordable_is_not_played():
    run = fight("strike", "meteor", enemies=LOUT)
    run.fight.energy = 2
    player = playing(run)
    player.drag((155, 510), (155, 460))
    player.drag("card:1", (195, 180))
    assert player.mirror["actions"] == []
    player.drag("play 0", (195, 300))
    assert player.mirror["actions"] == ["play 0"]


def test_keys_aim_cancel_and_end_the_turn():
    player = playing(fight("strike", "defend", "strike", enemies=THREE))
    for key in ("1", "escape", "2", "2", "3", "e"):
        player.press(key)
    assert player.mirror["actions"] == ["play 1", "play 1 2", "end"]


def test_a_move_during_an_animation_is_not_lost():
    player = playing(fight("strike", "defend", "tongs", enemies=LOUT), reduced_motion=False)
    for target in ("play 0", "play 1", "end"):
        player.click(target, wait=False)
        assert player.mirror["busy"]
    assert player.mirror["actions"] == ["play 0", "play 1", "end"]


def test_the_hero_walks_to_the_room_and_a_tap_ends_the_walk():
    player = Player("game=deck&seed=a")
    player.click("go 0", wait=False)
    assert player.says("Bell Warden") and "go 0" not in player.ids
    player.frame(Pointer("down", 0.5, 0.5), Pointer("up", 0.5, 0.5))
    assert "end" in player.ids and player.mirror["actions"] == ["go 0"]
    player = Player("game=deck&seed=a", reduced_motion=True)
    player.click("go 0", wait=False)
    assert "end" in player.ids


def test_a_tap_hurries_the_enemy_turn_and_plays_no_card():
    player = playing(fight("strike", enemies=THREE), reduced_motion=False)
    player.click("end", wait=False)
    assert player.says("Enemy turn")
    player.frame(Pointer("down", 0.5, 0.8), Pointer("up", 0.5, 0.8))
    player.frame()
    assert not player.says("Enemy turn") and player.mirror["actions"] == ["end"]


@pytest.mark.parametrize("enemies", [LOUT, THREE], ids=["one", "three"])
@pytest.mark.parametrize("key", ["strike", "sparks"])
def test_an_attack_dropped_on_the_hero_or_outside_the_canvas_is_not_played(enemies, key):
    player = playing(fight(key, enemies=enemies))
    enemy = player.app.controls.find("enemy:0").box
    card = next(name for name in player.ids if name in ("play 0", "card:0"))
    for place in ("hero", (enemy.cx, -20), (420, enemy.cy), (-30, enemy.cy)):
        player.drag(card, place)
        assert player.mirror["actions"] == []
    player.drag(card, (enemy.cx, enemy.cy))
    assert len(player.mirror["actions"]) == 1


@pytest.mark.parametrize(("key", "enemies"), [("strike", LOUT), ("trip", LOUT), ("sparks", THREE)])
def test_tapping_an_enemy_plays_a_raised_card_that_has_no_other_target(key, enemies):
    player = playing(fight(key, enemies=enemies))
    player.tap("enemy:0")
    player.tap("play 0")
    assert player.mirror["actions"] == []
    player.tap("enemy:0")
    assert player.mirror["actions"] == ["play 0"]


def test_tapping_the_only_enemy_throws_the_chosen_potion():
    run = fight(enemies=LOUT)
    run.potions = (VERSIONS[2].ruleset.potion["fire_oil"],)
    player = playing(run)
    player.tap("drink 0")
    player.tap("enemy:0")
    assert player.mirror["actions"] == ["drink 0"]


def test_tapping_an_enemy_reads_it_and_leaves_a_raised_skill_unplayed():
    player = playing(fight("defend", enemies=LOUT))
    player.tap("play 0")
    player.tap("enemy:0")
    assert player.mirror["actions"] == [] and player.says("Has no plan at all")


def test_enter_plays_the_card_that_the_arrows_raised():
    player = playing(fight("strike", "defend", enemies=LOUT))
    player.app.controls.focus("end")
    for key in ("right", "right", "enter"):
        player.press(key)
    assert player.mirror["actions"] == ["play 1"]
