"""Every item and number fits its place, in each language and size."""

from dataclasses import replace
from itertools import groupby

import pytest

from climb.games.merge.view.art import ART
from climb.games.merge.view.collection import TABS
from climb.games.merge.view.style import ICONS
from climb.games.merge.view.tiles import THEMES
from climb.games.merge.wording import Wording
from climb.locales import LANGUAGES, Catalogue
from tests.games.merge.helpers import (
    JAMMING,
    RULESET,
    cleared,
    forge,
    play,
    position,
)
from tests.games.merge.screens import LADDER, WORDY, opened, show, with_progress
from tests.headless import SIZES


def test_the_arrows_are_large_enough_at_every_height():
    player = opened()
    for size in [(393, 727), *((390, height) for height in range(695, 745))]:
        player.resize(size)
        player.check_layout()


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_full_rack_shows_whole_when_one_must_go(language):
    player = opened(f"seed=b&lang={language}")
    show(player, play(forge("twin_burst", catalysts=WORDY), "buy 0"))
    slots = [player.app.controls.find(f"replace {slot}") for slot in range(6)]
    assert [slot.shown.h for slot in slots] == pytest.approx([slot.box.h for slot in slots])


def tallest_gap(player):
    """The most rows in a run that show only the page."""
    picture, rows = player.host.surface, []
    for y in range(picture.get_height()):
        rows.append(len({tuple(picture.get_at((x, y))) for x in range(0, picture.get_width(), 6)}) == 1)
    longest = max(len(list(run)) for is_blank, run in groupby(rows) if is_blank)
    return longest * player.app.ui.canvas.h / len(rows)


@pytest.mark.parametrize("height", [585, 625, 660, 693, 740, 790, 867])
@pytest.mark.parametrize("tile", [512, 16384])
def test_a_jam_shows_its_board_and_no_end_screen_has_a_hole(height, tile):
    player = opened(size=(390, height))
    tiles = JAMMING.replace("512", str(tile))
    ended = position(tiles.replace("0 8", "8 8", 1), target=1, cleared=5)
    ended.phase = ended.phase._replace(number=6)
    show(player, play(ended))
    assert "next" in player.ids and tallest_gap(player) < 50
    show(player, play(position(tiles)))
    assert player.says("The board jammed") and tallest_gap(player) < 50
    assert sum(label.text == "256" and bool(label.box) for label in player.app.ui.labels) == 2


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("size", SIZES)
def test_every_tile_theme_fits_with_tiles_beyond_the_ladder(language, size):
    player = opened(f"seed=b&lang={language}", size=size, dark=size == SIZES[0])
    for _ in THEMES:
        player.press("t")
        show(player, position(LADDER, WORDY, anomaly="collapse_field"))
        assert player.says("16384") and player.says("131K")


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_item_fits_wherever_it_is_shown(language):
    player = with_progress(f"lang={language}", shards=123456, ascension=8, unlocked=list(RULESET.protocols))
    options = (
        [f"protocol:{name}" for name in RULESET.protocols] + ["challenge:next"] * 5 + ["ascension:next"] * 8
    )
    for control in (*options, "collection", *(f"tab:{tab}" for tab in TABS)):
        player.click(control)
        player.check_layout()
    player.click("back")
    player.click("start")
    goods = list(RULESET.rarity)
    for index in range(0, len(goods), 3):
        show(
            player, forge(*goods[index : index + 3], catalysts=WORDY, energy=4, signals=("pulse_boost",) * 2)
        )
    for synergy in RULESET.synergies.values():
        show(
            player, replace(cleared(synergy.pair[0], cleared=1), offers=(synergy.pair[1], *RULESET.infusions))
        )
    show(player, play(forge("clean_room", catalysts=WORDY), "buy 0"))


@pytest.mark.parametrize("language", LANGUAGES)
def test_large_numbers_fit(language):
    player = opened(f"seed=b&lang={language}")
    params = {"protocol": "overload", "ascension": 8, "challenge": "anomaly_storm"}
    build = ["corner_crown", "mirror_pair", "glass_cannon", "flywheel", "heirloom"]
    tiles = "4096 4096 0 0 / 4096 4096 0 0 / 0 0 0 0 / 0 0 0 2"
    for target in (99_999_999, 10**14):
        late = position(tiles, build, params, target, "entropy_tax", cleared=239, multiplier=1234, energy=999)
        late.phase, late.signals = late.phase._replace(round=40, number=6), ("grid_clean", "chain_trigger")
        show(player, replace(play(late), output=target - 1, stage="play"))
        show(player, play(late, "signal 0", "signal 0"))
        ended = play(replace(late, output=target))
        show(player, ended)
        show(player, play(ended, "next"))
    show(player, late)
    for control in ("details", "back", "formula", "back", "themes", "back", "help", "back"):
        player.click(control)
        player.check_layout()
    show(player, play(replace(late, steps=1)))
    assert player.mirror["screen"] == "end"


@pytest.mark.parametrize("language", LANGUAGES)
def test_everything_has_a_name_and_a_text(language):
    words = Wording(RULESET, Catalogue(language))
    items = [*RULESET.rarity, *RULESET.synergies, *RULESET.protocols, *RULESET.challenges, *RULESET.infusions]
    assert len({words.name(item) for item in items}) == len(items)
    assert all(len(words.describe(item)) >= 4 for item in items)


def test_everything_but_a_synergy_has_an_icon():
    assert [
        item for item in (*RULESET.rarity, *RULESET.protocols, *RULESET.infusions) if item not in ICONS | ART
    ] == []
