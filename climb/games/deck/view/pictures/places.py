"""The places, on a grid 390 wide whose horizon is at 0. A low box crops their tops."""
# ruff: noqa: E501

from collections.abc import Callable
from functools import lru_cache
from math import inf
from typing import NamedTuple

from climb.games.deck.view.pictures.pen import BONE, GOLD, INK, WHITE, line, rod
from climb.games.deck.view.pictures.things import ORANGE, RED, THINGS, WOOD
from climb.ui.geometry import Box
from climb.ui.painter import Painter, steady
from climb.ui.patterns import rays, sparkle
from climb.ui.shapes import block, dot, faint, flipped, oval, pair, placed, shape
from climb.ui.theme import Colour, mix


class Land(NamedTuple):
    sky: Colour
    glow: Colour
    """The sky at the horizon."""
    far: Colour
    near: Colour
    ground: Colour


_LANDS = (
    (Land("#8ccbf0", "#fdeecb", "#8fb2d4", "#5f9f7f", "#b5cf86"), Land("#151a3d", "#5a3f66", "#343a69", "#1f4248", "#2c4a3f")),
    (Land("#8d7fb8", "#e6cdf0", "#9e8cc7", "#6f5f9e", "#bfaed6"), Land("#120e24", "#3d2a5e", "#2c2150", "#1d1638", "#352a52")),
    (Land("#6f9be0", "#ffdcd6", "#b4c6ee", "#8aa4d8", "#eaf1fc"), Land("#0b1230", "#1f5a6b", "#2f4478", "#22335e", "#46598a")),
)  # fmt: skip
"""For each act, by day and by night."""
_BANDS = 20


def land(act: int, dark: bool) -> Land:
    return _LANDS[act % len(_LANDS)][dark]


def _pine(x: float, size: float, fill: Colour) -> str:
    return placed(shape("M0-60L15-32H8L21-8H3V0H-3V-8H-21L-8-32H-15Z", fill), x, 0, size)


def _peak(x: float, height: float, fill: Colour, snow: Colour) -> str:
    rock = shape("M-95 0L0-100L95 0Z", fill) + shape("M0-100L95 0H30L8-48Z", mix(fill, INK, 0.12))
    return placed(rock + shape("M0-100L27-72L12-76L3-64L-9-76L-27-72Z", snow), x, 0, height / 100)


def _crystal(x: float, size: float, fill: Colour) -> str:
    return placed(shape("M-22 0L-28-26L-14-16L-8-44L2-54L10-40L10-18L26-30L20 0Z", fill), x, 0, size)


@lru_cache(maxsize=16)
def landscape(act: int, dark: bool, height: float = inf) -> str:
    """It leaves out the clouds that a sky of this height would cut."""
    colours = land(act, dark)
    snow = mix(colours.far, WHITE, 0.35 if dark else 0.8)
    if act % len(_LANDS) == 1:
        pillars = (
            f"M{x - 34} 0Q{x - 6} -90 {x - 30} -420H{x + 30}Q{x + 6} -90 {x + 34} 0Z" for x in (30, 170, 345)
        )
        spikes = "".join(f"M{x - 18} 0L{x} {-40 - x * 7 % 60}L{x + 18} 0Z" for x in range(10, 400, 47))
        gems = _crystal(104, 0.9, "#7df0dc") + _crystal(262, 1.2, "#e77fc0") + _crystal(378, 0.7, "#7df0dc")
        return shape("".join(pillars), colours.far) + shape(spikes, colours.near) + faint(gems, 0.55)
    orb = faint(dot(312, -188, 44, BONE), 0.25) + dot(312, -188, 27, BONE)
    specks = "".join(dot(n * 97 % 390, -110 - n * 53 % 300, 1 + n % 2, WHITE) for n in range(26))
    cloud = faint(shape("M0 0a14 14 0 0 1 12-22a22 22 0 0 1 42-4a16 16 0 0 1 22 26z", WHITE), 0.75)
    clouds = (
        placed(cloud, x, -up, size)
        for x, up, size in ((34, 220, 1), (190, 290, 0.7))
        if up + 48 * size < height
    )
    sky = orb + (specks if dark or act else "".join(clouds))
    peaks = "".join(
        _peak(x, high + 30 * act, colours.far, snow) for x, high in ((50, 120), (330, 130), (190, 170))
    )
    if act:
        return sky + peaks + shape("M0 0V-34Q60-62 130-26T270-30T390-40V0Z", colours.near)
    trees = ((12, 1.5), (46, 1), (150, 0.7), (176, 0.9), (290, 0.8), (352, 1.1), (382, 1.6))
    hills = shape("M0 0V-30Q80-56 170-22T390-34V0Z", mix(colours.far, colours.near, 0.55))
    return sky + peaks + hills + "".join(_pine(x, size, colours.near) for x, size in trees)


