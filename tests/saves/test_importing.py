"""An import merges: in any order, any number of times, and from any format."""

import json
from itertools import permutations
from pathlib import Path

import pytest

from climb import api
from climb.core.errors import Refusal
from climb.core.session import Session
from climb.games.merge.rules.progress import purchase, unlock_price
from climb.registry import load_game, specs
from climb.saves.classes import ClassStore
from climb.saves.drafts import Drafts
from climb.saves.merging import merged
from climb.saves.records import Record
from climb.saves.storage import MemoryStorage
from climb.saves.streaks import streaks
from climb.saves.transfer import collect, install, read_transfer
from tests.saves.storages import DEVICES, FIXTURES, REGULAR, Fillable, stored_in
from tests.saves.test_profile import CLIMB, open_tab, play, start

GAMES = [load_game(game) for game in specs()]
MERGE = load_game("merge")


def device():
    return open_tab(MemoryStorage())


def export(profile):
    return collect(profile, GAMES).to_file()


def take(profile, *files):
    for file in files:
        content = file.read_bytes() if isinstance(file, Path) else file
        install(profile, read_transfer(content, specs(), load_game), GAMES)
    return profile


def win(profile, seed, **options):
    return profile.settle(play(profile, start(profile, seed, **options)))


def holdings(profile):
    """All but the choices of settings, where each device keeps its own."""
    records = [profile.record(game) for game in GAMES]
    return (
        [(*record[:7], record.history, record.receipts, record.overdrawn) for record in records],
        [
            {key: sorted(v) if isinstance(v, list) else v for key, v in each.progress.items()}
            for each in records
        ],
        sorted(run.replay.to_code() for run in collect(profile, GAMES).runs),
        Drafts(profile).all(),
        ClassStore(profile).load(),
    )


def test_two_wins_here_and_two_in_the_file_make_four_however_often_they_travel():
    here, there = device(), device()
    for profile, dates in ((here, ("2026-03-01", "2026-03-03")), (there, ("2026-03-02", "2026-03-04"))):
        for date in dates:
            win(profile, date, daily=True)
    here.update_settings(lambda settings: settings._replace(lang="zh"))
    there.update_settings(lambda settings: settings._replace(lang="en", theme="dark"))
    best, old = max(each.record(CLIMB).best for each in (here, there)), export(here)
    take(here, export(there), export(there), old)
    take(here, export(take(there, export(here))))
    record = here.record(CLIMB)
    assert (record.win, record.best, len(record.recent)) == (4, best, 4)
    assert streaks(record.daily, "2026-03-04") == (4, 4)
    assert (here.settings().lang, here.settings().theme, there.settings().lang) == ("zh", "dark", "en")
    assert holdings(here) == holdings(there) and len(here.saved_runs("climb")) == 4


def test_a_daily_played_on_two_devices_keeps_both_runs_and_shows_the_first():
    first, second = device(), device()
    win(first, "a", slope=2.0, daily=True)
    win(second, "a", daily=True)
    for profile, file in ((first, export(second)), (second, export(first))):
        record = take(profile, file).record(CLIMB)
        assert (record.win, record.lose, record.daily["a"].won) == (1, 1, False)


def test_a_run_finished_on_two_devices_counts_once_and_keeps_both_endings():
    first = device()
    run = play(first, start(first), 2)
    second = take(device(), export(first))
    twin = second.resume(*second.saved_runs("climb"))
    twin.session.apply("pick 1")
    first.settle(play(first, run))
    second.settle(play(second, twin))
    take(first, export(take(second, export(first))))
    assert first.record(CLIMB).recent == (run.session.outcome,) and first.record(CLIMB).played == 1
    assert holdings(first) == holdings(second) and len(first.saved_runs("climb")) == 2


def test_an_import_pushes_no_finished_run_out():
    here, there = device(), device()
    for number in range(10):
        win(here, f"a{number}")
        win(there, f"b{number}")
    take(here, export(there)).tidy(CLIMB)
    assert len(here.saved_runs("climb")) == 20
    win(here, "c")
    here.tidy(CLIMB)
    assert len(here.saved_runs("climb")) == 20


def buy(profile, item):
    profile.update_record(
        MERGE, lambda record: record._replace(progress=purchase(MERGE.ruleset, record.progress, item))
    )


def finish(profile, run):
    while run.session.legal:
        run.session.apply(api.decide("random", run.session))
    profile.save(run)
    return profile.settle(run)


def test_what_two_devices_both_buy_is_paid_once():
    here, there = (take(device(), DEVICES / "laptop" / "earlier.json") for _ in range(2))
    before = here.record(MERGE).progress
    for profile in (here, there):
        buy(profile, "ascension")
    after = take(here, export(there), DEVICES / "laptop" / "earlier.json").record(MERGE).progress
    assert (after["ascension"], after["shards"]) == (
        1,
        215 - unlock_price(MERGE.ruleset, before, "ascension"),
    )


