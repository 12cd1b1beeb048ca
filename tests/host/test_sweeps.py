import gc

import pytest

from climb.host.sweeps import SweepGate


@pytest.fixture(autouse=True)
def collector_back_on():
    yield
    gc.enable()


def may_sweep_after(lengths):
    gate, allowed = SweepGate(), []
    for ms in lengths:
        gate.begin_frame(100)
        assert not gc.isenabled()
        gate.end_frame(100 + ms)
        allowed.append(gc.isenabled())
    return allowed


def test_a_sweep_waits_for_the_end_of_a_light_frame():
    assert may_sweep_after([2, 30, 20, 2, 30]) == [True, False, False, True, False]


def test_a_device_with_no_light_frames_still_sweeps():
    assert may_sweep_after([30] * 52) == ([False] * 25 + [True]) * 2


def test_a_run_of_long_frames_does_not_put_the_sweep_in_the_longest():
    assert may_sweep_after([15] * 8 + [30, 12]) == [False] * 9 + [True]


def test_a_collector_that_was_off_stays_off():
    gc.disable()
    assert may_sweep_after([2, 2]) == [False, False]
