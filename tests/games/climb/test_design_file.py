from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from climb.core.design import parse_design
from climb.core.errors import Refusal
from climb.core.replay import Replay
from climb.core.session import restore
from climb.games.climb.ai.solver.hp_gold import STRIDE
from climb.games.climb.content.v1 import STANDARD
from climb.games.climb.design import KEYS, constants
from climb.games.climb.rules.ruleset import MILLI
from tests.games.climb.runs import GAME, play, ruleset_of, start

DOCS = Path(__file__).parents[3] / "docs"
SPRINT = (DOCS / "examples" / "sprint.toml").read_text(encoding="utf-8")
SPRINT_DOCUMENT = {
    "rounds": 8,
    "guardian": {"hp_growth": 3.6, "atk_growth": 1.4, "min_damage": 2},
    "camp": {"heal": 6},
}


def read_design(content):
    return GAME.design.parse(parse_design(content))


@pytest.mark.parametrize(
    "content",
    [
        SPRINT.encode(),
        SPRINT.replace("= ", "=\xa0").encode(),
        SPRINT.encode("utf-8-sig"),
        SPRINT.replace("\n", "\r\n").encode("utf-16"),
        SPRINT.upper().replace("\n", "  \n  ").encode(),
        SPRINT.replace("3.6", '"3,6"').replace("= 8", "= 8.0").replace("hp_", "hp-").encode(),
        SPRINT.replace("3.6", "３。６").replace("=", "＝").replace("[camp]", "【camp】").encode(),
        SPRINT.replace("3.6", "3.6000000000000005").replace("= 8", '= "８"').encode(),
        (SPRINT + "bounty = 3").encode(),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(content):
    assert read_design(content) == SPRINT_DOCUMENT


def test_the_documented_standard_file_lists_every_key_and_changes_nothing():
    text = (DOCS / "examples" / "standard.toml").read_text(encoding="utf-8")
    assert read_design(text) is None
    assert sum(" = " in line.partition("#")[0] for line in text.splitlines()) == len(KEYS)


def _history(**params):
    sessions = [play(start(str(seed), slope=1.4, **params), lambda state: 0) for seed in range(12)]
    return [(session.score, session.data["log"]) for session in sessions]


@pytest.mark.parametrize("key", KEYS)
def test_every_key_changes_the_game(key):
    is_rate = KEYS[key].step < 1
    changed = constants(STANDARD)[key] + (MILLI // 2 if is_rate else 4)
    document = read_design(f"{key} = {changed / MILLI if is_rate else changed}")
    assert constants(ruleset_of(document)) == constants(STANDARD) | {key: changed}
    assert _history(design=document) != _history()


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("rounds = 0", "rounds must be"),
        ("rounds = 1000000", "rounds must be"),
        ("rounds = 2.5", "rounds must be"),
        ("rounds = true", "rounds must be"),
        ("ronds = 5", 'did you mean "rounds"'),
        ("[camp]\nbounti = 1", 'did you mean "bounty"'),
        ("camp = 3", "camp must be a table"),
        ("camp.price = 0", "camp.price"),
        ("player.atk = 0", "player.atk"),
        ("player.hp = 31", "player.max_hp"),
        ("guardian.hp_growth = nan", "guardian.hp_growth"),
        ("guardian.hp_growth = -1", "guardian.hp_growth"),
        ("economy.growth = 0.0005", "economy.growth"),
        ("attack.weight = 0\nshield.weight = 0\neconomy.weight = 0", "attack.weight"),
        ("player.gold = 9\nguardian.hp_base = 990", "guardian.hp_base is too large"),
        ("shield.base = 99", "shield.base is too large"),
        ("rounds = 30\ncamp.bounty = 4", "rounds is too large"),
        ("rounds = 3\nROUNDS = 4", "twice"),
        ("# nothing", "empty"),
        ("rounds = ", "not valid TOML"),
    ],
)
def test_impossible_rules_are_refused_by_key(text, named):
    with pytest.raises(Refusal, match=named):
        read_design(text)


def test_replays_carry_the_rules():
    session = play(start(design=SPRINT_DOCUMENT, slope=0.6), lambda state: 0)
    again = restore(GAME, Replay.from_code(session.replay().to_code()))
    assert (again.state, again.state.round) == (session.state, 8)


def test_the_digest_tells_rules_apart():
    assert start(design={"camp": {"heal": 4}}).digest != start().digest == start(design={"rounds": 12}).digest


def test_no_round_can_overflow_a_purse():
    high = {key: limit.high for key, limit in KEYS.items()}
    card = high["economy.base"] + high["economy.growth"] * high["rounds"] + high["economy.spread"]
    assert high["camp.price"] + high["camp.bounty"] + card < STRIDE


_VALUES = st.one_of(
    st.integers(-2, 40), st.integers(), st.floats(), st.text("01.,e- x", max_size=4), st.lists(st.none())
)


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.dictionaries(st.sampled_from(list(KEYS)), _VALUES, max_size=3))
def test_any_document_is_refused_or_playable(values):
    document = {}
    for key, value in values.items():
        section, _, name = key.rpartition(".")
        (document.setdefault(section, {}) if section else document)[name] = value
    try:
        session = start(design=document)
    except Refusal as refusal:
        assert any(key in str(refusal) for key in values)
    else:
        assert restore(GAME, play(session, lambda state: 0).replay()).outcome is not None
