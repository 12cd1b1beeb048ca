import base64
import json
import zlib

import pytest

from climb.core.errors import Refusal
from climb.core.replay import NewerVersion, Replay
from climb.core.session import Session, restore
from climb.core.timeline import Timeline
from climb.registry import load_game

RUN = {
    "format": 1,
    "game": "climb",
    "seed": "abc",
    "actions": ["pick 0", "next", "set slope 1.6", "pick 2", "next"],
}


def play(content):
    replay = Replay.from_file(content if isinstance(content, bytes | str) else json.dumps(content))
    return restore(load_game(replay.game, replay.rules), replay)


def code_of(content):
    return base64.urlsafe_b64encode(zlib.compress(content)).decode()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_a_file_reads_the_same_however_it_was_saved(encoding):
    text = json.dumps(RUN, indent=2).replace("\n", "\r\n")
    assert play(text.encode(encoding)).digest == play(RUN).digest


def test_a_copied_markdown_fence_is_ignored():
    assert play(f"```json\n{json.dumps(RUN)}\n```\n").digest == play(RUN).digest


def test_case_and_stray_spaces_do_not_count():
    typed = {
        " Format": 1.0,
        "GAME": " Climb ",
        "seed": "abc",
        "Params": {"Slope ": "1,2"},
        "actions": ["Pick  0", " NEXT", "Set Slope 1,6", "pick 2 ", "next"],
    }
    assert play(typed).replay() == play(RUN).replay()


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"sead": "x"}, 'did you mean "seed"'),
        ({"params": {"slop": 1}}, 'did you mean "slope"'),
        ({"params": {"slope": 1.25}}, "slope must be from 0.6 to 2.0"),
        ({"params": {"cards": True}}, "cards must be"),
        ({"params": []}, "params must be a table"),
        ({"game": "clim"}, 'did you mean "climb"'),
        ({"seed": "x" * 65}, "longer than 64"),
        ({"seed": None}, "seed must be text, not null"),
        ({"actions": "pick 0"}, "actions must be a list"),
        ({"actions": [0]}, "actions must be text"),
        ({"actions": ["pick 0", "pick 1"]}, 'action 2: "pick 1" is not legal; the legal actions are next'),
        ({"actions": ["set slope 9"]}, "action 1: slope must be"),
        ({"actions": ["next"] * 200_001}, "more than 200,000"),
        ({"digest": "00"}, "wrong digest"),
    ],
)
def test_a_mistake_is_named(change, message):
    with pytest.raises(Refusal, match=message):
        play(RUN | change)


@pytest.mark.parametrize("change", [{"format": 4, "novelty": 1}, {"rules": 99}])
def test_a_newer_version_is_reported_as_such(change):
    with pytest.raises(NewerVersion, match="newer version"):
        play(RUN | change)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "empty"),
        (b"\x89PNG\r\n", "not text"),
        (b'{"format": 1,\n  oops}', "line 2, column 3"),
        (b"[]", "must be a table"),
        (b'{"seed": "a", "seed": "b"}', "twice"),
        (b"[" * 33 + b"]" * 33, "nested"),
        (b"[" * 100_000, "nested"),
        (b"9" * 5000, "too long"),
        (b" " * 5_000_001, "5 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_malformed_file_is_named(content, message):
    with pytest.raises(Refusal, match=message):
        play(content)


def test_a_code_survives_a_link_and_line_breaks_but_no_cut():
    replay = play(RUN).replay()
    code = replay.to_code()
    assert Replay.from_code(f"https://example.test/lab/#replay={code[:30]}\n{code[30:]}") == replay
    assert Replay.from_file(code + "\r\n") == replay
    for length in range(len(code)):
        with pytest.raises(Refusal, match="cut off"):
            Replay.from_code(code[:length])


@pytest.mark.parametrize(
    "message", ["<{}>", "My run: {}.", "[run]({})", "{}&utm=1", "{} a", "{}\nThanks, Li"]
)
@pytest.mark.parametrize("seed", ["a", "ab", "abc"])
def test_a_link_is_found_in_the_message_around_it(message, seed):
    replay = play(RUN | {"seed": seed}).replay()
    assert Replay.from_file(message.format(f"https://example.test/#replay={replay.to_code()}")) == replay


def test_a_small_code_cannot_unpack_into_a_huge_one():
    with pytest.raises(Refusal, match="5 MB"):
        Replay.from_code(code_of(b" " * 50_000_000))


def test_a_branch_is_a_whole_session_of_its_own():
    session = play(RUN)
    branch = session.branch(list(session.actions))
    assert vars(branch) == vars(session)
    branch.apply("set slope 2.0")
    assert (session.replay(), session.params["slope"]) == (play(RUN).replay(), 1.6)


def test_a_timeline_opens_every_position():
    session = Session(load_game("climb"), "a")
    digests = [session.digest]
    for action in ["set slope 0.6", "set slope 0.7"] * 60 + ["pick 0", "next"] * 12:
        session.apply(action)
        digests.append(session.digest)
    timeline = Timeline(session.game, session.replay())
    assert list(timeline.build())[-1] == 1
    for position in reversed(range(len(digests))):
        opened = timeline.at(position)
        assert (opened.digest, opened.actions) == (digests[position], session.actions[:position])
