import math

import pytest

from climb.core.chance import Chance
from climb.lab.review import model
from climb.lab.review.fitting import Trainer, is_stale, model_file, refit, trainers
from climb.lab.review.regression import Example
from climb.registry import load_game


class Coins(Trainer):
    """Tosses whose log odds are 2x − 1."""

    passes = (50, 50)
    slope, played, stop_at, numbers = 2, 0, None, 1

    def play(self, fitted, pass_number, index):
        if index == self.stop_at:
            raise KeyboardInterrupt
        self.played += 1
        luck = Chance(index).stream("coins")
        places = [luck.below(201) / 100 - 1 for _ in range(100)]
        return [(x, luck.below(1000) < 1000 * model.logistic(self.slope * x - 1)) for x in places]

    def examples(self, record):
        return [Example("toss", {"one": 1, "x": x}, heads) for x, heads in record]

    def content(self):
        return self.numbers


@pytest.fixture
def coins():
    return Coins(load_game("risk"))


def test_the_portable_functions_agree_with_the_library():
    for step in range(-400, 401):
        assert model.exp(step / 100) == pytest.approx(math.exp(step / 100), rel=2e-6)
        assert model.log(1.05**step) == pytest.approx(math.log(1.05**step), abs=1e-7)
    assert 0 < model.logistic(-1e9) < 1e-12 and 1 - 1e-12 < model.logistic(1e9) <= 1


def test_a_fit_finds_the_true_weights(coins, tmp_path):
    fitted = refit(coins, tmp_path / "v1.json", tmp_path)
    assert fitted.parts["toss"] == pytest.approx({"one": -1, "x": 2}, abs=0.1)
    assert fitted.chance("toss", {"one": 1, "x": 0.5, "unknown": 9}) == pytest.approx(0.5, abs=0.03)


def test_a_stopped_fit_goes_on_to_the_same_model(coins, tmp_path):
    whole = refit(coins, tmp_path / "whole.json", tmp_path / "one")
    coins.stop_at = 95
    with pytest.raises(KeyboardInterrupt):
        refit(coins, tmp_path / "v1.json", tmp_path / "other")
    coins.stop_at, coins.played = None, 0
    assert refit(coins, tmp_path / "v1.json", tmp_path / "other") == whole
    assert coins.played < 20


@pytest.mark.parametrize("change", ["slope", "numbers"])
def test_other_behaviour_or_content_makes_a_model_stale(coins, tmp_path, change):
    file = tmp_path / "v1.json"
    assert is_stale(coins, file)
    refit(coins, file, tmp_path)
    assert not is_stale(coins, file)
    setattr(coins, change, 3)
    assert is_stale(coins, file)
    assert refit(coins, file, tmp_path).parts["toss"]["x"] == pytest.approx(coins.slope, abs=0.15)


@pytest.mark.parametrize("trainer", list(trainers()), ids=lambda each: f"{each.game.id}-{each.game.rules}")
def test_no_shipped_model_is_stale(trainer):
    assert not is_stale(trainer, model_file(trainer.game)), "run python -m climb.lab.review.fitting"
