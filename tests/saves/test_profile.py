import json
from itertools import count

import pytest

from climb.core.errors import Refusal
from climb.core.options import Flag
from climb.core.session import Session
from climb.registry import game_module, load_game, specs
from climb.saves.profile import Profile
from climb.saves.storage import MemoryStorage, StorageError
from climb.saves.store import SaveStore
from climb.saves.transfer import collect, install, read_transfer

CLIMB = load_game("climb")
TICKS = count(1)


class Faulty(MemoryStorage):
    full = blocked = False

    def read(self, key):
        if self.blocked:
            raise StorageError
        return super().read(key)

    def write(self, key, text):
        if self.full:
            raise StorageError
        super().write(key, text)


def open_tab(storage):
    warnings = []
    profile = Profile(
        SaveStore(storage, warnings.append), load_game, lambda: next(TICKS), lambda: str(next(TICKS))
    )
    profile.warnings = warnings
    return profile


def play(profile, run, moves=100):
    while run.session.legal and moves:
        run.session.apply(run.session.legal[0])
        profile.save(run)
        moves -= 1
    return run


def start(profile, seed="a", slope=0.6, **options):
    return profile.new_run(Session(CLIMB, seed, {"slope": slope}), **options)


def test_a_run_counts_once_even_from_two_tabs():
    storage = MemoryStorage()
    first, second = open_tab(storage), open_tab(storage)
    run = play(first, start(first), 3)
    twin = second.resume(run.name)
    first.settle(play(first, run))
    second.settle(play(second, twin))
    first.settle(run)
    assert first.record(CLIMB).win == 1


def test_two_tabs_keep_both_records_and_both_lines_of_one_run():
    storage = MemoryStorage()
    first, second = open_tab(storage), open_tab(storage)
    run = play(first, start(first), 2)
    twin = second.resume(run.name)
    for profile, line, action in ((first, run, "pick 0"), (second, twin, "pick 1")):
        line.session.apply(action)
        profile.save(line)
    assert {saved.replay.actions[-1] for saved in first.saved_runs("climb").values()} == {"pick 0", "pick 1"}
    first.settle(play(first, start(first, "b")))
    second.settle(play(second, start(second, "a", slope=2.0)))
    assert first.record(CLIMB)[:2] == (1, 1)


def test_a_marked_run_is_counted_apart():
    profile = open_tab(MemoryStorage())
    run = start(profile, daily=True)
    run.marks.add("coached")
    record = profile.settle(play(profile, run))
    assert (record.win, record.assisted, record.best, record.daily) == (0, 1, None, {})


def test_the_first_daily_attempt_is_the_one_that_counts():
    profile = open_tab(MemoryStorage())
    results = [
        profile.settle(play(profile, start(profile, "a", slope, daily=True))) for slope in (2.0, 0.6, 2.0)
    ]
    assert [record.daily["a"].won for record in results] == [False, False, False]


@pytest.mark.parametrize(
    "garbage", ["", "{", "[]", "null", '{"format": 1, "win": -1}', '{"format": 1, "daily": 3}']
)
def test_damage_is_set_aside_whole(garbage):
    storage = MemoryStorage()
    storage.write("climb.record.climb", garbage)
    profile = open_tab(storage)
    assert profile.settle(play(profile, start(profile))).win == 1
    [warning] = profile.warnings
    assert storage.read(warning.values["key"]) == garbage


def test_damage_that_cannot_be_moved_is_not_overwritten():
    storage = Faulty()
    storage.write("climb.settings", "{")
    storage.full = True
    profile = open_tab(storage)
    profile.settings()
    storage.full = False
    assert profile.update_settings(lambda settings: settings._replace(muted=True)).muted
    assert storage.read("climb.settings") == "{"


def test_a_newer_save_is_left_untouched_while_play_goes_on():
    storage = MemoryStorage()
    storage.write("climb.record.climb", '{"format": 4, "triumphs": 9}')
    profile = open_tab(storage)
    profile.settle(play(profile, start(profile)))
    assert profile.record(CLIMB).win == 1
    assert storage.read("climb.record.climb") == '{"format": 4, "triumphs": 9}'
    assert [warning.key for warning in profile.warnings] == ["error.save_newer"]


def test_a_run_on_old_rules_keeps_what_later_rules_put_in_the_record(monkeypatch):
    later = object.__new__(type(CLIMB))
    vars(later).update(vars(CLIMB))
    later.rules, later.options = 2, (*CLIMB.options, Flag("fog"))
    monkeypatch.setitem(game_module("climb", "game").VERSIONS, 2, later)
    profile = open_tab(MemoryStorage())
    profile.update_record(later, lambda record: record._replace(win=9, params={"fog": True}))
    record = profile.settle(play(profile, start(profile)))
    assert (record.win, record.params, profile.warnings) == (10, {"fog": True}, [])


def test_a_full_storage_warns_once_and_catches_up_when_there_is_room():
    storage = Faulty()
    profile = open_tab(storage)
    run = play(profile, start(profile), 2)
    storage.full = True
    play(profile, run, 4)
    storage.full = False
    play(profile, run, 1)
    assert [warning.key for warning in profile.warnings] == ["error.save_failed"]
    assert [len(saved.replay.actions) for saved in open_tab(storage).saved_runs("climb").values()] == [7]


def test_what_could_not_be_read_is_not_replaced_by_defaults():
    storage = Faulty()
    first = open_tab(storage)
    first.settle(play(first, start(first)))
    stored = storage.read("climb.record.climb")
    storage.blocked = True
    second = open_tab(storage)
    second.settle(play(second, start(second, slope=2.0)))
    assert storage.items["climb.record.climb"] == stored


def test_a_profile_moves_whole_and_importing_twice_adds_nothing():
    source, target = open_tab(MemoryStorage()), open_tab(MemoryStorage())
    source.settle(play(source, start(source)))
    play(source, start(source, "b"), 3)
    own = play(target, start(target, "own"), 1)
    games = [load_game(game) for game in specs()]
    file = collect(source, games).to_file().replace("\n", "\r\n").encode("utf-16")
    for _ in range(2):
        install(target, read_transfer(file, specs(), load_game), games)
    assert target.record(CLIMB) == source.record(CLIMB)
    assert sorted(saved.replay.seed for saved in target.saved_runs("climb").values()) == [
        "a",
        "b",
        own.session.seed,
    ]


def test_a_run_that_no_longer_replays_does_not_spoil_an_export():
    storage = MemoryStorage()
    profile = open_tab(storage)
    play(profile, start(profile, "sound"), 1)
    key = "climb." + play(profile, start(profile, "broken"), 1).name
    storage.items[key] = storage.items[key].replace("pick 0", "pick 7")
    transfer = read_transfer(collect(profile, [CLIMB]).to_file(), specs(), load_game)
    assert [run.replay.seed for run in transfer.runs] == ["sound"]
    assert [warning.key for warning in profile.warnings] == ["error.save_damaged"]


def test_a_profile_with_an_impossible_run_is_refused():
    source = open_tab(MemoryStorage())
    play(source, start(source), 1)
    document = collect(source, [CLIMB]).to_json()
    document["runs"][0]["replay"]["actions"] = ["pick 7"]
    with pytest.raises(Refusal, match=r'runs\[0\]: action 1: "pick 7"'):
        read_transfer(json.dumps(document), specs(), load_game)
