"""Which runs are kept, what a link opens, and where help leaves its mark."""

from urllib.parse import parse_qsl, urlsplit

import pytest

from climb import api
from climb.cli.play import host_from_command_line
from climb.core.session import Session
from climb.core.timeline import Timeline
from climb.core.work import run_to_end
from climb.host.inputs import FileOpened, LinkOpened, Typed
from climb.lab.review.analysis import advise
from climb.registry import load_game, specs
from climb.saves.active import today
from climb.saves.challenge import dial_changes
from climb.saves.making import start_link
from climb.saves.profile import FINISHED_RUNS, LEFT_RUNS
from climb.shell.review.posed import PosedBoard
from tests.headless import Player
from tests.ui.visits import deck_lesson, open_link, play_out

SITE = "https://example.test/"
LESSON = f"{SITE}?game=climb&seed=class&slope=2.0&lock=1&rules=1"


def finish(table):
    while table.session.legal:
        table.act(table.session.legal[0])


def listed(player):
    runs = player.app.profile.saved_runs(player.table.game.id)
    return [name for name, run in runs.items() if run.status != "ready"]


def change_hash(player, link):
    parts = urlsplit(link)
    player.host.set_query(parse_qsl(parts.query, keep_blank_values=True), parts.fragment)
    player.frame(LinkOpened(parts.fragment, player.host.query))
    player.settle()
    return player


def challenge_of(session):
    return f"{SITE}#challenge={session.replay().to_code()}"


# Saved runs


@pytest.mark.parametrize("ending", ["finished", "left"])
def test_retries_never_push_the_original_out(ending):
    player = Player("game=climb&seed=a", reduced_motion=True)
    runs, original = player.app.runs, player.table.run.name
    end = finish if ending == "finished" else lambda table: (table.act("pick 0"), table.restart())
    end(runs.table)
    limit = FINISHED_RUNS if ending == "finished" else LEFT_RUNS
    for _ in range(limit + 2):
        runs.play_on(Session(load_game("climb"), "a"))
        end(runs.table)
    player.app.profile.tidy(runs.table.game)
    assert original in listed(player) and len(listed(player)) == limit + 1


def test_a_retry_without_a_move_gives_way_to_the_next():
    player = Player("game=climb&seed=a", reduced_motion=True)
    position = Session(load_game("climb"), "a")
    for action in ("pick 0", "next"):
        position.apply(action)
    for moves in (0, 0, 0, 1, 0):
        player.app.runs.play_on(position.branch(list(position.actions)))
        if moves:
            player.app.runs.table.act("pick 1")
    assert len(listed(player)) == 2


def test_a_designers_trial_leaves_nothing_behind():
    player = Player("game=climb&seed=mine", reduced_motion=True)
    player.click("pick 0")
    stored = dict(player.host.storage.items)
    for _ in range(2):
        player.app.runs.try_out(Session(load_game("climb"), "trial", {"design": {"rounds": 2}}))
        play_out(player)
    assert player.mirror["screen"] == "end" and player.host.storage.items == stored
    assert player.reloaded().mirror["seed"] == "mine"


@pytest.mark.parametrize(
    ("help_", "left_first"), [("coached", False), ("coached", True), ("autoplay", False)]
)
def test_help_after_a_win_keeps_the_win(help_, left_first):
    player = Player("game=merge", reduced_motion=True)
    session = Session(load_game("merge"), "a", {"growth": 4})
    while not session.game.outcome_if_left(session.state):
        session.apply(api.decide("heuristic", session))
    runs, score = player.app.runs, session.score
    runs.start(session)
    if left_first:
        name = runs.table.run.name
        runs.table.restart()
        runs.resume(name)
    runs.table.mark(help_)
    play_out(player)
    assert player.mirror["record"] == {"win": 1, "lose": 0} and player.says("before the help")
    assert player.table.record.scores(session.game, session.params).best == score < player.mirror["score"]
    player.frame()  # a view makes room for a notice in its second frame
    player.check_layout()


def test_the_climbs_top_bar_shows_a_designs_own_record():
    player = Player("game=climb&seed=a&slope=0.6", reduced_motion=True)
    finish(player.table)
    change_hash(player, start_link(load_game("climb"), {"design": {"rounds": 2}}))
    assert player.table.record.win == 1 and player.says("W 0")


# Links

