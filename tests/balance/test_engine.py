"""The balance experiments, on a game whose answers are known and on ours."""

import json
import tomllib
from pathlib import Path

import pytest

from climb import api
from climb.cli import main
from climb.core.chance import Chance
from climb.core.design import Item
from climb.core.work import run_to_end
from climb.lab.balance import runner, series
from climb.lab.balance.series import frozen, trials_of
from climb.lab.balance.tuning import Tuner
from climb.lab.balance.verdicts import FAIR, LOOKS, STRONG, UNCLEAR, WEAK, Measure, interval, verdict_of
from climb.lab.balance.wording import Wording
from climb.locales import LANGUAGES, Catalogue
from climb.registry import load_game
from tests.analysis.cluster import loopback_cluster
from tests.balance.toy import Darts
from tests.benchmarks.balance import has_verdicts, judged

PLANTS = Path(__file__).with_name("three_plants.toml")


@pytest.fixture
def no_verdicts(monkeypatch):
    """They come first, and take longest."""
    monkeypatch.setattr("climb.lab.balance.engine.Balance._judge", lambda *_: iter(()))


def balance(design, game=None, **options):
    found = api.balance(game or Darts(), {"design": design}, quiet=True, **options)
    return found, {change["key"]: change for change in found["changes"]}


def charm(bonus, name="Mine"):
    return {"name": name, "bonus": bonus}


def test_a_buff_and_a_nerf_do_not_cancel():
    found, changes = balance({"goal": 90, "aim": 30})
    assert found["win_rate"]["design"] == found["win_rate"]["standard"]
    assert (changes["aim"]["verdict"], changes["goal"]["verdict"]) == (STRONG, WEAK)
    assert changes["aim"]["effect"]["low"] < 0.3 < changes["aim"]["effect"]["high"]
    assert "0 → 30" in changes["aim"]["why"] and changes["aim"]["edit"]


def test_items_are_judged_against_their_peers_and_a_fix_holds_on_other_seeds():
    _, changes = balance({"charms": {"big": charm(60), "same": charm(20), "coin": charm(0, "Dud")}})
    verdicts = {key: (change["verdict"], change["edit"]) for key, change in changes.items()}
    assert verdicts == {
        "charms.big": (STRONG, False),
        "charms.same": (FAIR, False),
        "charms.coin": (WEAK, True),
    }
    fix = changes["charms.big"]["fix"]
    assert fix["key"] == "charms.big.bonus" and 0 <= fix["low"] <= fix["value"] <= fix["high"] < 50
    assert fix["low"] < 20 < fix["high"] and changes["charms.same"]["fix"] is None
    _, again = balance({"charms": {"big": charm(fix["value"])}}, seed="other")
    assert again["charms.big"]["verdict"] == FAIR


def test_a_rule_is_judged_where_wins_are_in_doubt_and_says_so():
    found, changes = balance({"aim": 30}, Darts(goal=0))
    assert found["win_rate"]["standard"]["value"] == 1
    assert changes["aim"]["verdict"] == STRONG and changes["aim"]["setting"]["wind"] >= 30
    assert "Judged at" in changes["aim"]["why"]


@pytest.mark.parametrize(
    ("design", "verdict", "overall"), [({"aim": 30}, STRONG, "easier"), ({"goal": 900}, FAIR, UNCLEAR)]
)
def test_where_nobody_wins_the_score_counts(design, verdict, overall):
    found, changes = balance(design, Darts(goal=500))
    (change,) = changes.values()
    assert (change["verdict"], change["unit"], found["overall"]) == (verdict, "score", overall)


def test_without_a_design_the_stock_is_judged():
    assert {key: each["verdict"] for key, each in balance(None)[1].items()} == {
        "charms.coin": FAIR,
        "charms.clover": FAIR,
    }


def test_an_accused_item_of_the_stock_gets_a_fix():
    change = balance(None, Darts(bell=20, key=20, ring=20, crown=60))[1]["charms.crown"]
    assert change["verdict"] == STRONG and 10 < change["fix"]["value"] < 40


def test_a_relic_that_needs_potions_is_judged_by_whole_runs():
    trials = trials_of(load_game("deck"), frozen({}))
    assert trials.group(Item("relics", "cork")).setup == ()
    assert trials.group(Item("relics", "compass")).setup


