import os
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from climb.bundle.cache import cached_folder, prune


@pytest.fixture(autouse=True)
def own_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("CLIMB_CACHE", str(tmp_path))


def test_concurrent_builds_fill_a_folder_once_and_see_it_whole():
    fills = []

    def fill(folder):
        fills.append(folder)
        (folder / "first").touch()
        time.sleep(0.1)
        (folder / "last").touch()

    with ThreadPoolExecutor(4) as pool:
        seen = list(pool.map(lambda _: sorted(os.listdir(cached_folder("step/key", fill))), range(4)))  # noqa: PTH208
    assert len(fills) == 1
    assert seen == [["first", "last"]] * 4


def test_an_interrupted_step_leaves_nothing_behind():
    def interrupted(folder):
        (folder / "half").touch()
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        cached_folder("step/key", interrupted)
    assert list(cached_folder("step/key", lambda folder: None).iterdir()) == []


def test_pruning_spares_what_is_in_use():
    unused, used = (cached_folder(f"step/{key}", lambda folder: None) for key in "ab")
    for folder in (unused, used):
        os.utime(folder, (0, 0))
    cached_folder("step/b", pytest.fail)
    prune("step")
    assert (unused.exists(), used.exists()) == (False, True)