ARRIVALS = {
    "hash change": change_hash,
    "same tab": lambda player, link: open_link(
        link, storage=player.host.storage, tab_storage=player.host.tab_storage
    ),
    "pasted": lambda player, link: player.frame(Typed(None, f"Ready? Play <{link}>.")) or player,
    "dropped": lambda player, link: (
        player.frame(FileOpened("a.url", f"[InternetShortcut]\r\nURL={link}\r\n".encode())) or player
    ),
}


def meaning(player):
    player.settle()
    keys = ("game", "rules", "seed", "params", "locked", "daily", "marks", "lang", "screen", "digest")
    return {key: player.mirror[key] for key in keys}


@pytest.mark.parametrize("arrival", ARRIVALS)
def test_the_large_decks_lesson_opens_in_the_tab_of_the_small_one(arrival):
    fresh, player = meaning(open_link(SITE + deck_lesson("padded"))), open_link(SITE + deck_lesson("lean"))
    player.table.act(player.mirror["legal"][0])
    player = ARRIVALS[arrival](player, SITE + deck_lesson("padded"))
    assert meaning(player) == fresh and fresh["locked"]
    assert meaning(player.reloaded(reduced_motion=True)) == fresh


@pytest.mark.parametrize(
    "link",
    [
        "?game=risk&scenario=workshop&seed=a%20b&lang=zh",
        "?game=merge&challenge=no_corners&seed=a",
        "?game=deck&daily",
    ],
)
def test_a_pasted_link_means_what_it_means_in_a_new_tab(link):
    player = ARRIVALS["pasted"](Player("game=deck&rules=1", reduced_motion=True), SITE + link)
    assert meaning(player) == meaning(open_link(SITE + link))


@pytest.mark.parametrize("name", ["pasted text", "link.txt"])
def test_a_link_from_the_desktop_opens_without_an_address(name):
    for link in (deck_lesson("lean"), challenge_of(api.new_run("risk", "a")).removeprefix(SITE)):
        player = Player(reduced_motion=True)
        player.frame(FileOpened(name, link.encode()))
        assert meaning(player) == meaning(open_link(link))


def test_a_lock_alone_starts_a_lesson_even_over_a_run_in_progress():
    player = Player("game=climb", reduced_motion=True)
    player.click("pick 0")
    assert player.reloaded("game=climb&lock").mirror["locked"]


def test_a_students_link_opens_over_the_class_view():
    teacher = change_hash(Player("class"), classmates_link().replace("#", "?class#"))
    assert [screen.name for screen in teacher.app.stack[1:]] == ["class", "replay"]


def test_pasted_text_without_a_link_does_nothing():
    player = Player("game=climb&seed=a", reduced_motion=True)
    before = meaning(player)
    player.frame(Typed(None, "Why? See https://example.test/?q=1#top"))
    assert meaning(player) == before and not player.app.notices.shown


def test_the_desktop_opens_a_link(monkeypatch, capsys):
    monkeypatch.setattr("climb.host.desktop.DesktopHost", lambda launch, *fonts: launch)
    link = urlsplit(SITE + deck_lesson("lean"))
    launch = host_from_command_line([link.geturl(), "--lang", "zh"])
    assert (launch.query, launch.fragment) == ([*parse_qsl(link.query), ("lang", "zh")], link.fragment)
    for arguments, cause in (([LESSON, "--seed", "b"], "own settings"), (["my.toml"], "--rules")):
        with pytest.raises(SystemExit):
            host_from_command_line(arguments)
        assert cause in capsys.readouterr().err


# Challenges


@pytest.mark.parametrize("game", specs())
def test_a_challenge_is_played_at_the_dials_of_its_first_move_and_locks_them(game):
    sent = api.new_run(game, "a")
    dial = sent.game.dials[0]
    sent.apply(f"set {dial.name} {dial.values[-1]}")
    start = sent.digest
    sent.apply(sent.legal[0])
    friend = open_link(challenge_of(sent)).reloaded()
    friend.table.set_dial(dial.name, dial.values[0])
    assert (friend.mirror["digest"], friend.mirror["actions"]) == (start, [])
    assert friend.mirror["params"][dial.name] == dial.values[-1]
    assert not [name for name in friend.ids if name.startswith(("dial:", "scenario:"))]


