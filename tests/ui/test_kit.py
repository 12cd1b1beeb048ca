import random

import pygame
import pytest

from climb.locales import Catalogue
from climb.ui import scene
from climb.ui.controls import Controls
from climb.ui.fitting import wrap
from climb.ui.frame import Ui
from climb.ui.geometry import Box
from climb.ui.motion import Motion
from climb.ui.raster import Cache, filled
from climb.ui.render_cache import RenderCache
from climb.ui.theme import DARK, LIGHT, Hue, contrast
from climb.ui.typeset import Typesetter
from tests.headless import Player, fonts


@pytest.fixture
def ui():
    typesetter = Typesetter(fonts())
    typesetter.add_language("zh")
    return Ui(RenderCache(2, LIGHT, Catalogue(), typesetter), Controls(), Motion())


@pytest.mark.parametrize("theme", [LIGHT, DARK], ids=["light", "dark"])
def test_every_text_colour_has_enough_contrast(theme):
    hues = [value for value in theme if isinstance(value, Hue)]
    neutrals = [theme.background, theme.surface, theme.sunken]
    pairs = [
        (ink, fill) for ink in (theme.ink, theme.muted) for fill in neutrals + [hue.soft for hue in hues]
    ]
    pairs += [(hue.ink, fill) for hue in hues for fill in (*neutrals, hue.soft, theme.on_ink)]
    assert [pair for pair in pairs if contrast(*pair) < 4.5] == []


@pytest.mark.parametrize(
    ("draw", "fault"),
    [
        (lambda ui: ui.text("far too long for this", Box(0, 0, 40, 20)), "does not fit"),
        (lambda ui: ui.text("one two three", Box(0, 50, 40, 20), wrap=True), "does not fit"),
        (lambda ui: [ui.text(word, Box(0, 0, 90, 20)) for word in ("over", "under")], "overlaps"),
        (lambda ui: ui.text("outside", Box(380, 0, 90, 20)), "leaves the canvas"),
        (lambda ui: ui.text("tiny", Box(0, 0, 90, 20), 9), "smaller than 12"),
        (lambda ui: ui.text("☃", Box(0, 0, 90, 20)), "glyph"),
        (lambda ui: ui.control("dot", "Dot", Box(0, 0, 30, 30)), "smaller than 44"),
    ],
)
def test_the_layout_check_finds_faults(ui, draw, fault):
    draw(ui)
    [found] = ui.faults()
    assert fault in found


def test_lines_break_at_spaces_and_never_before_chinese_punctuation(ui):
    def lines(text, ems):
        return [
            "".join(g.char for g in line) for line in wrap(ui.render_cache.typesetter.shape(text, False), ems)
        ]

    assert lines("one two three\nfour", 4.2) == ["one two", "three", "four"]
    assert lines("选一张牌，然后战斗", 4) == ["选一张", "牌，然后", "战斗"]
    assert lines("选择一张牌。\n开始去战斗", 4) == ["选择一", "张牌。", "开始去", "战斗"]
    assert lines("wwww", 0.1) == ["w"] * 4


def test_the_cache_keeps_what_is_used_and_drops_the_rest():
    cache = Cache(10)
    cache.put("kept", 1)
    for key in range(100):
        cache.put(key, key)
        assert cache.get("kept") == 1
    assert cache.get(0) is None


def test_painting_only_the_changes_gives_the_same_picture_as_painting_everything():
    player = Player("seed=a", ratio=1.3)
    for target in ("pick 0", "menu", "theme:dark", "back", "dial:slope", "pick 1", "help", "back"):
        player.click(target, wait=False)
        for _ in range(5):
            player.frame(ms=40)
            patched = pygame.image.tobytes(player.host.surface, "RGB")
            player.app.display.invalidate()
            player.app.display.show(player.app.ui, 0, settled=False)
            assert patched == pygame.image.tobytes(player.host.surface, "RGB")
        player.settle()


def test_a_shifted_drawing_lands_where_it_would_be_drawn_and_stays_in_the_clip(ui):
    def draw(ui, box):
        with ui.clip(Box(0, 0, 100, 40)):
            ui.box(box, "#123456", 4)
            ui.text("word", box)

    expected = Ui(ui.render_cache, Controls(), Motion())
    draw(expected, Box(17, 25, 60, 20))
    with ui.clip(Box(0, 0, 100, 40)), ui.shifted(7, 20):
        draw(ui, Box(10, 5, 60, 20))
    assert ui.strokes == expected.strokes
    assert [label.text for label in ui.labels if label.box.bottom <= 40 and label.box.x == 17] == ["word"]


