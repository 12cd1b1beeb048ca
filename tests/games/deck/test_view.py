"""The screens, without a browser."""

import pygame
import pytest

from climb.core.chance import Chance
from climb.games.deck.content.starter_file import read_starters
from climb.games.deck.content.v1 import RULESET
from climb.games.deck.game import VERSIONS
from climb.games.deck.rules.odds import draw_odds
from climb.games.deck.rules.state import Offer
from climb.games.deck.view.art import CAST
from climb.games.deck.view.faces import HEIGHT, WIDTH, face
from climb.games.deck.view.hand import fan
from climb.games.deck.view.layout import layout_of
from climb.games.deck.view.lists import _improvement
from climb.games.deck.view.staging import Staging
from climb.games.deck.wording import Wording
from climb.host.inputs import Pointer
from climb.locales import LANGUAGES
from tests.games.deck.invariants import random_start
from tests.games.deck.scenes import GAME, act, cards, fight, new_run
from tests.games.deck.screens import case, playing, show, taking_over
from tests.games.deck.test_statuses import STATUSES
from tests.headless import Player

every_language = pytest.mark.parametrize("language", LANGUAGES)
THREE = tuple(RULESET.enemy[name] for name in ("hound", "mender", "warden"))
LOUT = (RULESET.enemy["lout"],)


def point_at_each(player, *prefixes):
    player.check_layout()
    for target in [name for name in player.ids if name.startswith(prefixes)]:
        player.hover(target)
        player.check_layout()


def crowded(*hand):
    run = fight(*hand, enemies=THREE, relics=list(RULESET.relic)[-9:], floor=11)
    for fighter, statuses in ((run.player, 12), *((enemy, 6) for enemy in run.fight.enemies)):
        fighter.block, fighter.statuses = 123, dict.fromkeys(list(STATUSES.values())[:statuses], 12)
    return run


@every_language
def test_every_card_fits_in_a_full_hand_against_three_enemies(language):
    longest = [card.upgrade or card for card in RULESET.cards]
    player = playing(crowded(*longest[:10]), language)
    point_at_each(player, "enemy", "hero", "relics", "energy")
    for first in range(0, len(longest), 10):
        point_at_each(show(player, crowded(*longest[first : first + 10])), "play", "card")


@every_language
def test_notes_too_long_for_a_pop_up_get_a_page(language):
    player = playing(fight("hot_iron", enemies=LOUT, relics=list(RULESET.relic)), language)
    player.tap("relics")
    player.check_layout()
    assert player.mirror["screen"] == "notes"
    assert all(player.says(Wording(player.app.t).name(relic)) for relic in RULESET.relics)


@every_language
def test_every_card_and_relic_fits_on_offer(language):
    player, items = playing(new_run(), language), [card.upgrade or card for card in RULESET.cards]
    run = act(new_run(room="shop"), "go 0")
    for phase, offered, size in (
        ("reward", items, 3),
        ("reward", items, 5),
        ("shop", [*items, *RULESET.relics], 6),
    ):
        for first in range(0, len(offered), size):
            run.phase, run.offers = phase, tuple(Offer(item, 100) for item in offered[first : first + size])
            point_at_each(show(player, run), "take 0")
    for run.phase, deck in (("upgrade", RULESET.cards), ("remove", items)):
        for first in range(0, len(deck), 21):
            run.deck = tuple(deck[first : first + 21])
            point_at_each(show(player, run), f"{run.phase} 9")


@every_language
def test_every_event_and_enemy_fits(language):
    player = playing(new_run(), language)
    run = act(new_run(room="event"), "go 0")
    for run.story in RULESET.stories:
        show(player, run).check_layout()
    for enemy in RULESET.enemy.values():
        run = fight("strike", enemies=(enemy,) * 3, floor=12)
        assert enemy.id in CAST
        for first in range(0, len(enemy.moves), 3):
            for fighter in run.fight.enemies:
                fighter.move = (first + fighter.slot) % len(enemy.moves)
            point_at_each(show(player, run), "enemy:0")


@every_language
def test_the_other_screens_fit(language):
    player = Player(f"game=deck&lang={language}", reduced_motion=True)
    for target in (
        "hero:jade",
        "profile:glutton",
        "all_colours",
        "start",
        "pile:deck",
        "back",
        "go 0",
        "route",
    ):
        player.click(target)
        point_at_each(player, "look:curse", "go 0", "boss")


@every_language
def test_every_face_fits(language):
    ui, ruleset = playing(new_run(), language).app.ui, VERSIONS[2].ruleset
    for card in ruleset.card.values():
        for style, size in (("brief", (WIDTH, HEIGHT)), ("slim", (WIDTH, HEIGHT)), ("full", (172, 190))):
            labels = face(ui, Wording(ui.t, ruleset), card, style, size=size).labels
            assert [label for label in labels if label.fault] == [], card.key
        if language == "en":  # a word that is wider than the card would be broken
            said = " ".join(label.text for label in face(ui, Wording(ui.t, ruleset), card).labels)
            assert [word for word in said.split() if ui.text_width(word, 12) > WIDTH - 6] == []
            title = Wording(ui.t, ruleset).title(card)
            assert max(ui.text_width(word, 12, bold=True) for word in title.split()) <= WIDTH - 6, title


@pytest.mark.parametrize(
    ("key", "reads"),
    [
        ("great_bell+", "Great Bell 6 damage to all when you Block"),
        ("prune", "Prune 8 damage 2 new cards if poisoned"),
        ("lid_bash", "Lid Bash 3+ damage, grows with your Block"),
        ("white_heat+", "White Heat 2 attacks deal × 2 1 new card"),
        ("blister", "Blister 2 HP lost if left in hand"),
        ("stone", "Stone Cannot be played"),
    ],
)
def test_a_face_in_the_hand_says_what_the_card_does(key, reads):
    ui = playing(new_run()).app.ui
    labels = face(ui, Wording(ui.t), RULESET.card[key]).labels
    assert " ".join(word for label in labels for word in label.text.split()).endswith(reads)