def test_intervals_hold_at_every_look_and_an_ordinary_item_is_rarely_accused():
    missed = accused = 0
    for number in range(300):
        luck = Chance("looks").stream("noise", number)
        worths, peers = ([1 + luck.between(-300, 300) / 100 for _ in range(LOOKS[-1])] for _ in range(2))
        missed += any(not low < 1 < high for low, high in (interval(worths[:n]).bounds for n in LOOKS))
        verdicts = (verdict_of(Measure("", 0.25, 1.9), worths[:n], peers[:n]) for n in LOOKS)
        accused += next((each for each in verdicts if each != UNCLEAR), None) in (STRONG, WEAK)
    assert missed <= 15 and accused <= 15


def test_an_early_look_accuses_only_what_is_clearly_outside_the_band():
    def verdict(size, noise):  # the band is 0 to 2, and the estimate 2.2
        return verdict_of(Measure("", 0, 2), [2.2 + noise, 2.2 - noise] * (size // 2), [1] * size)

    # Both intervals reach down to about 1.6.
    assert (verdict(16, 0.7), verdict(256, 3.4)) == (UNCLEAR, STRONG)


def test_an_interrupted_run_resumes_to_the_same_files(tmp_path, monkeypatch):
    played, play, limit = [], runner._play, 10

    def counting(game, batch):
        if len(played) == limit:
            raise KeyboardInterrupt
        played.append(batch)
        return play(game, batch)

    def run(folder):
        api.balance("climb", {"design": {"rounds": 3}}, out=tmp_path / folder, quiet=True)
        return {file.name: file.read_bytes() for file in (tmp_path / folder).iterdir()}

    monkeypatch.setattr(runner, "_play", counting)
    with pytest.raises(KeyboardInterrupt):
        run("a")
    limit = None
    resumed = run("a")
    assert len(played) == len({*played}) > 10 and resumed == run("b")


def test_the_climb_is_exact_and_the_same_on_one_job_two_and_dask(tmp_path):
    def run(**where):
        return api.balance("climb", {"slope": 2.0, "design": {"rounds": 3}}, quiet=True, **where)

    found = run()
    standard = found["win_rate"]["standard"]
    assert found["exact"] and standard["low"] == standard["high"] == pytest.approx(0.956, abs=5e-4)
    assert found["overall"] == "easier" and found["strategies"][0]["dominant"] is None
    with loopback_cluster(tmp_path) as address:
        assert found == run(jobs=2) == run(scheduler=address)


def test_the_command_writes_a_report_in_which_names_stay_text_and_a_fixed_design(
    tmp_path, capsys, monkeypatch
):
    monkeypatch.setattr("climb.cli.balance.read_setup", lambda args: (Darts(), {"design": design}))
    design = {"charms": {"big": charm(60, "<script>x</script>")}}
    arguments = ["balance", "--out", str(tmp_path), "--fix", str(tmp_path / "fixed.toml")]
    assert main([*arguments, "--json"]) == 0
    found, page = json.loads(capsys.readouterr().out), (tmp_path / "balance.html").read_text(encoding="utf-8")
    assert "<script" not in page and page.index("&lt;script&gt;x&lt;/script&gt;: too strong") < page.index(
        "<svg"
    )
    fixed = tomllib.loads((tmp_path / "fixed.toml").read_text())
    assert fixed["charms"]["big"]["bonus"] == found["changes"][0]["fix"]["value"] < 60
    (tmp_path / "fixed.toml").write_text("mine")
    assert main(arguments) == 2 and (tmp_path / "fixed.toml").read_text() == "mine"


def test_when_time_is_up_it_says_that_it_is_unfinished(monkeypatch):
    monkeypatch.setattr(runner, "_minutes", lambda given: -1)
    found, changes = balance({"aim": 30}, minutes=1)
    assert not found["complete"] and changes["aim"]["verdict"] == UNCLEAR


@pytest.mark.parametrize("minutes", ["0", "-1", "soon", "nan"])
def test_bad_minutes_are_named(minutes, capsys, tmp_path):
    assert main(["balance", f"--minutes={minutes}", "--out", str(tmp_path)]) == 2
    assert "minutes must be" in capsys.readouterr().err


ODD = {
    "cards": {"mine": {"name": "Mine", "colour": "jade"}, "barb": {"remove": True}, "strike": {"cost": 0}},
    "heroes": {"jade": {"classic": ["mine", "strike"]}},
    "relics": {"purse": {"name": "Purse", "when": "pickup", "effects": [], "changes": [{"gold": 90}]}},
    "enemies": {"imp": {"name": "Imp"}, "lout": {"remove": True}},
}


@pytest.mark.parametrize(
    ("game", "rules", "design"),
    [
        ("deck", None, ODD),
        ("deck", 1, {"cards": {"mine": {"name": "Mine"}}, "enemies": {"mite": {"hp": 99}}}),
        ("merge", 1, {"catalysts": {"mine": {"name": "Mine"}, "zigzag": {"remove": True}}, "phases": 2}),
        ("risk", None, {"workshop": {"cycles": 5}}),
    ],
)
def test_odd_designs_are_answered_in_both_languages(game, rules, design, monkeypatch):
    # One trial stands for each series, since only the questions are under test.
    monkeypatch.setattr(series, "BATCH", 1)
    found = runner.run_balance(load_game(game, rules), {"design": design}, None, jobs=1, quiet=True)
    assert not found.schedule.left and len(found.changes) >= len(design)
    for language in LANGUAGES:
        words = Wording(found, Catalogue(language))
        assert all(change["why"] for change in words.to_json()["changes"]) and words.remarks()
        assert all(words.fix(change) for change in found.changes if change.is_accused)


def test_a_spike_names_the_enemy_and_its_move():
    design = {"enemies": {"lout": {"moves": [{"damage": 1}, {"damage": 30, "hits": 2}], "hp": 90}}}
    (change,) = judged("deck", design, "a", has_verdicts).changes
    assert change.verdict == STRONG
    assert "move 2 (30 × 2 damage)" in change.trials.about(change.item, change.rows, Catalogue())


def test_a_wall_in_merge_is_found_as_a_spike(monkeypatch, no_verdicts):
    monkeypatch.setattr("climb.games.merge.balance.MergeTrials.runs", 24)
    wall = {"templates": {"standard_circuit": {"targets": [92, 102, 2000, 110, 112, 112]}}}
    found = judged("merge", wall, "a", lambda balance: balance.overall.spike)
    assert found.overall.spike[::3] == ("1 3", True)


def test_a_way_to_win_that_needs_no_choices_is_called_dominant(no_verdicts):
    design = {
        "rounds": 5,
        "shield": {"base": 12},
        "guardian": {"hp_base": 60, "atk_base": 8, "min_damage": 0},
    }
    found = api.balance("climb", {"design": design}, quiet=True)
    assert found["strategies"][0]["dominant"] == "Shield first"


def test_an_endless_combo_is_named_and_an_ordinary_card_is_in_none():
    cards = {
        "loop": {"name": "Loop", "cost": 0, "effects": [{"draw": 10}, {"energy": 9}]},
        "jab": {"name": "Jab", "effects": [{"damage": 9}]},
    }
    trials = trials_of(load_game("deck"), frozen({"design": {"cards": cards}}))
    combos = run_to_end(trials.endless([Item("cards", name) for name in cards]))
    assert combos == [[("cards", "loop")]]


@pytest.mark.parametrize(("key", "target", "wanted"), [("goal", 0.8, 20), ("aim", 0.7, 30)])
def test_any_key_is_tuned(key, target, wanted):
    tuner = Tuner(Darts(), {}, lambda game: api.make_agent("random", game), target)
    run_to_end(tuner.run_key((key,)))
    assert tuner.is_near and tuner.best.params["design"][key] == pytest.approx(wanted, abs=7)


def test_where_nobody_wins_tune_goes_by_score():
    tuner = Tuner(Darts(goal=500), {}, lambda game: api.make_agent("random", game), 0.5)
    run_to_end(tuner.run_key(("aim",)))
    assert not tuner.is_near and tuner.best.value == 99


def test_tune_takes_a_key_and_names_one_that_it_cannot_turn(capsys):
    assert main(["tune", "--agent", "random", "--target", "0.5", "--dial", "player.hp", "--json"]) == 0
    found = json.loads(capsys.readouterr().out)
    assert found["near"] and found["params"]["design"] == {"player": {"hp": found["value"]}}
    for key, said in (
        ("enemies.wardn.hp", 'did you mean "warden"'),
        ("cards.strike", "is not one"),
        ("energy.x", "no keys"),
    ):
        assert main(["tune", "--game", "deck", "--target", "0.5", "--dial", key]) == 2
        assert said in capsys.readouterr().err
