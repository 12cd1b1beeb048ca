import json
import math

import pytest

from climb.bundle.packs import PACKAGE, Shipment, pack_of, read_folder
from climb.cli import main
from climb.core.chance import Chance
from climb.lab.agents.advisors import model_file
from climb.lab.agents.model import Model, load_model, logistic
from climb.lab.agents.network import Network
from climb.lab.learn import selfplay
from climb.lab.learn.models import is_stale, shipped_trainers
from climb.lab.learn.trainer import HELD_OUT, Example, Head, Trainer
from climb.lab.learn.training import train
from climb.registry import load_game


class Coins(Trainer):
    """Plays two moves of a real game, and makes up examples whose true values are known."""

    stages = [[Head("toss", firmness=0.1)]]
    rounds, runs = 2, 60
    slope, numbers, stop_at, begun = 2, 1, None, []
    weak_agents = ["random"]

    def content(self):
        return self.numbers

    def coach(self, model):
        return lambda state, legal, chance: legal[-1:]

    def setting(self, luck):
        return {}

    def has_weak_start(self, number):
        if number == self.stop_at:
            raise KeyboardInterrupt
        self.begun.append(number)
        return number % 10 == 1

    def is_done(self, number, first, state):
        return True

    def examples(self, stage, number, moves, model):
        luck = Chance(number).stream("coins")
        for x in (luck.below(201) / 100 - 1 for _ in range(10)):
            yield Example("toss", {"one": 1, "x": x}, logistic(self.slope * x - 1))


class Walk(Coins):
    """A fair walk between 0 and 6. From n it ends at the top n times in 6, after n × (6 − n) steps."""

    stages = [[Head("top", 4, lookahead=0.5), Head("steps", 4, is_amount=True, lookahead=0.5)]]
    rounds, runs = 1, 100

    def examples(self, stage, number, moves, model):
        luck = Chance(number).stream("walk")
        for _ in range(10):
            place = luck.between(1, 5)
            while 0 < place < 6:
                features, place = {f"at {place}": 1}, place + luck.choice((-1, 1))
                yield Example("top", features, place == 6, 0 < place < 6)
                yield Example("steps", features, 1, 0 < place < 6)
        yield Example("steps", {"at 3": 1}, 1000, 1)  # cut short, so its reward must not count


def fit(kind, folder, cache="cache", **limits):
    file = folder / "models" / "v1.json"
    rounds = list(train(kind(load_game("merge", 1)), file, folder / cache, **limits))
    return Model(**json.loads(file.read_bytes())) if file.exists() else None, rounds


