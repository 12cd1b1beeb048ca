import socket

import pytest

from climb.api import InputError, benchmark
from climb.lab.bench import workers
from climb.lab.processes import process_pool
from tests.analysis.cluster import HOST, loopback_cluster

pytestmark = pytest.mark.usefixtures("no_charts")

AGENTS = """
import os
from climb.api import Agent

class Moody(Agent):
    def choose(self, state, legal, chance):
        if chance.stream("mood").happens(1, 40):
            raise RuntimeError("not today")
        return legal[-1]

class Crash(Agent):
    def choose(self, state, legal, chance):
        os._exit(3)

class Quit(Agent):
    def choose(self, state, legal, chance):
        import distributed, time
        worker = distributed.get_worker()
        worker.loop.add_callback(worker.close, executor_wait=False)
        time.sleep(600)
"""


def test_one_job_two_jobs_and_dask_write_the_same_bytes(workdir, contents, tmp_path_factory, monkeypatch):
    def bench(out, **where):
        agents = ["random", "heuristic", "moody:Moody"]
        benchmark("climb", agents, suite="phase_stress", runs=15, params={"slope": 1.8}, out=out, **where)
        return contents(workdir / out)

    (workdir / "moody.py").write_text(AGENTS)
    one = bench("one", jobs=1)
    assert b"not today" in one["failures.csv"]
    assert bench("two", jobs=2) == one
    with loopback_cluster(tmp_path_factory.mktemp("cluster")) as address:
        assert bench("dask", scheduler=address) == one
        monkeypatch.setattr(workers, "engine_version", lambda game: "another")
        with pytest.raises(InputError, match="another version"):
            bench("mixed", scheduler=address)


def test_a_crashed_worker_is_reported_with_its_seeds(workdir):
    (workdir / "moody.py").write_text(AGENTS)
    with pytest.raises(InputError, match=r"crashed or was killed while playing .*bench-1"):
        benchmark("climb", ["moody:Crash"], jobs=2)


def test_a_cluster_that_loses_its_last_worker_stops_the_benchmark(workdir, tmp_path_factory, monkeypatch):
    (workdir / "moody.py").write_text(AGENTS)
    monkeypatch.setattr(workers, "WORKER_SECONDS", 0.2)
    with (
        loopback_cluster(tmp_path_factory.mktemp("cluster")) as address,
        pytest.raises(InputError, match="has had no worker"),
    ):
        benchmark("climb", ["moody:Quit"], scheduler=address)


def test_a_pool_is_no_larger_than_windows_allows():
    with process_pool(128) as pool:
        assert pool._max_workers == 61


def test_a_malformed_address_is_refused(workdir):
    with pytest.raises(InputError, match="takes an address such as"):
        benchmark("climb", ["random"], scheduler=f"tcp://{HOST}:port")


def test_an_absent_scheduler_is_named(workdir, monkeypatch):
    monkeypatch.setattr(workers, "CONNECT_SECONDS", 0.2)
    with socket.socket() as silent:
        silent.bind((HOST, 0))
        with pytest.raises(InputError, match="cannot reach a Dask scheduler"):
            benchmark("climb", ["random"], scheduler=f"tcp://{HOST}:{silent.getsockname()[1]}")
