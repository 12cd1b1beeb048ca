import math

import pytest

from climb.lab.agents import model


def test_the_portable_functions_agree_with_the_library():
    for step in range(-400, 401):
        assert model.exp(step / 100) == pytest.approx(math.exp(step / 100), rel=2e-6)
        assert model.log(1.05**step) == pytest.approx(math.log(1.05**step), abs=1e-7)
    assert 0 < model.logistic(-1e9) < 1e-12 and 1 - 1e-12 < model.logistic(1e9) <= 1
