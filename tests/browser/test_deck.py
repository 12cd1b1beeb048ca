"""Deck Climb in the real bundle."""

import pytest

from climb.core.session import Session
from climb.games.deck.wording import Wording
from climb.lab.agents import decide, make_agent
from climb.locales import Catalogue
from climb.registry import load_game
from climb.testing.driver import SUB_PATH, build_site

GAME = load_game("deck", 1)


def sessions(params):
    return (Session(GAME, str(seed), params) for seed in range(2000))


def agent_plays(session, until=lambda state: False):
    agent = make_agent("beam", GAME)
    while session.legal and not until(session.state):
        session.apply(decide(agent, session))
    return session


def first_fight(params):
    """A first fight against three enemies, played to its end."""
    for session in sessions(params):
        session.apply("go 0")
        if len(session.data["enemies"]) == 3:
            return agent_plays(session, lambda state: state.phase != "fight")
    raise AssertionError("no seed starts with three enemies")


def click_for(game, mirror, action):
    """Open the way to an action's control if it needs it, and click it."""
    verb, *numbers = action.split()
    if len(numbers) == 2:
        game.click(f"card:{numbers[0]}")
    elif verb == "remove" and mirror["data"]["phase"] == "shop":
        game.click("removal")
    return game.click(action)


def test_a_whole_run_is_won_by_pointer(open_game):
    plan = next(session for session in map(agent_plays, sessions({})) if session.outcome.won)
    game = open_game(f"game=deck&seed={plan.seed}", motion=False)
    mirror = game.mirror
    for number, action in enumerate(plan.actions):
        mirror = click_for(game, mirror, action)
        assert (mirror["actions"], mirror["faults"]) == (plan.actions[: number + 1], [])
        if number == 2:
            assert mirror["data"]["phase"] == "fight"
            assert game.reload()["digest"] == mirror["digest"]
    assert (mirror["screen"], mirror["won"], mirror["record"]) == ("end", True, {"win": 1, "lose": 0})
    assert "HP by floor" in mirror["text"]
    assert game.assert_replays() == len(plan.actions) + 1


def test_a_fight_by_touch(open_game):
    plan = first_fight({"hero": "jade"})
    game = open_game(f"game=deck&seed={plan.seed}&hero=jade", touch=True, ratio=2)
    game.tap("go 0")
    for number, action in enumerate(plan.actions[1:], start=1):
        verb, *numbers = action.split()
        card = f"card:{numbers[0]}" if len(numbers) == 2 else action
        if verb == "end":
            mirror = game.tap("end")
        elif number % 2:
            assert len(game.tap(card)["actions"]) == number, "a first tap only inspects"
            mirror = game.tap(action)
        elif len(numbers) == 2:
            mirror = game.drag(card, f"enemy:{numbers[1]}", touch=True)
        else:
            mirror = game.swipe(card, 0, -160)
        assert mirror["actions"] == plan.actions[: number + 1]
    assert mirror["data"]["phase"] == "reward"
    game.tap("take 1")
    assert len(game.tap("confirm")["data"]["deck"]) == 11
    game.assert_replays()


def test_a_fight_by_keyboard_without_waiting_for_animations(open_game):
    plan = first_fight({})
    game = open_game(f"game=deck&seed={plan.seed}")
    for action in plan.actions:
        # Only a new hand has to be seen first.
        keys = [str((int(number) + 1) % 10) for number in action.split()[1:]] or "e"
        game.press(*keys, wait=not action.startswith("play"))
    game.settle()
    mirror = game.press("s")
    assert (mirror["actions"], mirror["data"]["phase"]) == ([*plan.actions, "skip"], "map")


def test_the_preview_rerolls_and_starts_with_the_deck_shown(open_game):
    game = open_game("game=deck", motion=False)
    seed = game.click("profile:sly")["seed"]
    mirror = game.click("reroll")
    shown = {target["id"].split(":")[2] for target in mirror["targets"] if target["id"].startswith("look:")}
    assert mirror["screen"] == "start" and mirror["seed"] != seed
    game.click("start")
    assert set(game.click("go 0")["data"]["deck"]) == shown


def test_a_site_built_with_a_starter_file_offers_its_profiles(open_game, site_root, site_url):
    file = site_root / "starters.toml"
    file.write_text("[profiles.tank]\ndefense = 7", encoding="utf-8")
    build_site(site_root / "designed", "--starters", file)
    game = open_game("game=deck", url=site_url.replace(SUB_PATH, "designed"), motion=False)
    for target in ("profile:tank", "hero:jade", "start", "go 0"):
        mirror = game.click(target)
    assert len(mirror["data"]["deck"]) == 7
    assert game.reload()["digest"] == mirror["digest"]
    game.assert_replays()


def crowded_fight(language):
    """Ten cards against three enemies, from a starter file of the wordiest cards and one that makes darts."""
    words = Wording(Catalogue(language))
    cards = [card for card in GAME.ruleset.cards if card.rarity in ("common", "uncommon")]
    wordiest = sorted(cards, key=lambda card: -len(words.card(card)))[:3]
    exceptions = {card.id: [] for card in GAME.ruleset.cards if card.rarity == "curse"}
    exceptions |= {name: ["curse"] for name in ("blowpipe", *(card.id for card in wordiest))}
    starters = {"exceptions": exceptions, "profiles": {"wordy": {"curse": 5}}}
    starters |= {"colour": {"own": 1, "other": 1}, "rarity": {"uncommon": 32}}
    for session in sessions({"hero": "jade", "starters": starters, "own_profile": "wordy"}):
        session.apply("go 0")
        hand = session.data["hand"]
        if len(session.data["enemies"]) == 3 and hand.count("blowpipe") == 2 and len(set(hand)) == 5:
            for _ in range(2):
                session.apply(f"play {session.data['hand'].index('blowpipe')}")
            return session, [words.card(card) for card in wordiest]
    raise AssertionError("no seed gives such a hand")


@pytest.mark.parametrize(("language", "size"), [("en", (360, 640)), ("zh", (390, 844))])
def test_ten_cards_three_enemies_and_the_longest_texts_fit(open_game, language, size):
    session, texts = crowded_fight(language)
    game = open_game(fragment=f"replay={session.replay().to_code()}", lang=language, size=size, motion=False)
    mirror = game.click("takeover")
    assert (len(mirror["data"]["hand"]), len(mirror["data"]["enemies"]), mirror["faults"]) == (10, 3, [])
    read = ""
    for target in mirror["targets"]:
        if target["id"].startswith(("play", "card", "enemy", "hero", "relics")):
            pointed = game.hover(target["id"])
            assert pointed["faults"] == []
            read += "\n".join(pointed["text"])
    assert all(text in read for text in texts)
