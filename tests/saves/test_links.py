"""Links and files as chat, mail and Markdown deliver them."""

import html
import quopri
import textwrap
from urllib.parse import quote, urlsplit

import pytest

from climb import api
from climb.cli import main
from climb.core.documents import parse_toml, whole
from climb.core.errors import Refusal
from climb.core.replay import Replay
from tests.headless import Player

RUN = api.play(api.new_run("climb", "mail", {"slope": 1.3}), "greedy").replay()
LINK = f"https://example.test/lab/?lang=en#replay={RUN.to_code()}"

DELIVERIES = {
    "wrapped": lambda link: "\r\n".join(textwrap.wrap(link, 60, break_on_hyphens=False)),
    "wrapped and escaped": lambda link: "%20".join(link[at : at + 72] for at in range(0, len(link), 72)),
    "quoted in a reply": lambda link: "".join(
        f"> > {link[at : at + 60]}\n" for at in range(0, len(link), 60)
    ),
    "in a sentence": lambda link: f"Look ({link}). Beat that!",
    "in Chinese": lambda link: f"我的：{link}。试试",
    "angle brackets": lambda link: f"<{link}>",
    "Markdown": lambda link: f"[{link[:60]}…]({link})",
    "Markdown's escapes": lambda link: link.replace("_", "\\_").replace("-", "\\-"),
    "bold": lambda link: f"**{link}**",
    "HTML": lambda link: f'<a href="{html.escape(link)}">my run</a>',
    "a mail's source": lambda link: quopri.encodestring(link.encode()).decode(),
    "a mail filter": lambda link: f"https://filter.test/?url={quote(link, safe='')}&data=05",
    "break points": lambda link: "\u200b".join(link[at : at + 20] for at in range(0, len(link), 20)),
}


@pytest.mark.parametrize("delivery", DELIVERIES)
def test_a_delivered_link_gives_its_run_on_the_command_line(delivery, capsys):
    assert main(["replay", DELIVERIES[delivery](LINK)]) == 0
    assert RUN.digest in capsys.readouterr().out


@pytest.mark.parametrize("tail", ["%20{}", "%0D%0A%3E%20{}", "{}).", "{}%E3%80%82", "{}**"])
def test_a_delivered_link_opens_in_the_page(tail):
    fragment = urlsplit(LINK).fragment
    player = Player(fragment=fragment[:50] + tail.format(fragment[50:]))
    assert (player.mirror["screen"], player.mirror["digest"]) == ("replay", RUN.digest)


def test_a_link_that_was_cut_short_says_so():
    player = Player(fragment=urlsplit(LINK).fragment[:-30])
    assert player.mirror["screen"] == "play" and player.says("cut")


def test_no_code_ends_in_a_character_that_autolinkers_drop():
    replays = [Replay("climb", f"s{number}", {}, ("pick 0",)) for number in range(2000)]
    assert all(replay.to_code()[-1].isalnum() for replay in replays)


def test_an_old_code_opens_even_without_its_last_character():
    code = (
        "eNodjUEKgzAURK9SZh2kMWJbr1JcfJOvhCYmJCkUxLv76XLe4zEH1lQiNUxaYaPImGCDjwsUyjdw_YvK7ERUPRrhmQ"
        "pFEQdqSFkK3fUKlooTaE4Fss2nXcYb2dvP7S7Rzr-GWcH5javcYR2McfplH70eaFyeOC_CYin_"
    )
    assert Replay.from_code(code) == Replay.from_code(code[:-1]) and Replay.from_code(code).seed == "s163"


@pytest.mark.parametrize(
    "query",
    [
        "game=deck&amp;slope=1.4&amp;seed=class&amp;rules=1",
        "game%3Ddeck%26slope%3D1.4%26seed%3Dclass",
        "seed=class&game=deck&slope=1.4).",
        "seed=class&slope=1.4&game=deck%E3%80%82",
    ],
)
def test_a_decorated_query_gives_the_intended_run(query):
    mirror = Player(query).mirror
    assert (mirror["game"], mirror["seed"], mirror["params"]["slope"]) == ("deck", "class", 1.4)


def test_a_seed_that_may_have_gained_punctuation_is_pointed_out():
    assert Player("game=climb&seed=class).").says("got into the link")


def test_a_link_means_the_default_for_what_it_leaves_out():
    steep = Player("game=deck&profile=classic&slope=2.0&seed=class")
    steep.table.act(steep.mirror["legal"][0])
    assert steep.reloaded("game=deck&profile=classic&seed=class").mirror["params"]["slope"] == 1.2


@pytest.mark.parametrize(
    ("query", "rules"), [("game=deck&seed=a", 1), ("game=deck&rules=1", 1), ("game=deck", None)]
)
def test_a_link_with_a_seed_keeps_version_1_and_others_get_the_newest(query, rules):
    assert Player(query).mirror["rules"] == api.load_game("deck", rules).rules


def test_a_no_break_space_reads_as_a_space():
    assert parse_toml("rounds\xa0=\xa08") == {"rounds": 8}


def test_a_number_that_may_mean_a_thousand_is_refused():
    with pytest.raises(Refusal, match="1000"):
        whole(parse_toml("victory = 1.000")["victory"], "score.victory")


@pytest.mark.parametrize("text", ['"#"' + ".a" * 30_000 + " = 1", "rounds = 0x" + "f" * 5000])
def test_a_monstrous_rules_file_is_refused_at_once(text, tmp_path, capsys):
    (tmp_path / "rules.toml").write_text(text)
    assert main(["run", "--rules", str(tmp_path / "rules.toml")]) == 2
    assert "line 1" in capsys.readouterr().err.lower()