def test_a_table_finds_the_true_weights_and_reports_on_held_out_runs(tmp_path):
    model, rounds = fit(Coins, tmp_path)
    assert model.parts["toss"] == pytest.approx({"one": -1, "x": 2}, abs=0.1)
    assert [(each.number, len(each.before)) for each in rounds] == [(1, 0), (2, 1)]
    bands = rounds[-1].after[0].bands
    assert all(band.stated == pytest.approx(band.observed, abs=0.01) for band in bands)
    assert max(band.runs for band in bands) == 2 * (Coins.runs // HELD_OUT)


def test_networks_learn_a_chance_and_an_amount_along_chains(tmp_path):
    model, _ = fit(Walk, tmp_path)
    top, steps = Network(model, "top "), Network(model, "steps ")
    for place in range(1, 6):
        features = {f"at {place}": 1}
        assert logistic(top.output(top.weigh(features))) == pytest.approx(place / 6, abs=0.05)
        assert math.exp(steps.output(steps.weigh(features))) == pytest.approx(place * (6 - place), rel=0.12)


def test_a_later_fit_starts_from_the_present_weights_unless_told_not_to(tmp_path, monkeypatch):
    fit(Coins, tmp_path)
    monkeypatch.setattr(Coins, "stages", [[Head("toss", firmness=1e9)]])
    model, rounds = fit(Coins, tmp_path, rounds=1)
    assert rounds[0].number == 3 and model.parts["toss"]["x"] == pytest.approx(2, abs=0.1)
    assert fit(Coins, tmp_path, rounds=1, from_scratch=True)[0].parts["toss"]["x"] == pytest.approx(
        0, abs=0.01
    )


def test_a_stopped_fit_goes_on_to_the_same_model(tmp_path, monkeypatch):
    whole, _ = fit(Coins, tmp_path / "whole")
    monkeypatch.setattr(Coins, "stop_at", 2_000_055)
    with pytest.raises(KeyboardInterrupt):
        fit(Coins, tmp_path)
    monkeypatch.setattr(Coins, "stop_at", None)
    monkeypatch.setattr(Coins, "begun", [])
    assert fit(Coins, tmp_path, rounds=1)[0] == whole
    assert len(Coins.begun) < 25


def test_two_processes_fit_the_same_model_as_one(tmp_path):
    assert fit(Coins, tmp_path / "two", rounds=1, jobs=2)[0] == fit(Coins, tmp_path / "one", rounds=1)[0]


@pytest.mark.parametrize("change", ["slope", "numbers"])
def test_other_examples_or_content_make_a_model_stale_until_it_is_fitted(tmp_path, monkeypatch, change):
    trainer, file = Coins(load_game("merge", 1)), tmp_path / "models" / "v1.json"
    assert is_stale(trainer, file)
    old, _ = fit(Coins, tmp_path, rounds=1)
    assert not is_stale(trainer, file)
    monkeypatch.setattr(Coins, change, 3)
    assert is_stale(trainer, file)
    unchanged, rounds = fit(Coins, tmp_path, minutes=1e-9)
    assert unchanged == old and not rounds[0].is_fitted and is_stale(trainer, file)
    assert fit(Coins, tmp_path, rounds=1)[0].parts["toss"]["x"] == pytest.approx(Coins.slope, abs=0.15)
    assert not is_stale(trainer, file)


def test_the_coach_takes_over_from_a_weak_player_and_a_stored_run_must_replay():
    trainer = Coins(load_game("merge", 1))
    played = selfplay.play(trainer, trainer.coach(None), 11)
    (move,) = selfplay.moves_of(trainer, played)
    assert move.before.moves == sum(action.startswith("slide") for action in played.lead_in) > 0
    assert selfplay.moves_of(trainer, played._replace(lead_in=played.lead_in[:-1])) == []


def test_a_version_without_a_model_gets_the_nearest(tmp_path):
    (tmp_path / "models").mkdir()
    for version in (2, 5):
        (tmp_path / f"models/v{version}.json").write_text(json.dumps({"parts": {}, "fingerprint": version}))
    found = [load_model(str(tmp_path / "advisor.py"), rules).fingerprint for rules in range(1, 7)]
    assert found == [2, 2, 2, 5, 5, 5]


@pytest.mark.parametrize("game", ["climb", "risk"])
def test_a_game_with_nothing_to_fit_is_refused(game, capsys):
    assert main(["train", "--game", game]) == 2
    assert f"{game} has no model to fit" in capsys.readouterr().err


@pytest.mark.parametrize("minutes", ["0", "-1", "nan", "soon"])
def test_a_time_that_is_none_is_refused(minutes, capsys):
    assert main(["train", "--game", "merge", f"--minutes={minutes}"]) == 2
    assert "--minutes must be a number above 0" in capsys.readouterr().err


def test_no_shipped_model_is_stale():
    stale = [each.game.id for each in shipped_trainers() if is_stale(each, model_file(each.game))]
    assert stale == [], "run climb train --game GAME"


def test_the_browser_gets_each_model_with_its_advisor_and_no_fitting_code():
    shipped = Shipment(read_folder(PACKAGE, "climb/")).files
    assert "climb/lab/agents/model.py" in shipped
    assert [path for path in shipped if "lab/learn/" in path or path.endswith("ai/training.py")] == []
    for trainer in shipped_trainers():
        path = model_file(trainer.game).relative_to(PACKAGE.parent).as_posix()
        assert path in shipped
        assert pack_of(path) == pack_of(f"climb/games/{trainer.game.id}/ai/advisor.py")
