"""What particular hosts and browsers do."""

from pathlib import Path

import pytest

from climb.bundle.server import SiteHandler
from climb.testing.driver import build_site, serving

# Notes whether each way of sharing is tried while the tap's own event is being handled.
WATCH = """
window.tried = [];
let inGesture = false;
addEventListener("pointerup", () => { inGesture = true; setTimeout(() => (inGesture = false)); }, true);
const refuse = (name, error) => (data) =>
  (tried.push([name, inGesture]), error ? Promise.reject(new DOMException("", error)) : Promise.resolve());
navigator.share = %s;
document.execCommand = () =>
  (tried.push(["selection", inGesture && document.activeElement.selectionEnd > 0]), %s);
Object.defineProperty(navigator, "clipboard", { value: %s });
"""


class LikeItch(SiteHandler):
    def end_headers(self):
        file = Path(self.translate_path(self.path))
        if file.is_file() and file.read_bytes()[:2] == b"\x1f\x8b":
            self.send_header("Content-Encoding", "gzip")
        super().end_headers()


def test_the_site_starts_under_itch_ios_rule_and_shares_its_public_address(open_game, tmp_path):
    with serving(
        build_site(tmp_path / "site", "--zip", "--url", "https://example.test/lab"), LikeItch
    ) as server:
        game = open_game(
            "game=deck", lang="zh", url=server.url, permissions=["clipboard-read", "clipboard-write"]
        )
        game.click("menu")
        game.click("share")
        assert game.page.evaluate("navigator.clipboard.readText()").startswith(
            "https://example.test/lab#replay="
        )


@pytest.mark.parametrize(
    ("sheet", "selection", "clipboard", "tried", "result"),
    [
        ('refuse("sheet")', "true", "undefined", ["sheet"], None),
        ('refuse("sheet", "AbortError")', "true", "undefined", ["sheet"], None),
        ('refuse("sheet", "NotAllowedError")', "true", "undefined", ["sheet", "selection"], "Copied"),
        ("undefined", "false", '{ writeText: refuse("clipboard") }', ["selection", "clipboard"], "Copied"),
        (
            "undefined",
            "false",
            '{ writeText: refuse("clipboard", "NotAllowedError") }',
            ["selection", "clipboard"],
            "Copy it by hand",
        ),
        ("undefined", "false", "undefined", ["selection"], "Copy it by hand"),
    ],
)
def test_sharing_begins_inside_the_tap_and_says_only_what_happened(
    open_game, sheet, selection, clipboard, tried, result
):
    game = open_game("seed=a", touch=True, motion=False, init=WATCH % (sheet, selection, clipboard))
    game.tap("menu")
    game.tap("share")
    assert game.page.evaluate("tried") == [[way, True] for way in tried]
    assert [words for words in ("Copied", "Copy it by hand") if words in game.text] == [result] * bool(result)
    if result == "Copy it by hand":
        assert "#replay=" in game.page.input_value("textarea")


def test_a_seed_in_any_script_is_drawn(open_game):
    game = open_game({"seed": "霰雹 Привет"})
    game.click("menu")
    game.reveal("import")
    assert "霰雹 Привет" in game.text and "□" not in game.text