Scene = tuple[Land, str]
_LAIRS = (
    ("#4a2460", "#f5825a", "#ffcf94"),
    ("#14304a", "#3fb89a", "#c8f5d8"),
    ("#1c2460", "#7a8ff0", "#e6f0ff"),
)
"""Each act's sky, horizon and moon."""


def _wilds(act: int, dark: bool, height: float) -> Scene:
    """A trodden clearing, to fight in."""
    colours = land(act, dark)
    earth = mix(colours.ground, "#5a4a40" if dark else ("#f0d9a0", "#e6d8f0", "#c4d6f2")[act % 3], 0.6)
    stone, tuft = mix(colours.far, colours.ground, 0.3), mix(colours.ground, colours.near, 0.6)
    art = shape("M215 0H262Q250 16 330 20Q376 24 390 36V420H0V104Q10 44 130 28Q230 18 215 0Z", earth)
    for n in range(16):
        x, y = 12 + n * 89 % 370, 12 + n * 47 % 150
        pebble = oval(x, y, 4 + n % 4, 2 + n % 3, mix(earth, stone, 0.5))
        art += pebble if n % 2 else shape(f"M{x} {y}l2-8 3 6 3-9 2 9 4-5v7z", tuft)
    return colours, landscape(act, dark, height) + art


def _storm(act: int, dark: bool, height: float) -> Scene:
    """The same clearing as an elite's weather closes in."""
    colours, art = _wilds(act, dark, height)
    cloud = "#241c40" if dark else "#5d5488"
    clouds = "".join(dot(x, -height + x * 7 % 23 - 6, 40, cloud) for x in range(0, 430, 48))
    bolt = shape(f"M164 {-height + 30}l-20 50h14l-16 50l40-62h-16l18-38z", "#fff3b0")
    gloom = faint(block(0, -height, 390, height + 420, 0, "#3a2470"), 0.3)
    return colours, art + gloom + faint(bolt, 0.35) + clouds


def _lair(act: int, dark: bool, height: float) -> Scene:
    """A boss's ring of stones, under a huge moon."""
    sky, glow, moon = _LAIRS[act % len(_LAIRS)]
    if dark:
        sky, glow, moon = (mix(colour, "#140c28", 0.5) for colour in (sky, glow, moon))
    day = land(act, dark)
    rock, floor = mix(day.far, "#3a1f4c", 0.7), mix(day.ground, "#8a4a58", 0.45)
    crags = "M0 0V-210L26-150L44-176L70-70L96-96L130-26L170-44L195 0Z"
    brazier = (
        faint(dot(0, -122, 30, ORANGE), 0.25)
        + placed(THINGS["flame"], 0, -124, 0.4)
        + shape("M-15-112H15L6-98V8H-6V-98Z", mix(rock, INK, 0.5))
    )
    art = (
        faint(dot(195, -96, 104, moon), 0.25)
        + dot(195, -96, 76, moon)
        + pair(shape(crags, rock) + placed(brazier, 20, 0), 390)
    )
    art += (
        oval(195, 120, 250, 108, mix(floor, WHITE, 0.12))
        + oval(195, 120, 190, 80, floor)
        + oval(195, 120, 180, 74, mix(floor, WHITE, 0.12))
    )
    return day._replace(sky=sky, glow=glow, ground=floor), art


def _camp(act: int, dark: bool, height: float) -> Scene:
    """Dawn at the foot of the whole mountain, whose trail leads to a flag."""
    colours = (
        Land("#1a1648", "#b8586a", "#4a4088", "#23444e", "#33503f")
        if dark
        else Land("#8f9cf0", "#ffd9a8", "#8a80c8", "#4f8f7a", "#9cc47a")
    )
    snow, haze = mix(colours.far, WHITE, 0.5 if dark else 0.9), mix(colours.far, colours.glow, 0.5)
    trail = f'<path d="M-40-4Q60-20 10-34T-14-56Q22-64 0-78V-96" fill="none" stroke="{GOLD}" stroke-width="1.6" stroke-dasharray="3 3"/>'
    top = _peak(0, 100, colours.far, snow) + trail + placed(THINGS["flag"], 3, -104, 0.14)
    art = (
        dot(78, -height * 0.56, 30, "#fff0c0")
        + _peak(40, height * 0.5, haze, snow)
        + _peak(356, height * 0.62, haze, snow)
        + placed(top, 232, 0, height / 116)
    )
    art += "".join(_pine(x, size, colours.near) for x, size in ((8, 1.5), (40, 1), (352, 1), (384, 1.5)))
    art += placed(THINGS["tent"], 140, -12, 0.5) + placed(THINGS["tent"], 256, -9, 0.4)
    pennants = (
        shape(
            f"M{6 + 20 * n} {-height + 30 - (n - 2) ** 2 * 0.6:.0f}l15 -1l-7 16z",
            (RED, GOLD, "#58c7e6", WHITE)[n % 4],
        )
        for n in range(9)
    )
    return colours, art + line(
        f"M0 {-height + 27}Q80 {-height + 40} 190 {-height - 16}", BONE, 1.2
    ) + "".join(pennants)


