import os

import pytest
from hypothesis import HealthCheck, settings

os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
os.environ.setdefault("SDL_AUDIODRIVER", "dummy")

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--update-playthroughs", action="store_true", help="rewrite tests/playthroughs/*.txt")


@pytest.fixture(autouse=True)
def own_saves(tmp_path, monkeypatch):
    """No test touches the developer's real saves."""
    monkeypatch.setenv("CLIMB_HOME", str(tmp_path / "home"))


@pytest.hookimpl(wrapper=True)
def pytest_xdist_auto_num_workers():
    """Two more than the cores, since browser tests spend much of their time waiting."""
    return (yield) + 2
