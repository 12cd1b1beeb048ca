"""Designs as word processors and input methods type them."""

from pathlib import Path

import pytest

from climb.core.documents import is_toml, parse_toml
from climb.core.errors import Refusal

CURLY = (Path(__file__).parent / "curly_quotes.toml").read_bytes()


def test_curly_quotes_read_as_straight_ones():
    assert parse_toml(CURLY) == parse_toml(CURLY.decode().replace("“", '"').replace("”", '"'))
    assert parse_toml(CURLY)["cards"]["hail"]["name"] == "Hail"


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("a = ‘Bob’s axe’", "Bob’s axe"),
        ("a = “The “Big” One”  # “so”", "The “Big” One"),
        ('a = "Hail”', "Hail"),
        ("a = „Hagel“", "Hagel"),
        ("a ＝ 「冰，雹！」 ＃ 注释", "冰，雹！"),
        ('a = "“冰，雹” ３–４"', "“冰，雹” ３–４"),
        ("a = '＃１ “x”'", "＃１ “x”"),
        ("a = 【｛ b ＝ “x”， c ＝ –２ ｝、｛ d = ‘y’ ｝】", [{"b": "x", "c": -2}, {"d": "y"}]),
        ("a = −3", -3),
    ],
)
def test_punctuation_is_made_plain_but_never_inside_a_name(text, value):
    assert parse_toml(text) == {"a": value}


@pytest.mark.parametrize("line", ["a = 2²", "a = 3，6", "a： 3", "a = “open"])
def test_what_cannot_be_read_is_quoted(line):
    with pytest.raises(Refusal) as refusal:
        parse_toml(f"b = 1\n{line}\n")
    assert "line 2" in str(refusal.value) and line in str(refusal.value)


def test_a_broken_design_is_told_from_a_replay():
    designs = [b"rounds = ", b"rounds=3,6", b"[cards.x]\nname: 3", "a ＝ ²".encode()]
    assert all(is_toml("notes.txt", content) for content in designs) and is_toml("MY.TOML", b"")
    others = [b'{"game": "climb",', b"https://example.test/?game=deck&\nrules=2", b"replay=abc", b"\xff"]
    assert not any(is_toml("notes.txt", content) for content in others)