def _ruin(act: int, dark: bool, height: float) -> Scene:
    """Where the spoils of a fight are laid out, in the evening sun."""
    day = land(act, dark)
    glow = "#9a5a48" if dark else "#ffe2a0"
    stone, hills = mix(day.far, glow, 0.35), mix(day.near, glow, 0.45)
    column = (
        block(-15, -150, 30, 150, 0, stone)
        + block(5, -150, 10, 150, 0, mix(stone, INK, 0.15))
        + block(-21, -160, 42, 12, 2, stone)
        + block(-21, -10, 42, 12, 2, stone)
    )
    art = faint(placed(rays(WHITE, 520, 14), 195, -10), 0.07 if dark else 0.22) + dot(
        195, -14, 52, mix(glow, "#fff8e0", 0.7)
    )
    art += (
        shape("M0 0V-44Q70-70 150-14H240Q320-64 390-40V0Z", hills)
        + pair(placed(column, 22, 0), 390)
        + placed(shape("M-14 0V-52L-2-44L4-60L14-48V0Z", stone), 326, 0)
    )
    ground = mix(day.ground, "#4a3028" if dark else "#7a5238", 0.75)
    return day._replace(
        sky=mix(day.sky, "#3a2450" if dark else "#f5a060", 0.75), glow=glow, ground=ground
    ), art + block(0, 0, 390, 420, 0, ground)


