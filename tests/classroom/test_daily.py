"""The daily run, its streak, challenges and the puzzle."""

import datetime
import time

import pytest

from climb.core.days import DAY, day_number
from climb.host.inputs import FileOpened
from climb.registry import load_game
from climb.saves.active import today
from climb.saves.streaks import streaks
from tests.headless import Player
from tests.ui.visits import open_link, play_out


def test_days_are_counted_as_the_calendar_counts_them():
    for number in range(0, 50_000, 37):
        assert day_number(str(datetime.date(1970, 1, 1) + datetime.timedelta(number))) == number


@pytest.mark.parametrize("zone", ["Pacific/Kiritimati", "America/Los_Angeles"])
def test_a_streak_across_midnight_two_tabs_and_an_import(zone, monkeypatch):
    now, gmtime = [day_number("2027-02-28") * DAY + DAY - 60], time.gmtime
    monkeypatch.setenv("TZ", zone)
    monkeypatch.setattr(time, "gmtime", lambda seconds=None: gmtime(now[0] if seconds is None else seconds))
    first = Player("game=climb&daily", reduced_motion=True)
    now[0] += 120
    second = Player("game=climb&daily", reduced_motion=True, storage=first.host.storage)
    for tab in (second, first):
        play_out(tab)
    for step in ("menu", "export"):
        first.click(step)
    other = Player()
    other.frame(FileOpened("profile.json", first.host.files["climb-lab-profile.json"].encode()))
    other.settle()
    other.click("confirm")
    assert sorted(other.table.record.daily) == ["2027-02-28", "2027-03-01"]
    for streak in (2, 2, 0):
        assert streaks(other.table.record.daily, today()) == (streak, 2)
        now[0] += DAY


def test_the_first_attempt_counts_and_its_share_challenges_a_friend():
    player = Player("game=climb&daily", reduced_motion=True)
    play_out(player)
    first = player.table.record.daily[today()]
    player.click("share")
    title, squares, accuracy, link = player.host.clipboard.split("\n")
    assert (title, accuracy) == (f"Three-Card Climb {today()}", f"Accuracy {first.accuracy}")
    assert squares and set(squares) <= set("🟩🟨🟧🟥") and player.says("next daily in")
    player.click("again")
    play_out(player, "coach")
    assert player.table.record.daily[today()] == first
    for step in ("menu", "stats"):
        player.click(step)
    player.check_layout()

    friend = open_link(link)
    assert (friend.mirror["actions"], friend.mirror["seed"], friend.mirror["daily"]) == ([], today(), True)
    play_out(friend, "coach")
    friend.click("compare")
    assert [(run["name"], run["accuracy"]) for run in friend.mirror["class"]["runs"]] == [
        ("You", 100),
        ("Your friend", first.accuracy),
    ]
    friend.check_layout()


def test_bank_or_busts_daily_alternates():
    days = [load_game("risk").daily_params_on(f"2027-01-0{day}")["scenario"] for day in (1, 2, 3)]
    assert days[0] == days[2] != days[1]


def test_the_puzzle_hides_its_answer_and_the_gallery_leads_to_every_game():
    player = Player(size=(480, 720))
    for step in ("menu", "puzzle"):
        player.click(step)
    assert (player.mirror["screen"], player.mirror["advice"]) == ("puzzle", None)
    for step in ("back", "back", "gallery"):
        player.click(step)
    player.check_layout()
    player.click("daily:risk")
    assert (player.mirror["game"], player.mirror["daily"]) == ("risk", True)
