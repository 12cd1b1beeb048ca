"""The browser host by itself: with the game's loop stopped, the tests call it as the game would."""

import json

import pytest

from climb.bundle.packs import FIRST, PACKAGE, Shipment, read_folder
from climb.testing.driver import CATCH_PYODIDE

TAKE_OVER = """
import asyncio, json, climb_bridge, pygame
from climb.host.base import Control, Tone
from climb.host.browser import BrowserHost

async def hand_over(self, sleep):
    taken.set_result(self)
    await asyncio.Future()  # the game waits here for ever

taken, next_frame, BrowserHost.next_frame = asyncio.Future(), BrowserHost.next_frame, hand_over
climb_bridge.requestFrame(0)
host, BrowserHost.next_frame = await taken, next_frame
heard = []

async def listen():
    while True:
        heard.extend(await host.next_frame(None))

def expose(*names):
    slider = lambda name: (1, 5, "one") if name == "dial" else None
    rows = enumerate(names)
    host.expose([Control(name, name, (0, row / 10, 1, 0.1), None, slider(name)) for row, name in rows], names)

listener = asyncio.ensure_future(listen())
"""


@pytest.fixture
def open_host(open_game):
    def open_host(**options):
        game = open_game(init=CATCH_PYODIDE, **options)
        game.python(TAKE_OVER)
        return game

    return open_host


def heard(game):
    """The inputs since the last call, each as its class's name and its fields."""
    game.frames(3)
    code = "told = json.dumps([(type(i).__name__, *i) for i in heard], default=repr); heard.clear(); told"
    return [tuple(entry) for entry in json.loads(game.python(code))]


def press(game, *keys):
    for key in keys:
        game.page.keyboard.press(key)
    return heard(game)


def focus(game):
    return game.page.evaluate("document.activeElement.dataset.id ?? document.activeElement.id")


def test_every_shipped_module_imports_and_odd_text_decodes(open_host):
    game = open_host()
    shipment = Shipment(read_folder(PACKAGE, "climb/"))
    packs = [pack for pack in shipment.packs() if pack != FIRST]
    standard = sorted({name.partition(".")[0] for name in shipment.standard_imports()})
    missing = game.python(
        f"""
        import importlib, sys
        for pack in {packs}:
            await host.load(pack)
        for name in {shipment.modules() + standard}:
            importlib.import_module(name)
        from climb.core.documents import decode
        assert [decode("é".encode(codec)) for codec in ("utf-16", "utf-16-le", "utf-8-sig")] == ["é"] * 3
        assert 10**20000 // 10**9000 == 10**11000
        " ".join(set({shipment.modules()}) - set(sys.modules))
        """
    )
    assert missing == ""


def test_the_collector_is_back_on_after_start_up(open_host):
    game = open_host()
    assert game.python("import gc; gc.get_freeze_count()") > 0
    assert game.python("gc.isenabled()")


def test_the_mirror_is_made_on_demand_and_is_busy_from_the_moment_of_input(open_host):
    game = open_host()
    game.python("made = []; host.publish(lambda: made.append(1) or {'busy': False, 'data': [{'n': 1}]})")
    assert game.python("len(made)") == 0
    assert game.page.evaluate("__atomGame === __atomGame && Object.isFrozen(__atomGame.data[0])")
    assert game.python("len(made)") == 1
    assert game.page.evaluate("dispatchEvent(new KeyboardEvent('keydown', { key: '1' })), __atomGame.busy")
    game.frames()
    assert not game.page.evaluate("__atomGame.busy")


def test_keys_focus_and_the_accessible_layer(open_host):
    game = open_host()
    game.page.evaluate(
        "addEventListener('keydown', (e) => e.defaultPrevented || (window.left += ` ${e.key}`))"
    )
    game.page.evaluate("window.left = ''")
    burst = ["ArrowLeft", "ArrowUp", "B", "1", " ", "Escape"] * 10
    names = ["left", "up", "b", "1", "space", "escape"] * 10
    places = ["", "", "b", "1", "", ""] * 10
    assert press(game, *burst, "F5", "F12", "Control+r", "Control+=") == [
        ("Key", name, False, place) for name, place in zip(names, places, strict=True)
    ]
    assert game.page.evaluate("left").split() == ["F5", "F12", "Control", "r", "Control", "="]

    game.python("expose('new', 'pick 0', 'pick 1', 'dial')")
    assert game.page.inner_text("#text").split("\n\n") == ["new", "pick 0", "pick 1", "dial"]
    assert press(game, "Tab", "Tab", "Tab")[-1] == ("Focus", "pick 1")
    assert [entry[:2] for entry in press(game, "Enter", " ")] == [("Key", "enter"), ("Key", "space")]

    # The focus outlasts a new order, rests on the layer while its control is away, and goes where it is sent.
    for change, expected in [
        ("expose('pick 1', 'new', 'pick 0', 'dial')", "pick 1"),
        ("expose('new', 'dial')", "access"),
        ("host.set_focus('pick 0'); expose('new', 'pick 0', 'dial')", "pick 0"),
    ]:
        game.python(change)
        assert focus(game) == expected
    assert heard(game) == []

    assert press(game, "Tab", "ArrowRight", "End") == [
        ("Focus", "dial"),
        ("Activate", "dial", 2),
        ("Activate", "dial", 4),
    ]
    assert press(game, "Tab") == [("Focus", None)]
    game.python("host.announce('<b>Won</b>')")
    assert game.page.text_content("[aria-live=polite] > :last-child") == "<b>Won</b>"


