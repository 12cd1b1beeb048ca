"""The screens, without a browser."""

import pytest

from climb.core.chance import Chance
from climb.games.deck.content.starter_file import read_starters
from climb.games.deck.content.v1 import RULESET
from climb.games.deck.game import VERSIONS
from climb.games.deck.rules.odds import draw_odds
from climb.games.deck.rules.state import Offer
from climb.games.deck.view.art import CAST
from climb.games.deck.view.faces import HEIGHT, WIDTH, face
from climb.games.deck.view.lists import _improvement
from climb.games.deck.view.staging import Staging
from climb.games.deck.wording import Wording
from climb.locales import LANGUAGES
from tests.games.deck.invariants import random_start
from tests.games.deck.scenes import GAME, LOUT, THREE, act, cards, fight, new_run
from tests.games.deck.screens import playing, show
from tests.games.deck.test_statuses import STATUSES
from tests.headless import Player

every_language = pytest.mark.parametrize("language", LANGUAGES)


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