def test_a_part_is_drawn_again_only_if_it_moves_or_more_than_time_has_changed(ui):
    drawn = []

    def draw(ui, goal):
        drawn.append(ui.motion.ease("x", goal, 100))
        ui.control("knob", "Knob", Box(drawn[-1], 0, 44, 44))

    def frame(earlier, goal, only_time=True):
        earlier.motion.now += 50
        earlier.motion.begin_frame()
        later = Ui(earlier.render_cache, earlier.controls, earlier.motion)
        if only_time:
            later.reuse_parts(earlier)
        later.part(draw, goal)
        return later

    for goal in (0, 0, 0, 8, 8, 8, 8, 8):
        ui = frame(ui, goal)
    assert (drawn, ui.targets[0].box.x) == ([0, 0, 7, 8], 8)
    frame(ui, 8, only_time=False)
    assert len(drawn) == 5


def test_a_still_screen_sleeps_and_a_hover_paints_only_a_part():
    player = Player("seed=a")
    assert player.loop.sleep is None
    player.hover("menu")
    assert sum(region.w * region.h for region in player.host.presented) < 390 * 585 / 10


def test_reduced_motion_skips_to_the_end():
    player = Player("seed=a", reduced_motion=True)
    player.click("pick 0", wait=False)
    assert not player.app.motion.moving
    player.settle()
    assert player.mirror["data"]["round"] == 2


def test_skipping_strokes_that_miss_a_region_or_are_covered_there_changes_none_of_its_pixels(ui):
    chance, host = random.Random(1), Player("seed=a").host
    for _ in range(20):
        ui.strokes = []
        for _ in range(30):
            box = Box(chance.randrange(190), chance.randrange(280), *chance.sample(range(2, 90), 2))
            colour = f"#{chance.randrange(1 << 24):06x}"
            ui.box(box, colour, chance.choice([0, 0, 12]), alpha=chance.choice([1, 1, 0.5]))
        regions = [pygame.Rect(chance.randrange(290), chance.randrange(480), 100, 100) for _ in range(3)]
        regions += [pygame.Rect(chance.randrange(190), chance.randrange(280), 9, 9) for _ in range(30)]
        for region in regions:
            host.surface.fill("#ffffff", region)
            scene.paint(host.surface, ui.strokes, [region])
        whole = filled(*host.surface.size, "#ffffff")
        scene.paint(whole, ui.strokes, [whole.get_rect()])
        for region in regions:
            assert largest_difference(host.surface.subsurface(region), whole.subsurface(region)) <= 1


def test_one_function_may_draw_several_parts_and_an_inert_one_is_not_reused_as_live(ui):
    drawn = []

    def draw(ui, name):
        drawn.append(name)
        ui.control(name, name, Box(0, 0, 44, 44))

    for inert in (True, True, False, False):
        earlier, ui = ui, Ui(ui.render_cache, ui.controls, ui.motion)
        ui.reuse_parts(earlier)
        with ui.inert(inert):
            ui.part(draw, "a")
            ui.part(draw, "b")
    assert (drawn, [target.id for target in ui.targets]) == (["a", "b", "a", "b"], ["a", "b"])


def largest_difference(one, other, channels="RGB"):
    pairs = zip(*(pygame.image.tobytes(surface, channels) for surface in (one, other)), strict=True)
    return max(abs(a - b) for a, b in pairs)


DISC = '<circle cx="30" cy="30" r="28" fill="#e04020"/><rect width="60" height="9" opacity="0.5"/>'


@pytest.mark.parametrize("alpha", [0.1, 0.5, 0.9])
def test_a_faded_picture_looks_as_pygame_fades_it_and_the_original_stays_whole(ui, alpha):
    ui.svg(DISC, Box(0, 0, 60, 60), alpha=alpha)
    ((_, picture, x, y, opacity),) = ui.strokes
    original = picture.copy()
    painted, expected = (pygame.Surface((120, 120), 0, 32) for _ in range(2))
    for frame in (painted, expected):
        frame.fill("#3070c0")
    scene.paint(painted, ui.strokes, [painted.get_rect()])
    assert largest_difference(picture, original, "RGBA") == 0
    original.set_alpha(opacity)
    expected.blit(original, (x, y))
    assert largest_difference(painted, expected) <= 3


@pytest.mark.parametrize("backing", [Box(0, 0, 60, 60), Box(14, 12, 30, 28), Box(35, 35, 25, 25)])
def test_a_sprite_blends_rightly_where_art_lies_partly_on_a_panel_and_partly_on_nothing(ui, backing):
    def draw(painter, box):
        painter.box(backing, "#20a060", 8)
        painter.svg(DISC, box, alpha=0.6)

    expected = ui.sprite("panel", 60, 60, lambda painter, _: painter.box(backing, "#20a060", 8)).surface
    ui.svg(DISC, Box(0, 0, 60, 60))
    ((_, picture, x, y, _),) = ui.strokes
    picture = picture.copy()
    picture.fill((255, 255, 255, 153), special_flags=pygame.BLEND_RGBA_MULT)
    expected.blit(picture, (x, y))
    frames = [pygame.Surface((120, 120), 0, 32) for _ in range(2)]
    for frame, sprite in zip(frames, (ui.sprite("both", 60, 60, draw).surface, expected), strict=True):
        frame.fill("#ffffff")
        frame.blit(sprite, (0, 0))
    assert largest_difference(*frames) <= 4