def test_touch_pixels_and_rest_on_a_phone(open_host):
    game = open_host(ratio=3, touch=True)
    assert game.python("str(host.surface.get_size())") == "(1170, 2532)"
    game.page.touchscreen.tap(*game.point((39, 117)))
    assert heard(game) == [
        ("Pointer", kind, pytest.approx(0.1), pytest.approx(117 / 844, abs=0.002), True)
        for kind in ("down", "up")
    ]
    game.swipe((200, 500), 0, -300, wait=False)
    kinds = [entry[1] for entry in heard(game)]
    assert (kinds[0], kinds[-1], set(kinds[1:-1])) == ("down", "up", {"move"})
    assert game.page.evaluate("[scrollY, visualViewport.scale, visualViewport.offsetTop]") == [0, 1, 0]

    game.python("host.surface.fill('#123456'); host.present([pygame.Rect(1168, -5, 50, 6)])")
    pixels = game.page.evaluate("[...canvas.getContext('2d').getImageData(1167, 0, 3, 1).data]")
    assert pixels[4:] == [0x12, 0x34, 0x56, 0xFF] * 2 != pixels[:8]
    noise = "host.surface.get_buffer().write(os.urandom(4 * host.surface.width * host.surface.height))"
    game.python(f"import os; {noise}; area = pygame.Rect(3, 5, 1001, 150); host.present([area])")
    colours = game.python("pygame.image.tobytes(host.surface.subsurface(area), 'RGB').hex()")
    copied = game.page.evaluate("[...canvas.getContext('2d').getImageData(3, 5, 1001, 150).data].join()")
    assert bytes(int(byte) for at, byte in enumerate(copied.split(",")) if at % 4 < 3).hex() == colours

    game.page.evaluate(
        "window.asked = 0; window.realFrame = requestAnimationFrame; requestAnimationFrame = () => asked++; 0"
    )
    game.page.wait_for_timeout(500)
    assert game.page.evaluate("(requestAnimationFrame = realFrame, asked)") == 0

    assert not game.page.is_visible("#turn")
    game.page.set_viewport_size({"width": 844, "height": 390})
    assert ("Changed",) in heard(game)
    assert game.python("host.environment.height") == 390
    canvas, hint = (game.page.locator(name).bounding_box() for name in ("#canvas", "#turn"))
    assert canvas["x"] + canvas["width"] <= hint["x"] < 844


def test_pixel_ratio_theme_links_files_and_sound(open_host, tmp_path):
    game = open_host(size=(1920, 1080))
    game.page.emulate_media(color_scheme="dark")
    assert heard(game) == [("Changed",)]
    assert game.python("host.environment.dark")
    # Emulation reports a new ratio only along with a new size.
    metrics = {"width": 1922, "height": 1080, "mobile": False, "deviceScaleFactor": 4}
    game.devtools.send("Emulation.setDeviceMetricsOverride", metrics)
    assert heard(game) == [("Changed",)]
    assert (
        game.python("str((host.surface.get_size(), host.environment[:2]))")
        == "((1440, 2658), (585.0, 1080.0))"
    )

    game.page.evaluate("location.hash = 'replay=abc'")
    assert heard(game) == [("LinkOpened", "replay=abc", [])]
    game.python("host.set_query([('seed', 'a b&山')])")
    assert game.page.url == f"{game.site_url}?seed=a+b%26%E5%B1%B1"
    assert game.python("host.share_link('replay=x')") == f"{game.site_url}#replay=x"

    game.press("x", wait=False)  # the gesture that allows sound and a picker
    count = "window.notes = 0; const start = OscillatorNode.prototype.start;"
    game.page.evaluate(
        count + "OscillatorNode.prototype.start = function (at) { notes++; start.call(this, at) }; 0"
    )
    game.python("host.play([Tone(440, 0.1), Tone(220, 0, delay=0.1, volume=0, glide_to=880)])")
    assert game.page.evaluate("notes") == 2
    game.page.evaluate("window.buzzes = []; navigator.vibrate = (pattern) => buzzes.push(pattern); 0")
    game.python("host.play([Tone(440, 0.1)])")
    game.python("host.play([Tone(440, 0.1, buzz=0.02), Tone(220, 0.1, delay=0.1, buzz=0.04)])")
    game.python("host.play([Tone(440, 0.1, delay=0.3, buzz=0.02)])")
    assert game.page.evaluate("buzzes") == [[20, 80, 40], [0, 300, 20]]
    game.page.evaluate("navigator.vibrate = undefined")
    game.python("host.play([Tone(440, 0.1, buzz=0.02)])")

    (tmp_path / "huge.json").write_bytes(bytes(6_000_000))
    with game.page.expect_file_chooser() as chooser:
        game.python("host.choose_file()")
    chooser.value.set_files(tmp_path / "huge.json")
    arrived = "while not hasattr(heard[-1], 'content'): await asyncio.sleep(0.02)\nlen(heard[-1].content)"
    assert game.python(arrived) == 5_000_001


def test_an_error_that_escapes_the_game_shows_and_offers_the_replay(open_host):
    game = open_host(query="seed=bug")
    game.python("async def bug(): 1 / 0\nasyncio.run(bug())")
    with game.page.expect_download() as download:
        game.page.click("#report")
    assert json.loads(download.value.path().read_text())["seed"] == "bug"
    assert game.failure[0] == "crashed"
    assert "ZeroDivisionError" in game.failure[1]
    assert game.errors == [game.failure[1]]
    game.errors.clear()
    with game.page.expect_navigation():
        game.page.click("#retry")
    assert game.settle()["seed"] == "bug"
