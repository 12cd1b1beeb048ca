"""The groups of a paired lesson, a projected decision and a challenge's comparison."""

import json

import pytest

from climb import api
from climb.cli import main
from climb.host.inputs import FileOpened
from climb.locales import LANGUAGES
from tests.classroom.chat import link
from tests.headless import Player
from tests.ui.visits import open_link, play_out

SIZES = [(320, 568), (1440, 800)]


def paired_chat():
    """Eight random players at each of two slopes."""
    links, wins = [], []
    for name, slope in (("A gentle slope", 0.6), ("A steep slope", 2.0)):
        runs = [api.new_run("climb", "class", {"slope": slope}) for _ in range(8)]
        for number, run in enumerate(runs):
            luck = api.Chance(number).stream("picks")
            while run.legal:
                run.apply(luck.choice(run.legal))
            links.append(link(run.replay()._replace(name=f"Student {len(links)}", lesson=name)))
        wins.append(sum(run.outcome.won for run in runs))
    return "\n".join(links), wins


def class_view(**options):
    player = Player(reduced_motion=True, **options)
    player.frame(FileOpened("chat.txt", paired_chat()[0].encode()))
    player.settle()
    return player


def test_the_report_sets_the_groups_side_by_side(capsys, tmp_path):
    text, wins = paired_chat()
    (tmp_path / "chat.txt").write_text(text, encoding="utf-8")
    assert main(["class", str(tmp_path / "chat.txt"), "--json", "--out", str(tmp_path / "out")]) == 0
    groups = json.loads(capsys.readouterr().out)["lessons"]
    assert [(each["name"], each["runs"], each["won"]) for each in groups] == [
        ("A gentle slope", 8, wins[0]),
        ("A steep slope", 8, wins[1]),
    ]
    assert [each["settings"][0][-3:] for each in groups] == ["0.6", "2.0"]
    assert all(e["win_rate"]["low"] <= e["won"] / 8 <= e["win_rate"]["high"] for e in groups)
    report = next((tmp_path / "out").glob("*.html")).read_text(encoding="utf-8")
    assert all(words in report for words in ("A gentle slope", "A steep slope", f"{wins[1]} of 8"))


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("language", LANGUAGES)
def test_the_class_view_compares_the_groups_and_projects_a_decision(size, language):
    player, wins = class_view(query=f"class&lang={language}", size=size), paired_chat()[1]
    assert all(player.says(words) for words in ("A gentle slope", "A steep slope", f"{wins[1] / 8:.0%}"))
    player.check_layout()
    player.click("class:lesson:2")
    player.click("hardest:0")
    assert player.mirror["screen"] == "puzzle" and player.mirror["advice"] is None
    assert player.app.ui.is_wide == (size[0] > 1000)
    player.check_layout()
    player.click("reveal")
    assert player.mirror["advice"] is not None
    player.check_layout()


@pytest.mark.parametrize("size", SIZES)
def test_compare_names_both_players_and_stays_on_the_end_screen(size):
    sent = api.play(api.new_run("climb", "duel", {"slope": 2.0}), "greedy")
    player = open_link(f"#challenge={sent.replay()._replace(name='Ana').to_code()}", size=size)
    play_out(player)
    for _ in range(2):
        player.click("compare")
        assert all(
            player.says(words) for words in ("Ana", "You", str(sent.score), str(player.table.session.score))
        )
        assert player.says(f"Round {sent.data['round']}")
        player.check_layout()
        player.click("back")
        assert player.mirror["screen"] == "end"
