from climb.registry import specs
from tests.benchmarks.screens import tour
from tests.benchmarks.soak import SCRIPT, growth, soak


def test_a_short_soak_raises_no_error_and_keeps_its_stack(open_game):
    game = open_game("seed=soak", init=SCRIPT, size=(260, 390))
    samples, screens = soak(game, frames=6000, inputs=300, seed=1, visits=tour().values())
    assert samples[-1].frames >= 6000
    assert {screen.split("/")[0] for screen in screens} == set(specs()) and len(screens) > 20
    # Too short to fill the caches, so wasm memory is still warming up. The full soak judges that.
    assert set(growth(samples)) <= {"wasm memory"}
