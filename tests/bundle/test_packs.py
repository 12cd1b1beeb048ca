import pytest

from climb.bundle.imports import read_imports
from climb.bundle.packs import PACKAGE, Shipment, pack_of, read_folder
from climb.bundle.tools import BuildError
from climb.registry import specs
from climb.spec import GameSpec

PACKS = {
    "app": [
        "climb/__init__.py",
        "climb/core/session.py",
        "climb/shell/screens/menu.py",
        "climb/host/browser.py",
        "climb/games/__init__.py",
        "climb/games/climb/view/play.py",
        "climb/games/climb/locales/en/climb.toml",
        "climb/locales/en/error.toml",
        "fonts/text.ttf",
    ],
    "lab": [
        "climb/lab/agents/__init__.py",
        "climb/lab/agents/mcts.py",
        "climb/games/climb/ai/solver/exact.py",
        "climb/games/climb/ai/strategy.py",
        "climb/games/climb/locales/en/lab.toml",
    ],
    "game.deck": [
        "climb/games/deck/ai/strategy.py",
        "climb/games/deck/content/v1/a.toml",
        "climb/games/deck/locales/en/deck.toml",
    ],
    "lang.zh": ["climb/games/deck/locales/zh/deck.toml", "fonts/lang-zh.otf", "fonts/lang-zh.json"],
    "data.climb.slope12": ["climb/games/climb/data/slope12.bin"],
    None: [
        "climb/__main__.py",
        "climb/cli/build.py",
        "climb/bundle/site/main.py",
        "climb/host/desktop.py",
        "climb/core/study.py",
        "climb/games/deck/study.py",
        "climb/games/deck/.DS_Store",
        "climb/games/unregistered/game.py",
        "climb/lab/charts/bars.py",
        "fonts/licences/inter.txt",
    ],
}


@pytest.mark.parametrize("pack", PACKS)
def test_each_file_goes_to_its_pack(pack):
    assert {path: pack_of(path) for path in PACKS[pack]} == dict.fromkeys(PACKS[pack], pack)


def test_a_registry_line_is_enough_to_ship_a_game(monkeypatch):
    monkeypatch.setitem(specs(), "dice", GameSpec("dice", "climb.games.dice"))
    files = {"climb/games/dice/game.py": b"import statistics", "climb/locales/en/dice.toml": b""}
    shipment = Shipment(files)
    assert shipment.packs()["game.dice"] == files
    assert shipment.standard_imports() == {"statistics"}


def test_whatever_needs_numpy_or_an_unshipped_module_to_load_stays_at_home():
    shipment = Shipment(
        {
            "climb/core/dense.py": b"import csv\nfrom numpy.linalg import solve",
            "climb/core/user.py": b"from . import dense",
            "climb/core/study.py": b"",
            "climb/core/student.py": b"from climb.core.study import Study",
            "climb/core/lazy.py": b"def fast():\n    from climb.core import dense",
            "climb/core/typed.py": b"if TYPE_CHECKING:\n    import numpy",
        }
    )
    assert shipment.modules() == ["climb.core.lazy", "climb.core.typed"]
    assert shipment.standard_imports() == set()


def test_imports_are_found_wherever_they_stand():
    source = b"try:\n import a.b\nexcept E:\n from ..c import d\nclass K:\n async def f():\n  import e"
    assert read_imports("p/q/m.py", source) == ({"a.b", "p.c", "p.c.d"}, {"e"})


def test_a_syntax_error_names_its_place():
    with pytest.raises(BuildError, match=r"climb/core/x\.py, line 2"):
        Shipment({"climb/core/x.py": b"pass\ndef"})


def test_every_game_ships_what_the_shell_asks_for():
    modules = Shipment(read_folder(PACKAGE, "climb/")).modules()
    wanted = {f"climb.games.{game}.{part}" for game in specs() for part in ("game", "ai.strategy", "view")}
    assert wanted - set(modules) == set()


def test_a_widget_ships_with_the_packs_that_use_it_and_no_others():
    packs = Shipment(
        {
            "climb/shell/app.py": b"from climb.ui import frame",
            "climb/ui/frame.py": b"",
            "climb/ui/cards.py": b"import climb.ui.frame, climb.ui.hand",
            "climb/ui/hand.py": b"",
            "climb/ui/dice.py": b"",
            "climb/games/deck/view.py": b"from climb.ui.cards import card",
            "climb/games/merge/view.py": b"def draw():\n    from climb.ui import hand",
        }
    ).packs()
    kits = {name: {path[9:-3] for path in pack if "/ui/" in path} for name, pack in packs.items() if pack}
    assert kits == {"app": {"frame"}, "game.deck": {"cards", "hand"}, "game.merge": {"hand"}}
