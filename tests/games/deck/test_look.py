"""The pictures: cards, poses and places, and what the screens must not hide."""

from collections import Counter
from dataclasses import replace
from itertools import cycle

import pytest

from climb import api
from climb.core.session import Session, trace
from climb.games.deck.game import VERSIONS
from climb.games.deck.rules import effects as do
from climb.games.deck.rules.route import Room
from climb.games.deck.rules.state import Offer
from climb.games.deck.view import card_art, fighters
from climb.games.deck.view.art import CAST, body
from climb.games.deck.view.belt import BOSS_RELICS
from climb.games.deck.view.faces import WIDTH, face
from climb.games.deck.view.pictures.heroes import HEROES
from climb.games.deck.view.pictures.pen import in_pose
from climb.games.deck.view.pictures.places import PLACES
from climb.games.deck.view.pictures.props import STORIES
from climb.games.deck.view.pictures.things import THINGS
from climb.games.deck.view.symbols import symbol
from climb.games.deck.wording import Wording
from climb.locales import LANGUAGES, Catalogue
from climb.registry import load_game
from tests.games.deck.scenes import CHANCE, LOUT, fight, new_run
from tests.games.deck.screens import case, playing, show, taking_over
from tests.games.deck.test_view import crowded
from tests.headless import Player

RULES = max(VERSIONS)
GAME = load_game("deck", RULES)
RULESET = VERSIONS[RULES].ruleset
SIZES = [(320, 568), (360, 780), (393, 727), (430, 932), (1440, 800)]


def test_no_two_cards_that_a_hero_can_hold_have_one_picture():
    for hero in HEROES:
        own = [card for card in RULESET.cards if card.colour == hero or card.colour not in HEROES]
        pictures = {card.id: card_art.compose(card).lead for card in own}
        counts = Counter(pictures.values())
        assert [name for name, picture in pictures.items() if counts[picture] > 1] == []


def test_the_tables_of_pictures_name_only_what_exists():
    assert card_art._LEADS.keys() <= RULESET.card.keys()
    things = {
        *card_art._LEADS.values(),
        *BOSS_RELICS.values(),
        *card_art._BY_WORD.values(),
        *card_art._BY_EFFECT.values(),
    }
    assert things <= THINGS.keys()
    assert BOSS_RELICS.keys() == {relic.id for relic in RULESET.relics if relic.drawback}
    assert STORIES.keys() == {story.id for story in RULESET.stories}


def test_a_designer_s_card_is_pictured_by_what_it_does():
    strike = RULESET.card["strike"]
    volley = replace(strike, id="volley", effects=(do.Damage(2, hits=3), do.Draw(1)))
    picture = card_art.compose(volley)
    assert (picture.copies, picture.aside, picture.slash, picture.dome) == (3, "cards", True, False)
    assert card_art.compose(replace(strike, id="tonic", effects=(do.Heal(4),))).lead == "heart"


def test_words_leave_nearly_every_card_in_a_phone_s_hand_its_picture(monkeypatch):
    heights = []
    monkeypatch.setattr(
        "climb.games.deck.view.faces.draw_card_art", lambda _, box, *a, **k: heights.append(box.h)
    )
    ui = playing(new_run()).app.ui
    for card in RULESET.cards:
        face(ui, Wording(ui.t, RULESET), card, size=(WIDTH, 160))
    assert len(heights) == len(RULESET.cards) and sum(height < 40 for height in heights) <= 2
    assert sum(height >= 50 for height in heights) > 0.9 * len(heights)


def test_every_fighter_s_face_answers_pain_and_defeat():
    for name, art in CAST.items():
        assert len({in_pose(art, pose) for pose in ("ready", "hurt", "down")}) == 3, name
    poses = ("ready", "windup", "strike", "hurt", "down", "cheer", "browse", "rest")
    assert len({body(hero, pose) for hero in HEROES for pose in poses}) == len(HEROES) * len(poses)


def poses_during(player, target, monkeypatch):
    """By fighter, the poses that it goes through."""
    seen, portrait = {}, fighters.portrait

    def note(ui, name, box, pose, alpha):
        seen.setdefault(name, []).append(pose)
        portrait(ui, name, box, pose, alpha)

    monkeypatch.setattr(fighters, "portrait", note)
    player.click(target, wait=False)
    player.wait(2000, step=40)
    return {name: [pose for pose in dict.fromkeys(poses) if pose != "ready"] for name, poses in seen.items()}