def test_a_chosen_card_says_how_to_play_it_or_why_not():
    run = fight("defend", "strike", "meteor", enemies=THREE)
    run.fight.energy = 2
    player = playing(run)
    for target, prompt in (
        ("play 0", "Tap again, or drag up"),
        ("card:1", "Choose a target"),
        ("card:2", "It needs 3 energy, and you have 2"),
    ):
        player.tap(target)
        assert player.says(prompt)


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


def test_the_acting_out_arrives_at_the_real_state():
    def visible(run, hand):
        fighters = [(f.hp, f.block, f.statuses) for f in (run.player, *run.fight.enemies)]
        return (
            fighters,
            hand,
            run.gold,
            run.fight.energy,
            len(run.fight.draw),
            run.fight.discard,
            run.fight.burnt,
        )

    for seed in map(str, range(12)):
        run, chance = random_start(seed), Chance(seed)
        staging, stream = Staging(run), chance.stream("choices")
        while legal := GAME.legal_actions(run):
            before, (run, events) = run, GAME.step(run, stream.choice(legal), chance)
            staging.begin(before, events, run)
            staging.advance(1e9)
            if run.fight:
                assert visible(staging.shown, [held.card for held in staging.hand]) == visible(
                    run, run.fight.hand
                )


def test_an_intent_and_a_card_show_their_sums():
    run = fight("strike", enemies=LOUT)
    run.player.statuses = {STATUSES["vulnerable"]: 1, STATUSES["strength"]: 2}
    run.fight.enemies[0].move = 0
    player = playing(run)
    player.hover("enemy:0")
    assert player.says("12 × 1.5 Vulnerable = 18")
    player.hover("play 0")
    assert player.says("6 + 2 Strength = 8")


def test_a_reward_shows_how_the_odds_change():
    assert draw_odds(cards("scout", *["strike"] * 9), "draw", 5) == 0.5
    run = act(new_run(room="rest"), "go 0")
    run.phase, run.offers = "reward", tuple(map(Offer, cards("forage", "slag")))
    player = playing(run)
    player.hover("take 0")
    assert player.says("50 → 73%")


def test_a_reward_names_the_spoils_but_not_the_fight_s_own_losses():
    run = fight("hot_iron", relics=["warm_coal"], enemies=LOUT)
    run.player.hp, run.fight.enemies[0].hp = 30, 1
    player = playing(run)
    player.click("play 0")
    assert player.says(f"+{player.table.state.gold - run.gold}  +4")


def test_a_chest_is_confirmed_like_a_reward():
    player = playing(act(new_run(room="treasure"), "go 0"))
    player.tap("take 2")
    player.tap("confirm")
    assert player.mirror["actions"] == ["take 2"]


def test_a_rest_site_shows_what_each_upgrade_changes():
    run = act(new_run(room="rest"), "go 0")
    run.deck = tuple(cards("strike", "trip", "viper", "reforge"))
    player = playing(run)
    assert all(map(player.says, ("6 → 9", "+ 1", "Cost 2 → 1", "1 → 2")))


def test_no_upgrade_leaves_its_caption_empty():
    app = Player("game=deck").app
    for card in VERSIONS[2].ruleset.cards:
        assert not card.upgrade or _improvement(app, card), card.key


def test_a_defeat_names_the_enemy():
    run = fight(enemies=(RULESET.enemy["mite"], RULESET.enemy["queen"]))
    run.player.hp = 1
    player = playing(run)
    player.click("end")
    assert player.says("You fell to the Mite on floor 1")


def test_the_run_starts_with_the_deck_shown():
    player = Player("game=deck")
    player.click("profile:brute")
    first = player.mirror["seed"]
    player.click("reroll")
    shown = {name.split(":")[2] for name in player.ids if name.startswith("look:")}
    player.click("start")
    mirror = player.mirror
    assert (mirror["screen"], set(mirror["data"]["deck"])) == ("play", shown)
    assert mirror["seed"] != first and mirror["record"] == {"win": 0, "lose": 0}


def test_a_designer_s_profile_is_offered():
    documents = {"deck": {"starters": read_starters(b"[profiles.tank]\ndefense = 7")}}
    player = Player("game=deck", documents=documents)
    for target in ("profile:tank", "hero:jade", "reroll"):
        player.click(target)
    assert len(player.reloaded(documents=documents).mirror["data"]["deck"]) == 7
    without_file = player.reloaded()
    assert len(without_file.mirror["data"]["deck"]) == 10 and without_file.says('no starter deck "tank"')
    player = player.reloaded(documents=documents)
    for target in ("profile:tank", "profile:sly", "start", "go 0"):
        player.click(target)
    mirror = player.reloaded(documents=documents).mirror
    assert (len(mirror["data"]["deck"]), mirror["actions"]) == (10, ["go 0"])


def test_a_link_to_an_unknown_profile_says_what_is_used_instead():
    assert Player("game=deck&own_profile=tank&profile=sly").says('"tank" here, so this run uses "sly"')


@pytest.mark.parametrize(
    ("file", "easier"),
    [
        (b"[profiles.tank]\ndefense = 7", True),
        (b"[profiles.sly]\ncurse = 9", False),
        (b"[colour]\nown = 0", False),
    ],
)
def test_only_our_own_drawn_decks_are_called_easier(file, easier):
    player = Player("game=deck&rules=1", documents={"deck": {"starters": read_starters(file)}})
    assert not player.says("Much easier")
    player.click("profile:sly")
    assert player.says("Much easier") == easier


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
