import io
import json
import sys

import pytest

from climb.cli import main
from climb.core.replay import Replay

RUN = {"format": 1, "game": "climb", "seed": "abc", "actions": ["pick 0", "next", "set slope 1.6"]}


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "run.json"
    path.write_text(json.dumps(RUN))
    return path


def test_json_is_the_last_line_of_the_trace_and_a_code_gives_the_same(file, capsys):
    assert main(["replay", str(file), "--trace"]) == 0
    trace = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert [line["state"] for line in trace] == ["ready", "playing", "playing", "playing"]
    assert set(trace[-1]) == {"state", "won", "score", "params", "data", "legal", "digest"}
    assert trace[-1]["params"] == {"slope": 1.6, "cards": 3}
    code = Replay.from_json(RUN).to_code()
    for source in (str(file), code, f"https://example.test/a.b/#replay={code}"):
        assert main(["replay", source, "--json"]) == 0
        assert json.loads(capsys.readouterr().out) == trace[-1]


def test_a_pipe_gets_utf_8_whatever_its_code_page(file, monkeypatch):
    file.write_text(json.dumps(RUN | {"seed": "种子"}))
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(io.BytesIO(), encoding="cp1252"))
    assert main(["replay", str(file)]) == 0
    assert 'seed "种子"'.encode() in sys.stdout.buffer.getvalue()


def test_help_lists_what_can_be_set(capsys):
    with pytest.raises(SystemExit):
        main(["run", "--help"])
    text = " ".join(capsys.readouterr().out.split())
    assert "--set for climb: slope 0.6 to 2.0 in steps of 0.1 (default: 1.2)" in text
    assert "hero amber, jade, azure (default: amber)" in text


def test_an_illegal_replay_prints_only_its_error(file, capsys):
    file.write_text(json.dumps(RUN | {"actions": ["pick 0", "pick 1"]}))
    assert main(["replay", str(file), "--trace"]) == 2
    assert capsys.readouterr() == ("", 'climb: action 2: "pick 1" is not legal; the legal actions are next\n')


@pytest.mark.parametrize(
    ("argv", "message"),
    [
        (["replay", "absent.json"], "cannot read absent.json"),
        (["replay", "."], "cannot read ."),
        (["replay", "eN" + "x" * 400], "cut off or damaged"),
        (["replay"], "FILE_OR_CODE"),
        (["replay", "my_saved_run_from_yesterday_evening"], "cannot read my_saved"),
        (["replay", "https://example.test/?seed=class"], "this link holds no run"),
        (["replay", "a", "b"], "see climb replay --help"),
        ([], "begin with a command: play, build"),
        (["--game", "deck", "play"], "begin with a command"),
        (["bnech"], 'did you mean "bench"'),
        (["solve", "--set", "slope=2", "--json", "--set", "design=a"], "choose from slope, cards\n"),
        (["play", "--daily", "--seed", "a"], "--daily has its own seed"),
        (["play", "--game", "dek"], 'did you mean "deck"'),
        (["play", "--set", "slope=9"], "slope must be from 0.6 to 2.0"),
        (["play", "--set", "slope"], "NAME=VALUE"),
        (["play", "--lang", "tlh"], "choose from en, zh"),
        (["play", "--seed", "x" * 65], "longer than 64"),
        (["play", "--rules", "absent.toml"], "cannot read absent.toml"),
    ],
)
def test_bad_input_exits_with_2_and_one_line(argv, message, capsys):
    assert main(argv) == 2
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    assert message in err