@pytest.mark.parametrize(("lang", "said"), [("en", "Slope 0.6 from move 2"), ("zh", "第 2 步起")])
def test_compare_shows_a_dial_that_was_moved_during_the_run(lang, said):
    sent = api.new_run("climb", "a")
    for action in ("set slope 2.0", "pick 0", "next", "set slope 1.0", "set slope 0.6"):
        sent.apply(action)
    api.play(sent, "greedy")
    assert list(dial_changes(sent.game, sent.replay())) == [(2, "slope", "0.6")]
    friend = open_link(challenge_of(sent).replace("#", f"?lang={lang}#"), size=(320, 568))
    play_out(friend)
    friend.click("compare")
    assert friend.says(said) and friend.says("2.0") and not friend.says("1.2")
    assert [run["lesson"] for run in friend.mirror["class"]["runs"]] == [1, 1]
    friend.check_layout()


def test_a_friend_who_has_played_the_daily_compares_their_first_try_at_once():
    friend = Player("game=climb&daily", reduced_motion=True)
    sent = api.play(friend.table.session.branch([]), "greedy")
    runs = friend.app.runs
    play_out(friend, "coach")
    first = friend.table.session
    for _ in range(FINISHED_RUNS + 1):
        runs.again()
        finish(runs.table)
    for _ in range(FINISHED_RUNS + 1):
        runs.restart({})
        finish(runs.table)
    friend = open_link(challenge_of(sent), storage=friend.host.storage)
    assert (friend.mirror["screen"], friend.mirror["digest"]) == ("compare", first.digest)
    assert [run["score"] for run in friend.mirror["class"]["runs"]] == [first.score, sent.score]


def test_a_daily_challenge_goes_on_with_the_try_in_progress_and_marks_one_that_is_not_the_first():
    friend = Player("game=climb&daily", reduced_motion=True)
    link = challenge_of(api.play(friend.table.session.branch([]), "greedy"))
    friend.click("pick 0")
    assert change_hash(friend, link).mirror["actions"] == ["pick 0", "next"]
    play_out(friend)
    friend.host.storage.remove("climb." + friend.table.run.name)
    mirror = open_link(link, storage=friend.host.storage).mirror
    assert (mirror["seed"], mirror["actions"], mirror["marks"]) == (today(), [], ["retried"])


# Help with a lesson


def classmates_link(seed="class"):
    return (
        f"{SITE}#replay={api.play(api.new_run('climb', seed, {'slope': 2.0}), 'greedy').replay().to_code()}"
    )


def handed_in_marks(pupil):
    play_out(pupil)
    assert pupil.mirror["locked"] and len(listed(pupil)) <= 2
    return pupil.mirror["marks"]


@pytest.mark.parametrize(
    ("steps", "marks"),
    [
        ([], []),
        (["review"], ["coached"]),
        (["takeover"], ["retried"]),
        (["takeover", "hint"], ["coached", "retried"]),
    ],
)
def test_help_with_a_shared_copy_marks_the_lesson_in_its_own_tab(steps, marks):
    pupil = open_link(LESSON)
    for step in ("pick 0", "menu", "share", "back"):
        pupil.click(step)
    other_tab = open_link(pupil.host.clipboard, storage=pupil.host.storage)
    for step in steps:
        other_tab.click(step)
    assert handed_in_marks(pupil) == marks


@pytest.mark.parametrize(("seed", "marks"), [("class", ["coached"]), ("other", [])])
@pytest.mark.parametrize("moves", [0, 1])
def test_a_classmates_review_marks_the_same_lesson(seed, marks, moves):
    pupil = open_link(LESSON)
    if moves:
        pupil.click("pick 0")
    change_hash(pupil, classmates_link(seed)).click("review")
    assert pupil.says("unfinished lesson") == bool(marks)
    assert handed_in_marks(open_link(LESSON, storage=pupil.host.storage)) == marks


def test_playing_a_lesson_without_its_lock_first_marks_it():
    pupil = open_link(LESSON.replace("&lock=1", ""))
    pupil.click("pick 0")
    assert open_link(LESSON, storage=pupil.host.storage).mirror["marks"] == ["retried"]


def test_a_classmates_challenge_does_not_unlock_the_lesson():
    pupil = open_link(LESSON)
    pupil.click("pick 0")
    change_hash(pupil, classmates_link().replace("#replay", "#challenge"))
    assert pupil.mirror["locked"] and "hint" not in pupil.ids


# Puzzles


def test_a_puzzle_has_no_scenario_switch():
    assert "scenario:workshop" in Player("game=risk").ids
    player, session = Player("game=risk", reduced_motion=True), api.new_run("risk", "a")
    timeline = Timeline(session.game, session.replay())
    list(timeline.build())
    player.app.open(PosedBoard(player.app, timeline, run_to_end(advise(session)).ratings))
    player.settle()
    assert not [name for name in player.ids if name.startswith("scenario")]
