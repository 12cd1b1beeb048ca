"""A job loads, thinks, and says nothing once it is out of date."""

from itertools import count

import pytest

from climb.core.errors import Refusal
from climb.ui.jobs import Job, Jobs, Load


class Bench:
    """Packs arrive only when a test says so, and every step takes a whole slice."""

    def __init__(self):
        self.requests, self.heard = [], []
        self.jobs = Jobs(count(step=100).__next__, lambda *request: self.requests.append(request))
        self.job = Job(self.jobs)

    def start(self, name):
        def steps():
            yield Load(name)
            self.heard.append(f"thinking of {name}")
            yield 0.5
            return name

        self.job.start(steps(), self.heard.append, lambda refusal: self.heard.append(refusal.key))
        self.run()

    def run(self, frames=5):
        for _ in range(frames):
            self.jobs.run(animating=False)

    def answer(self, request, arrived=True, frames=5):
        self.requests[request][1 if arrived else 2]()
        self.run(frames)


def test_a_job_waits_for_its_packs_and_then_thinks():
    bench = Bench()
    bench.start("lab")
    assert (bench.requests[0][0], bench.heard, bench.jobs.working) == (("lab",), [], True)
    bench.answer(0, frames=1)
    assert (bench.job.progress, bench.job.running) == (0.5, True)
    bench.run()
    assert (bench.heard, bench.jobs.working) == (["thinking of lab", "lab"], False)


@pytest.mark.parametrize("arrived", [True, False])
def test_a_job_that_is_cancelled_while_loading_says_nothing(arrived):
    bench = Bench()
    bench.start("lab")
    bench.job.cancel()
    bench.answer(0, arrived)
    assert (bench.heard, bench.jobs.working) == ([], False)


@pytest.mark.parametrize("arrived", [True, False])
def test_an_old_load_neither_wakes_nor_fails_the_next_question(arrived):
    bench = Bench()
    bench.start("old")
    bench.start("new")
    bench.answer(0, arrived)
    assert bench.heard == []
    bench.answer(1)
    assert bench.heard == ["thinking of new", "new"]


def test_a_failed_load_is_a_refusal():
    bench = Bench()
    bench.start("lab")
    bench.answer(0, arrived=False)
    assert (bench.heard, bench.jobs.working) == (["error.load_failed"], False)


def test_without_a_handler_a_failed_load_ends_the_job_and_any_other_refusal_is_raised():
    def steps():
        yield Load("lab")
        raise Refusal("error.bad_file")

    bench = Bench()
    bench.job.start(steps(), bench.heard.append)
    bench.run()
    bench.answer(0, arrived=False)
    assert (bench.heard, bench.job.running) == ([], False)
    bench.job.start(steps())
    bench.run()
    with pytest.raises(Refusal):
        bench.answer(1)
