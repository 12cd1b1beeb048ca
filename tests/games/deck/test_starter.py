import json
from collections import Counter
from itertools import islice

import pytest

from climb.cli import main
from climb.core.chance import Chance
from climb.core.errors import Refusal
from climb.core.session import Session, restore
from climb.games.deck.content.starter_file import complete, read_starters
from climb.games.deck.content.v1 import RULESET
from climb.games.deck.rules.starter import CATEGORIES, Dealer, categories
from tests.games.deck.scenes import GAME

CONFIG = complete(RULESET)
COUNTS = {"balanced": (4, 4, 2, 0), "brute": (8, 2, 2, 0), "sly": (2, 5, 3, 0), "glutton": (8, 8, 3, 1)}
TANK = "[profiles.tank]\noffense = 1\ndefense = 6\n\n[rarity]\nuncommon = 40\n"


def slots(profile, decks, hero="amber", **options):
    drawn = Dealer(RULESET, CONFIG, hero, **options).decks(profile, Chance("starter"))
    return [slot for deck in islice(drawn, decks) for slot in deck]


@pytest.mark.parametrize("hero", ["amber", "jade"])
@pytest.mark.parametrize("profile", COUNTS)
def test_exact_counts(profile, hero):
    for deck in islice(Dealer(RULESET, CONFIG, hero).decks(profile, Chance(hero)), 50):
        assert tuple(sum(slot.category == name for slot in deck) for name in CATEGORIES) == COUNTS[profile]
        assert all(slot.category in categories(slot.card, CONFIG) for slot in deck)


@pytest.mark.parametrize(
    ("name", "found"),
    [
        ("strike", "offense"), ("blowpipe", "offense"), ("tongs", "offense defense"),
        ("hedge", "offense defense"),
        ("defend", "defense"), ("rampart", "special"), ("quiver", "special"), ("antidote", "special"),
        ("scout", "special"), ("lid_bash", "special"), ("stone", "curse"),
    ],
)  # fmt: skip
def test_categories(name, found):
    assert categories(RULESET.card[name], CONFIG) == found.split()


@pytest.mark.parametrize("all_colours", [False, True])
@pytest.mark.parametrize("category", CATEGORIES)
def test_draws_follow_colour_times_rarity(category, all_colours):
    unlocked = ["meteor", "viper"]
    colour = {"amber": 3, "colourless": 1, "jade": int(all_colours)}
    rarity = {"basic": 64, "common": 32, "uncommon": 4, "rare": 1, "curse": 1, "token": 0}
    weights = {
        card: colour[card.colour] * rarity[card.rarity] * (card.rarity != "rare" or card.id in unlocked)
        for card in RULESET.cards
        if category in categories(card, CONFIG)
    }
    drawn = slots("glutton", 2000, all_colours=all_colours, unlocked=unlocked)
    counts = Counter(slot.card for slot in drawn if slot.category == category)
    means = {card: w * counts.total() / sum(weights.values()) for card, w in weights.items() if w}
    assert counts.keys() <= means.keys()
    chi_squared = sum((counts[card] - mean) ** 2 / mean for card, mean in means.items())
    assert chi_squared < len(means) + 4.5 * (2 * len(means)) ** 0.5


def test_a_rare_needs_unlocking():
    assert {s.card.id for s in slots("brute", 2000, unlocked=["meteor"]) if s.card.rarity == "rare"} == {
        "meteor"
    }


@pytest.mark.parametrize(
    "content",
    [
        TANK.encode("utf-16"),
        TANK.replace("\n", "\r\n").encode("utf-8-sig"),
        TANK.upper().encode(),
        TANK.replace("offense = 1", '" Offense " = 1.0').encode(),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(content):
    tank = {"offense": 1, "defense": 6, "special": 0, "curse": 0}
    assert read_starters(content) == {"profiles": {"tank": tank}, "rarity": {"uncommon": 40}}


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("[profiles.x]\nofense = 1", 'did you mean "offense"'),
        ("[profiles.x]\noffense = -1", "profiles.x.offense must be a whole number"),
        ("[profiles.x]", "has 0 cards"),
        ("[profiles.x]\noffense = 40\ndefense = 40", "has 80 cards"),
        ("[profiles.classic]\noffense = 1", "fixed deck"),
        ("[profiles.'<b>']\noffense = 1", "letters, digits"),
        ("[exceptions]\nstrik = []", 'did you mean "strike"'),
        ("[colour]\nown = 0\ncolourless = 0", "cannot be filled: it needs 4 offense"),
        (
            "[exceptions]\nstone = []\ndebt = []\nblister = []\nvertigo = []",
            '"glutton" cannot be filled.*curse',
        ),
        ("", "empty"),
    ],
)
def test_a_bad_file_is_refused_with_the_reason(text, reason):
    with pytest.raises(Refusal, match=reason):
        read_starters(text.encode())


def test_a_replay_carries_the_designer_s_file():
    session = Session(GAME, "s", {"starters": read_starters(TANK.encode()), "own_profile": "Tank"})
    assert len(session.data["deck"]) == 7
    assert restore(GAME, session.replay()).data == session.data


def test_the_command_prints_the_deck_that_a_run_gets(capsys):
    assert (
        main(
            [
                "starter",
                "--profile",
                "SLY",
                "--hero",
                "jade",
                "--seed",
                "x",
                "--count",
                "3",
                "--rules-version",
                "1",
                "--json",
            ]
        )
        == 0
    )
    decks = json.loads(capsys.readouterr().out)
    assert len(decks) == 3 and decks[0] != decks[1]
    assert decks[0][0].keys() == {"id", "category", "colour", "rarity"}
    run = Session(GAME, "x", {"hero": "jade", "profile": "sly"})
    assert [card["id"] for card in decks[0]] == run.data["deck"]


def test_the_command_takes_a_file_and_explains_a_refusal(tmp_path, capsys):
    file = tmp_path / "starters.toml"
    file.write_text(TANK)
    assert main(["starter", "--profile", "tank", "--config", str(file)]) == 0
    assert "% a slot" in capsys.readouterr().out
    file.write_text(TANK + "[colour]\nown = 0\ncolourless = 0")
    assert main(["starter", "--profile", "tank", "--config", str(file)]) == 2
    assert '"tank" cannot be filled' in capsys.readouterr().err
