"""No run or result is lost, as a player would try it."""

import json

import pytest

from climb import api
from climb.host.inputs import Changed, FileOpened
from climb.saves.storage import MemoryStorage
from tests.headless import Player
from tests.saves.storages import Fillable

EASY = "seed=a&slope=0.6"


def tab(query="", **options):
    return Player(query, reduced_motion=True, **options)


def play(player, moves=10_000, agent="greedy", until=lambda session: False):
    table = player.table
    while moves and table.session.legal and not until(table.session):
        moves -= 1
        table.act(api.decide(agent, table.session))
    player.settle()
    return player


def wins(storage):
    return tab(storage=storage).mirror["record"]["win"]


def saved_runs(player):
    player.click("menu")
    player.click("runs")
    return [target.label for target in player.app.ui.targets if (target.id or "").startswith("run:")]


@pytest.mark.parametrize("meddle", ["look", "new", "delete"])
def test_a_second_tab_neither_forks_nor_voids_the_live_run(meddle):
    first = play(tab(EASY), 4)
    second = tab(storage=first.host.storage)
    assert len(saved_runs(second)) == 1
    second.app.back_to_play()
    if meddle != "look":
        second.press("n")
    if meddle == "delete":
        saved_runs(second)
        second.click("delete:0")
        second.click("confirm")
    assert play(first).mirror["record"] == {"win": 1, "lose": 0}
    assert not first.says("Not counted") and wins(first.host.storage) == 1


def test_the_copy_that_finishes_second_says_why_it_neither_counts_nor_pays():
    first = play(tab("game=merge&seed=a"), 3)
    second = tab("game=merge&seed=a", storage=first.host.storage)
    shards = play(first, agent="random").mirror["progress"]["shards"]
    play(second)
    assert second.says("a copy finished first") and second.says("pays only once")
    assert second.mirror["progress"]["shards"] == shards


@pytest.mark.parametrize("query", ["seed=a", "daily"])
def test_new_keeps_the_run_and_can_be_undone(query):
    player = play(tab(query), 4)
    before = player.mirror
    player.press("n")
    assert player.mirror["actions"] == []
    player.check_layout()
    player.click("undo")
    assert [player.mirror[key] for key in ("digest", "daily")] == [before["digest"], before["daily"]]


def test_a_finished_run_can_still_be_reviewed_after_play_again():
    player = play(tab(EASY))
    digest = player.mirror["digest"]
    player.click("again")
    assert "Victory" in saved_runs(player)[0]
    player.click("run:0")
    assert (player.mirror["digest"], player.mirror["record"]["win"]) == (digest, 1)
    assert "review" in player.ids


def test_a_merge_run_that_is_left_after_its_win_is_recorded():
    player = play(tab("game=merge&seed=b"), agent="beam", until=lambda session: session.data["round"] == 2)
    score = player.mirror["score"]
    assert player.mirror["state"] == "playing"
    player.table.restart()
    record = player.table.record
    assert (record.win, record.lose, record.best) == (1, 0, score)


def test_a_win_on_a_full_storage_is_added_to_what_other_tabs_won_meanwhile():
    storage = Fillable()
    play(tab(EASY, storage=storage))
    storage.full = True
    player = play(tab("seed=b&slope=0.6", storage=storage))
    assert player.says("Not saved yet")
    storage.full = False
    for seed in "cd":
        play(tab(f"seed={seed}&slope=0.6", storage=storage))
    player.click("again")
    assert wins(storage) == 4


def test_a_kill_between_the_last_save_and_the_record_loses_nothing():
    storage = Fillable()
    storage.full = "climb.record"
    play(tab(EASY, storage=storage))
    storage.full = False
    assert [wins(storage), wins(storage)] == [1, 1]


def test_a_designers_run_keeps_a_best_score_of_its_own():
    storage = MemoryStorage()
    standard = play(tab(EASY, storage=storage)).mirror["score"]
    design = {"climb": {"design": {"rounds": 1, "score": {"victory": 9999}}}}
    designed = play(tab(EASY, storage=storage, documents=design))
    table = designed.table
    assert table.record.scores(table.game, table.session.params).best == designed.mirror["score"] > 9999
    assert table.record.best == standard


def test_a_links_language_is_remembered():
    assert tab("lang=zh").reloaded("").mirror["lang"] == "zh"


def test_an_import_applies_its_language_shows_its_run_and_forks_nothing():
    home = play(tab("game=deck&seed=a&lang=zh"), 3)
    home.click("menu")
    home.click("export")
    (file,) = home.host.files.values()
    away = tab()
    for player in (away, away, home):
        player.frame(FileOpened("profile.json", file.encode()))
        player.settle()
        assert player.app.controls.find("confirm").label in ("Import", "导入")
        player.click("confirm")
        assert (player.mirror["lang"], player.mirror["digest"]) == ("zh", home.mirror["digest"])
        assert len(saved_runs(player)) == 1
        player.app.back_to_play()
    assert json.loads(file)["format"] == 3


def test_saved_runs_lists_every_games_runs_with_their_place_and_real_moves():
    player = play(tab("seed=a"), 4)
    other = play(tab("game=deck&seed=a", storage=player.host.storage), 1)
    other.frame(Changed())
    deck, climb = saved_runs(other)
    assert "Floor 1, 1 move" in deck and "Round 3, 2 moves" in climb
