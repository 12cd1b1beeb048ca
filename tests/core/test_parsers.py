"""Whatever comes in, a parser gives a result or a refusal that can be shown in every language."""

import copy
import json
from contextlib import contextmanager
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from climb.core.documents import parse_toml
from climb.core.errors import Refusal
from climb.core.replay import Replay
from climb.core.session import Session, restore
from climb.locales import LANGUAGES, Catalogue
from climb.registry import load_game, specs
from climb.saves.link import Link, linked_replay
from climb.saves.transfer import read_transfer

FIXTURES = Path(__file__).parents[1] / "fixtures" / "format-1"

scalars = st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=12)
values = st.recursive(
    scalars,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=6), inner, max_size=3),
)


@contextmanager
def result_or_refusal():
    try:
        yield
    except Refusal as refusal:
        for language in LANGUAGES:
            assert 0 < len(refusal.describe(Catalogue(language)).splitlines()) < 2


def damaged(data, document):
    """The document with one value, at any depth, replaced or removed."""
    document = holder = copy.deepcopy(document)
    while True:
        key = data.draw(st.sampled_from(list(holder) if isinstance(holder, dict) else range(len(holder))))
        child = holder[key]
        if not (isinstance(child, dict | list) and child and data.draw(st.integers(0, 4))):
            break
        holder = child
    if data.draw(st.integers(0, 5)):
        holder[key] = data.draw(values)
    else:
        del holder[key]
    return json.dumps(document)


def open_replay(content):
    replay = Replay.from_file(content)
    return restore(load_game(replay.game, replay.rules), replay)


@pytest.mark.parametrize("game", specs())
@given(data=st.data())
def test_any_url_opens_a_run(game, data):
    rules, warnings = load_game(game), []
    keys = st.sampled_from(
        ["lang", "game", "seed", "daily", "utm", *(option.name for option in rules.options)]
    )
    words = st.text(max_size=70) | st.sampled_from(
        ["1,6", "4", "nan", "1e400", "-0", "zh_CN", "٣", "9" * 5000]
    )
    link = Link(data.draw(st.lists(st.tuples(keys, words), max_size=5)), specs(), warnings.append)
    assert Session(rules, link.seed or "a", link.params(rules)).legal
    assert all("he link" in str(warning) for warning in warnings)


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_suggestion_inside_a_sentence_does_not_double_its_punctuation(language):
    warnings = []
    Link([("game", "rsik")], specs(), warnings.append)
    message = warnings[0].describe(Catalogue(language))
    assert "risk" in message
    assert "?." not in message and "？。" not in message


@pytest.mark.parametrize("game", specs())
@given(data=st.data())
def test_a_damaged_replay(game, data):
    session = Session(load_game(game), "a")
    for _ in range(4):
        session.apply(session.legal[0])
    with result_or_refusal():
        open_replay(damaged(data, session.replay()._replace(digest=None).to_json()))


@given(st.binary(max_size=200))
def test_any_bytes(content):
    for parse in (open_replay, parse_toml, lambda file: read_transfer(file, specs(), load_game)):
        with result_or_refusal():
            parse(content)


@given(st.integers(0, 500), st.text(max_size=3))
def test_a_garbled_code_never_opens_another_run(position, junk):
    replay = Session(load_game("climb"), "a").replay()
    code = replay.to_code()
    position %= len(code)
    with result_or_refusal():
        assert linked_replay(f"replay={code[:position]}{junk}{code[position + 1 :]}") == replay


@given(st.text(max_size=64), st.lists(st.text(max_size=10), max_size=5))
def test_codes_and_files_round_trip(seed, actions):
    replay = Replay("climb", seed, {"slope": 1.6}, tuple(actions))
    assert Replay.from_code(replay.to_code()) == Replay.from_file(json.dumps(replay.to_json())) == replay


@given(st.data())
def test_a_damaged_profile(data):
    profile = json.loads((FIXTURES / "profile.json").read_text(encoding="utf-8"))
    with result_or_refusal():
        read_transfer(damaged(data, profile), specs(), load_game)
