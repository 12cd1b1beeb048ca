from tests.benchmarks.soak import SCRIPT, growth, soak


def test_a_short_soak_raises_no_error_and_keeps_its_stack(open_game):
    game = open_game("seed=soak", init=SCRIPT, size=(260, 390))
    samples, screens = soak(game, frames=6000, inputs=300, seed=1)
    assert samples[-1].frames >= 6000
    assert len(screens) > 4
    # Too short to load every game, so wasm memory may still be warming up. The full soak judges that.
    assert set(growth(samples)) <= {"wasm memory"}