def test_shards_spent_twice_keep_both_purchases_and_are_paid_off():
    here, there = (take(device(), DEVICES / "laptop" / "earlier.json") for _ in range(2))
    progress = here.record(MERGE).progress
    prices = {item: unlock_price(MERGE.ruleset, progress, item) for item in MERGE.ruleset.catalysts}
    items, spent = [item for item, price in prices.items() if price], {}
    for profile in (here, there):
        while prices[items[-1]] <= profile.record(MERGE).progress["shards"]:
            buy(profile, item := items.pop())
            spent[item] = prices[item]
    record = take(here, export(there)).record(MERGE)
    assert {*spent} <= {*record.progress["unlocked"]}
    assert (record.progress["shards"], record.overdrawn) == (0, {"shards": sum(spent.values()) - 215})
    later = finish(here, here.new_run(Session(MERGE, "a", {})))
    assert later.overdrawn.get("shards", 0) < record.overdrawn["shards"]
    assert take(here, export(here), export(there)).record(MERGE) == later


def test_release_2s_files_add_up_in_every_order():
    """The tablet went on from the laptop's earlier file. The phone has nothing in common with either."""
    files = [DEVICES / name / "profile.json" for name in ("laptop", "tablet", "phone")]
    orders = [take(device(), *order, DEVICES / "laptop" / "earlier.json") for order in permutations(files)]
    assert all(holdings(each) == holdings(orders[0]) for each in orders[1:])
    climb, merge = orders[0].record(CLIMB), orders[0].record(MERGE)
    assert (climb.win, climb.lose, climb.assisted, climb.best) == (4 + 1 + 3, 1 + 0 + 1, 1, 424)
    assert (len(climb.recent), climb.played, streaks(climb.daily, "2026-12-29")) == (10, 12, (4, 4))
    assert (merge.lose, merge.progress["shards"]) == (2 + 1, 446 + 21)
    assert {6, 10} <= {draft.design.get("rounds") for draft in Drafts(orders[0]).all()}


@pytest.mark.parametrize("folder", [*sorted(FIXTURES.glob("format-*")), DEVICES / "laptop", REGULAR])
def test_a_devices_own_export_changes_nothing_even_after_more_play(folder):
    profile = open_tab(stored_in(folder / "saves"))
    before = holdings(profile)
    assert holdings(take(profile, folder / "profile.json")) == before
    win(profile, "later")
    for name, saved in profile.saved_runs("merge").items():
        if saved.status == "playing":
            finish(profile, profile.resume(name))
    before = holdings(profile)
    assert holdings(take(profile, folder / "profile.json", export(profile))) == before


def test_the_results_that_release_2s_import_replaced_come_back_from_its_backup():
    storage = stored_in(DEVICES / "tablet" / "saves", Fillable())
    assert json.loads(storage.read("climb.record.climb"))["win"] == 3
    storage.full = True
    export(open_tab(storage))
    assert storage.read("climb.backup")
    storage.full = False
    open_tab(storage).catch_up(CLIMB)
    assert open_tab(storage).record(CLIMB).win == 4
    assert take(open_tab(storage), DEVICES / "tablet" / "profile.json").record(CLIMB).win == 4
    assert storage.read("climb.backup") is None


def old_record(origins, daily=()):
    """As format 2 keeps a run of wins: only the last 200 origins, and here no results."""
    days = {date: {"won": True, "score": 300, "stage": 12} for date in daily}
    document = {"win": len(origins), "settled": [str(origin) for origin in origins][-200:], "daily": days}
    return Record.from_json(CLIMB, document)


@pytest.mark.parametrize(
    ("mine", "theirs", "wins"),
    [
        (old_record(range(250)), old_record(range(100)), 250),
        (old_record(range(500), ["2026-01-01", "2026-05-01"]), old_record(range(100), ["2026-01-01"]), 500),
        (old_record(range(500), ["2026-01-01"]), old_record(range(900, 950), ["2026-02-02"]), 550),
        (old_record(range(100)), old_record([*range(40), *range(900, 950)]), 150),
    ],
)
def test_old_records_longer_than_their_memory(mine, theirs, wins):
    assert merged(CLIMB, mine, theirs).win == merged(CLIMB, theirs, mine).win == wins


@pytest.mark.parametrize("damage", [{"history": ";x|1"}, {"inherited": ["{"]}, {"inherited": ["[]"]}])
def test_a_file_with_a_damaged_history_is_refused(damage):
    document = json.loads(export(device()))
    document["records"]["climb"] |= damage
    with pytest.raises(Refusal, match=r"records\.climb"):
        take(device(), json.dumps(document))