def test_a_killing_blow_is_wound_up_felt_and_cheered(monkeypatch):
    run = fight("strike", enemies=LOUT)
    run.fight.enemies[0].hp = 1
    poses = poses_during(playing(run, reduced_motion=False), "play 0", monkeypatch)
    assert poses == {"amber": ["windup", "strike", "cheer"], "lout": ["hurt", "down"]}


def test_an_enemy_winds_up_and_the_hero_flinches_and_falls(monkeypatch):
    run = fight("strike", enemies=LOUT)
    run.player.hp, run.fight.enemies[0].move = 1, 0
    poses = poses_during(playing(run, reduced_motion=False), "end", monkeypatch)
    assert poses == {"lout": ["windup", "strike"], "amber": ["hurt", "down"]}


def test_a_defeat_shows_the_enemy_that_it_names(monkeypatch):
    run, drawn = api.play(api.new_run(GAME, "q"), "random"), []
    assert max(run.state.fight.living, key=lambda enemy: enemy.max_hp).species.id != "wisp"
    monkeypatch.setattr("climb.games.deck.view.end.stand", lambda ui, name, *_: drawn.append(name))
    player = Player(f"game=deck&seed=q&rules={RULES}", reduced_motion=True)
    for action in run.actions:
        player.table.act(action)
    player.settle()
    assert player.says("You fell to the Wisp") and set(drawn) == {"amber", "wisp"}


@pytest.mark.parametrize("reduced_motion", [False, True])
@pytest.mark.parametrize("muted", [False, True])
def test_a_hit_vibrates_unless_the_sound_is_off(reduced_motion, muted):
    player = playing(fight("strike", "defend", enemies=LOUT), reduced_motion=reduced_motion)
    if muted:
        for target in ("menu", "sound:off"):
            player.click(target)
        player.press("escape")
    for target, hits in (("play 1", False), ("play 0", True)):
        player.click(target)
        assert any(tone.buzz for sound in player.host.sounds for tone in sound) == (hits and not muted)


@pytest.mark.parametrize("dark", [False, True])
def test_each_room_is_a_place_of_its_own(dark):
    assert len({draw(0, dark, 200) for draw in PLACES.values()}) == len(PLACES)


@pytest.mark.parametrize("size", [(320, 568), (1440, 800)])
def test_with_three_enemies_every_status_shows(size, monkeypatch):
    rows, draw = [], fighters._chip_rows
    monkeypatch.setattr(fighters, "_chip_rows", lambda *given: rows.append(draw(*given)) or rows[-1])
    player = taking_over(case("hidden_statuses"), size=size)
    player.check_layout()
    hero = player.table.state.player
    icons = [[text[0].name for row in way for text, *_ in row] for way in rows if len(way) <= 2]
    assert len(hero.statuses) == 5
    assert sorted(symbol(player.app.ui.theme, status)[0] for status in hero.statuses) in map(sorted, icons)


def test_in_a_crowd_of_statuses_the_harmful_come_first_and_the_rest_are_counted():
    run, status = fight(enemies=LOUT * 3), RULESET.status
    passive = [each for each in status.values() if fighters._is_passive(each)][:12]
    run.player.statuses = dict.fromkeys(passive, 1) | {status["strength"]: 41, status["vulnerable"]: 42}
    texts = [label.text for label in playing(run).app.ui.labels]
    at = next(index for index, text in enumerate(texts) if text.endswith("42"))
    assert texts[at + 1].endswith("41") and any(text[:1] == "+" and text[1:].isdigit() for text in texts)


def entering(room, **params):
    """A run under the newest rules that has just entered a room of this kind, the last of its act."""
    session = Session(GAME, "a", params)
    run = session.state
    run.route, run.path = ((Room(room, (0,)),),) * 11 + ((Room(room, ()),),), (0,) * 11
    run.hp_by_floor *= 12
    session.apply("go 0")
    return session.state


def in_pairs(items):
    return [(items[at - 1], items[at]) for at in range(0, len(items), 2)]