def _bricks(fill: Colour) -> str:
    places = ((x + 30 * (y // 28 % 2), y) for y in range(-420, 0, 28) for x in range(-30, 390, 60))
    return "".join(block(x, y, 56, 24, 4, fill) for x, y in places if (x * 7 + y * 3) % 11 < 7)


def _vault(act: int, dark: bool, height: float) -> Scene:
    torch = (
        faint(dot(0, 0, 50, ORANGE), 0.16)
        + block(-4, 8, 8, 34, 3, "#6e4023")
        + placed(THINGS["flame"], 0, -4, 0.42)
    )
    arch = shape("M170 0V-130a104 104 0 0 1 208 0V0Z", "#5d5490") + shape(
        "M184 0V-130a90 90 0 0 1 180 0V0Z", "#1d1838"
    )
    return Land("#262048", "#453c74", "", "#262048", "#5a5088"), _bricks("#4a4180") + arch + placed(
        torch, 22, -100
    )


def _shop(act: int, dark: bool, height: float) -> Scene:
    """Its floor is the counter."""
    planks = line("".join(f"M{x} 0V-420" for x in range(20, 390, 44)), "#3d2418", 2)
    shelves = "".join(
        "".join(placed(THINGS[name], x + 20 + 36 * n, y - 14, 0.38) for n, name in enumerate(names.split())) + block(x, y, 36 * len(names.split()) + 4, 6, 2, "#a9693a")
        for x, y, names in ((136, -48, "flask book orb"), (136, -104, "helm hourglass sack"), (10, -164, "rope bell cup scroll"), (240, -176, "buckler flask skull"))
    )  # fmt: skip
    lamp = (
        faint(dot(0, 0, 40, GOLD), 0.16)
        + line("M0-12V-420", INK, 2)
        + block(-9, -12, 18, 24, 6, "#ffe08a")
        + block(-11, -15, 22, 5, 2, INK)
    )
    awning = "".join(
        shape(f"M{30 * n} {-height}h30v12a15 12 0 0 1-30 0z", BONE if n % 2 else "#d8414f") for n in range(13)
    )
    return Land("#4a2c1e", "#7d4f2e", "", "#e0a060", "#5e3822"), planks + shelves + placed(
        lamp, 22, -84
    ) + placed(lamp, 370, -104) + awning


def _night(act: int, dark: bool, height: float) -> Scene:
    colours = land(act, True)
    return colours, landscape(act, True, height) + faint(
        oval(215, 12, 150, 30, ORANGE) + oval(215, 12, 90, 18, GOLD), 0.16
    )


def _crossroads(act: int, dark: bool, height: float) -> Scene:
    """A misty wood, where anything may be met."""
    colours = (
        Land("#0f2430", "#2f6a6a", "#1f4a52", "#142f38", "#24484a")
        if dark
        else Land("#5fa8a8", "#e6f5d8", "#86bcae", "#3f7a72", "#8fba8f")
    )
    trunks = "".join(
        f"M{x - w * 2} 0Q{x - w} -10 {x - w} -420H{x + w}Q{x + w} -10 {x + w * 2} 0Z"
        for x, w in ((70, 7), (150, 10), (222, 6), (318, 9))
    )
    frame = shape("M0 8V-420H30V-190L84-236L88-228L28-160Q22-20 52 8Z", colours.near) + "".join(
        dot(x, -height + y, r, colours.near) for x, y, r in ((20, 0, 58), (90, -16, 46), (160, -26, 40))
    )
    flies = "".join(sparkle(40 + n * 71 % 320, -30 - n * 43 % 190, 3 + n % 3, "#fff6b0") for n in range(9))
    mist = faint(
        block(-20, -34, 250, 22, 11, WHITE) + block(180, -62, 240, 18, 9, WHITE), 0.1 if dark else 0.3
    )
    return colours, shape(trunks, colours.far) + mist + pair(frame, 390) + flies


def _triumph(act: int, dark: bool, height: float) -> Scene:
    """Above the clouds, once a boss is beaten."""
    colours = (
        Land("#2a1660", "#c8608a", "", "#8a6a30", "#4a3a78")
        if dark
        else Land("#6a48c8", "#ffc8a0", "", GOLD, "#b8a8e0")
    )
    clouds = "".join(
        dot(x, 8 - x * 7 % 16, 30, mix(colours.glow, WHITE, 0.25 if dark else 0.7)) for x in range(0, 420, 44)
    )
    banner = (
        block(-2, -170, 4, 174, 2, "#6e4023")
        + shape("M-17-164H17V-92L0-106L-17-92Z", RED)
        + block(-21, -168, 42, 5, 2, GOLD)
        + sparkle(0, -136, 12, GOLD)
    )
    art = (
        faint(placed(rays("#fff3b0", 560, 16), 195, -30), 0.2)
        + clouds
        + block(0, 0, 390, 420, 0, colours.ground)
        + block(0, 0, 390, 5, 0, colours.near)
    )
    return colours, art + pair(placed(banner, 24, 0), 390)


def _summit(act: int, dark: bool, height: float) -> Scene:
    """The summit itself, with the flag that the camp looks up to."""
    colours = (
        Land("#141a4c", "#c8788a", "", "#c4d6f2", "#8a9cd0")
        if dark
        else Land("#4f9cf0", "#ffe8b8", "", WHITE, "#e6eefc")
    )
    mist, rock = mix(colours.glow, WHITE, 0.3 if dark else 0.8), mix(colours.sky, colours.glow, 0.4)
    below = "".join(_peak(x, size, rock, mist) for x, size in ((30, 56), (200, 40), (350, 66)))
    clouds = "".join(dot(x, 16 - x * 7 % 16, 26, mist) for x in range(0, 420, 40))
    sun = faint(placed(rays("#fff3b0", 560, 16), 195, -30), 0.25)
    top = min(height - 42, max(70, height * 0.45))  # a low window has less sky than the pole is long
    flag = rod(f"M354 24V{15 - top:.0f}", WOOD, 4) + placed(flipped(THINGS["flag"], 0), 330, -top)
    return colours, sun + below + clouds + shape("M0 420V22Q195-30 390 22V420Z", colours.ground) + flag


PLACES: dict[str, Callable[[int, bool, float], Scene]] = {
    "start": _camp, "fight": _wilds, "elite": _storm, "boss": _lair, "reward": _ruin, "treasure": _vault, "shop": _shop,
    "rest": _night, "event": _crossroads, "cleared": _triumph, "summit": _summit,
}  # fmt: skip


@steady
def backdrop(ui: Painter, box: Box, place: str, act: int, horizon: float) -> None:
    """A place that fills `box`, with level ground from `horizon` units down."""
    (colours, art), (sky, ground) = PLACES[place](act, ui.theme.dark, round(horizon)), box.cut_top(horizon)
    for band, strip in enumerate(sky.rows(_BANDS)):
        ui.box(strip._replace(h=strip.h + 1), mix(colours.sky, colours.glow, (band / (_BANDS - 1)) ** 1.6))
    ui.box(ground, colours.ground)
    ui.box(ground.cut_top(5)[0], mix(colours.ground, colours.near, 0.45))
    ui.svg(placed(art, box.w / 2 - 195, sky.h), box)
