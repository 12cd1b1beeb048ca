import re
from dataclasses import replace

import pytest

from climb.games.deck.content.v1 import RULESET
from climb.games.deck.game import VERSIONS
from climb.games.deck.rules.damage import attack_damage
from climb.games.deck.rules.effects import Damage
from climb.games.deck.rules.statuses import STRENGTH, VULNERABLE
from climb.games.deck.wording import Wording
from climb.locales import LANGUAGES, Catalogue
from tests.games.deck.scenes import fight
from tests.games.deck.test_statuses import STATUSES

ENGLISH, CHINESE = Wording(Catalogue("en")), Wording(Catalogue("zh"))


def test_text_takes_its_numbers_from_the_effects():
    card = replace(RULESET.card["strike"], effects=(Damage(41, hits=7),))
    assert ENGLISH.card(card) == "Deal 41 damage 7 times."
    assert CHINESE.card(card) == "造成 41 点伤害，共 7 次。"


def test_both_languages_give_the_same_numbers():
    for item in (*RULESET.card.values(), *RULESET.relics):
        english, chinese = ({*re.findall(r"\d+", words.text(item))} for words in (ENGLISH, CHINESE))
        assert english - {"1"} == chinese - {"1"}, item.id


@pytest.mark.parametrize("language", LANGUAGES)
def test_everything_has_words(language):
    words = Wording(Catalogue(language))
    texts = [words.name(item) for item in (*RULESET.card.values(), *RULESET.relics)]
    assert len(set(texts)) == len(texts)
    texts += [note.text for item in (*RULESET.cards, *RULESET.relics) for note in words.item_notes(item)]
    texts += [words.status_note(status, 2).text for status in STATUSES.values()]
    for enemy in RULESET.enemy.values():
        texts += [words(f"enemy.{enemy.id}.name"), words(f"enemy.{enemy.id}.text")]
        texts += [text for move in enemy.moves for text in words.commands(move.effects)]
    for story in RULESET.stories:
        texts += [words(f"event.{story.id}.{key}") for key in ("name", "text", *story.choices)]
        texts += [text for changes in story.choices.values() for text in words.commands(changes)]
    assert all(text and "{" not in text for text in texts)


def test_poison_does_not_read_as_a_cost_to_the_player():
    (note,) = ENGLISH.item_notes(RULESET.card["nettle"])
    assert note.text.startswith("Its bearer loses 4 HP")


def test_the_sum_is_shown():
    run, terms = fight(), []
    run.player.statuses, run.fight.enemies[0].statuses = {STRENGTH: 2}, {VULNERABLE: 1}
    total = attack_damage(RULESET, 6, run.player, run.fight.enemies[0], terms)
    assert ENGLISH.working(6, terms, total) == "(6 + 2 Strength) × 1.5 Vulnerable = 12"


def test_a_move_tells_enemies_of_one_kind_apart():
    first, second = list(RULESET.enemy.values())[:2]
    run = fight("strike", enemies=(first, second, first))
    names = [ENGLISH.action(run, f"play 0 {slot}").partition(" on ")[2] for slot in range(3)]
    assert names == [f"{ENGLISH.name(first)} 1", ENGLISH.name(second), f"{ENGLISH.name(first)} 2"]


def test_war_drum_says_that_the_enemies_gain_the_strength():
    ruleset = VERSIONS[2].ruleset
    assert "give all enemies 1 Strength" in Wording(Catalogue(), ruleset).text(ruleset.relic["war_drum"])