def shop(*items):
    run = entering("shop")
    run.gold, run.offers = 150, tuple(Offer(item, 100 + 30 * index % 90) for index, item in enumerate(items))
    return run


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_shop_says_what_each_relic_and_potion_does_and_a_note_covers_none(language):
    player = playing(entering("shop"), language, rules=RULES, size=(1366, 600))
    words, relics = Wording(player.app.t, RULESET), [relic for relic in RULESET.relics if not relic.drawback]
    for pairs in zip(in_pairs(relics), cycle(in_pairs(RULESET.potions))):
        goods = [*pairs[0], *pairs[1]]
        show(player, shop(*RULESET.cards[:4], *goods))
        for index in (4, 5):
            player.tap(next(name for name in player.ids if name in (f"buy {index}", f"ware:{index}")))
            player.check_layout()
            shown = [label.text for label in player.app.ui.labels if label.box]
            assert {said(item) for item in goods for said in (words.name, words.text)} - set(shown) == set()


def test_a_relic_says_how_far_its_condition_reaches():
    text = Wording(Catalogue(), RULESET).text(RULESET.relic["tortoise"])
    assert text.endswith("if you have no Block, gain 6 Block; either way, gain 2 Block.")


def test_a_crowded_hand_shows_each_effect_of_a_card():
    ui = playing(new_run()).app.ui
    labels = face(ui, Wording(ui.t, RULESET), RULESET.card["dent"], "slim").labels
    assert [label.text.strip() for label in labels] == ["2", "9", "2", "Dent"]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_boss_relic_fits_with_its_drawback(language):
    run, relics = entering("treasure"), [relic for relic in RULESET.relics if relic.drawback]
    player = playing(run, language, rules=RULES, size=(390, 585))
    for first in range(0, len(relics), 3):
        run.offers = tuple(map(Offer, relics[first : first + 3]))
        show(player, run).check_layout()
        assert all(player.says(Wording(player.app.t, RULESET).text(offer.item)) for offer in run.offers)


def beaten_boss(acts=3):
    """A run in which the next card ends the first act."""
    run = entering("boss", acts=acts)
    run.player.hp, run.fight.hand = 6, [RULESET.card["strike"]]
    del run.fight.enemies[1:]
    run.fight.enemies[0].hp, run.fight.enemies[0].block, run.relics = 1, 0, ()
    return run


def test_a_cleared_act_is_announced_with_its_relic_and_its_heal():
    player = playing(beaten_boss(), rules=RULES)
    player.click("play 0")
    assert player.says("Act 1 cleared!") and player.host.announced[-1].startswith("Act 1 cleared!")
    player.click("skip")
    assert player.says("Take a boss relic") and player.says("heal 75% of your missing HP")
    player.click("skip")
    assert player.table.state.player.hp == 6 + 48 and player.says(
        "Act 2 begins: +48 HP, 75% of what was missing"
    )


@pytest.mark.parametrize("dark", [False, True])
@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("size", SIZES)
def test_the_main_screens_fit(size, language, dark):
    player = Player(f"game=deck&lang={language}", size=size, dark=dark, reduced_motion=True)
    player.check_layout()
    player.click("start")
    for room in ("elite", "shop", "rest", "event", "treasure"):
        show(player, entering(room)).check_layout()
    show(player, crowded("strike", "dent", "stoke", "scout", "defend")).check_layout()
    for acts, moves in ((3, ("play 0", "skip", "take 0")), (1, ("play 0",))):
        run = beaten_boss(acts)
        show(player, run)
        for move in moves:
            before, (run, events) = run, GAME.step(run, move, CHANCE)
            player.table.session.state = run  # not by a move, which the side panel would try to replay
            player.table.view.on_action(move, before, events)
            player.app.redraw()
            player.settle()
            player.check_layout()
    assert player.says("Victory" if language == "en" else "胜利")


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_shops_badges_cover_no_price_or_name(language):
    shops = 0
    for seed in "abc":
        run = api.play(api.new_run("deck", seed), "heuristic")
        for session in trace(run.game, run.replay()):
            if session.state.phase == "shop" and not session.actions[-1].startswith(("buy", "remove")):
                code, shops = session.replay().to_code(), shops + 1
                player = Player(f"lang={language}", fragment=f"replay={code}", size=SIZES[0])
                player.click("takeover")
                player.click("hint")
                assert player.table.advice
                player.check_layout()
    assert shops >= 3
