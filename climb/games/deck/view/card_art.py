"""A card's picture, composed from what the card does, so that a designer's card has one too.

The kind gives the sky, and the hero the skyline. One thing leads, a weapon once for each hit. Damage adds a slash,
Block a dome, and any other effect a smaller thing beside it.
"""

# ruff: noqa: E501
from functools import lru_cache
from typing import NamedTuple
from zlib import crc32

from climb.games.deck.rules import effects as do
from climb.games.deck.rules.model import Card, Effect, Status
from climb.games.deck.view.pictures.pen import INK, WHITE
from climb.games.deck.view.pictures.things import LONG, THINGS
from climb.ui.geometry import Box
from climb.ui.painter import Painter
from climb.ui.patterns import rays, sparkle
from climb.ui.shapes import dot, placed, shape, stroke
from climb.ui.theme import Colour, mix

# fmt: off
_SKIES = {
    "attack": ("#f0645a", "#f58f45", "#dd5590", "#a83a52"), "defend": ("#4f9cf0", "#4fbfe6", "#7a86ec", "#3564b8"),
    "draw": ("#2fb8b0", "#23899e"), "buff": ("#f2b63c", "#e08a2e"), "debuff": ("#58b868", "#2f8562", "#8fb03a"),
    "power": ("#9a62e0", "#6a48b8", "#c064d0"), "curse": ("#5d5870",),
}
_SKYLINES = {
    "amber": "M-99 99V30l14-12 8 10 12-16 12 18 10-8 14 14 29 4 26-6 12-14 10 10 12-18 12 16 10-8 17 12V99Z",
    "jade": "M-99 99V30q12-20 24-2l8-16 4 18 10-20 2 22 12-12v16q39 8 78 0v-16l12 12 2-22 10 20 4-18 8 16q12-18 24 2V99Z",
    "azure": "M-99 99V26q14-14 28 0q16-14 28 4q14-4 20 8h46q6-12 20-8q12-18 28-4q14-14 28 0V99Z",
}
_PEAKS = "M-99 99V30l24-22 18 20 12-12 26 22h38l24-26 16 16 14-18 26 22V99Z"
_BY_EFFECT: dict[type[Effect], str] = {
    do.Draw: "cards", do.Energy: "bolt", do.Heal: "heart", do.Bleed: "blood", do.Scrap: "flame", do.Repeat: "hourglass",
    do.Wound: "target", do.Shatter: "pick", do.Cleanse: "water", do.Create: "dart", do.Blast: "meteor", do.Sting: "thorns", do.Shield: "buckler",
}
_BY_WORD = {
    "strength": "fist", "weak": "droop", "vulnerable": "crack", "poison": "poison", "primed": "sun", "veil": "cloud", "mist": "cloud",
    "poise": "feather", "bulwark": "wall", "ward": "orb", "plating": "helm", "starlight": "star", "omen": "storm", "foresight": "eye",
    "ruin": "skull", "block": "shield", "burnt": "flame", "hand": "cards", "played": "wind", "discards": "cards", "powers": "orb",
}
"""For statuses, and for what an effect counts."""
_LEADS = {
    "strike": "sword", "defend": "shield", "scout": "telescope", "rockslide": "boulders", "trip": "banana", "echo": "rings", "bandage": "plaster",
    "charm": "clover", "ice_axe": "pick", "fresh_air": "wind", "stone": "rock", "blister": "foot", "vertigo": "spiral", "debt": "scroll",
    "dart": "dart", "goo": "goo", "piton": "nail", "belay": "rope", "snowball": "snowball", "head_start": "chevrons", "crampons": "boot",
    "yodel": "note", "trail_mix": "sack", "bivouac": "tent", "cut_the_rope": "scissors", "long_shot": "target", "summit_flag": "flag",
    "whiteout": "cloud", "second_wind": "heart", "frost": "snow", "dent": "hammer", "stoke": "flame", "tap_tap": "mallet", "sparks": "stars",
    "lid_bash": "buckler", "tongs": "tongs", "hot_iron": "horseshoe", "slag": "coals", "quench": "bucket", "anvil": "anvil", "rivets": "nut",
    "bellows": "bellows", "roar": "horn", "sledge": "mace", "drumroll": "drum", "fault_line": "rift", "ash_fall": "volcano", "last_stand": "tower",
    "overheat": "thermometer", "white_heat": "sun", "temper": "fist", "iron_skin": "helm", "cinders": "burst", "ash_coat": "cloak", "grit": "weight",
    "bonfire": "campfire", "meteor": "meteor", "reforge": "cycle", "furnace": "oven", "rampart": "wall", "great_bell": "bell", "updraft": "balloon",
    "riposte": "sabre", "cold_chisel": "chisel", "brace": "door", "kindling": "logs", "sweat": "water", "last_blow": "axe", "duel": "swords",
    "shoulder": "mail", "blood_price": "blood", "scabbard": "knife", "callus": "hand", "spiked_wall": "fence", "soot_screen": "smoke", "smelt": "pot",
    "flux": "flask", "trip_hammer": "gear", "landfall": "wave", "phoenix": "bird", "masterwork": "crown", "cast_iron": "ingot", "nettle": "leaf",
    "sidestep": "cloak", "barb": "hook", "flick": "knife", "leaf_gale": "leaves", "ambush": "mask", "prune": "axe", "blowpipe": "flute",
    "hedge": "fence", "tumble": "cycle", "take_root": "sprout", "pollen": "dandelion", "forage": "basket", "flourish": "sabre", "wilt": "tulip",
    "vine_lash": "vine", "antidote": "flask", "dawn_fog": "sun", "hemlock": "poison", "green_tea": "cup", "miasma": "fumes", "quiver": "bow",
    "bamboo": "bamboo", "bramble": "thorns", "whetstone": "ingot", "full_bloom": "flower", "monsoon": "storm", "viper": "snake", "river_step": "wave",
    "cyclone": "tornado", "clear_mind": "eye", "sap": "water", "snare": "web", "spore": "mushroom", "willow": "tree", "bitter_tea": "teapot",
    "last_leaf": "maple", "canker": "bug", "backlash": "swords", "harvest": "sickle", "rattle": "bell", "seed_pod": "pod", "footwork": "tracks",
    "rhythm": "drum", "thicket": "pines", "poultice": "pot", "blight": "skull", "pincushion": "cactus", "spring_tide": "moon", "lotus": "lotus",
    "glint": "gem", "comet": "comet", "twinkle": "star", "moonbeam": "moon", "night_cloak": "cloak", "stardust": "stars", "eclipse": "eclipse",
    "portent": "orb", "far_thunder": "storm", "almanac": "book", "ill_wind": "tornado", "star_chart": "map", "vigil": "candle", "sextant": "sextant",
    "held_breath": "balloon", "nova": "burst", "wish": "dandelion", "aurora": "rainbow", "shower": "meteor", "orrery": "gear", "halo": "halo",
    "harbinger": "bird", "storm_cellar": "door", "long_night": "smoke", "bad_moon": "skull", "tomorrow": "sprout", "library": "books",
    "marginalia": "feather", "lens": "lens", "pendulum": "clock", "lodestar": "compass", "galaxy": "planet", "corona": "crown", "zenith": "sun",
    "certainty": "key", "prophecy": "eye", "doomsday": "volcano", "atlas": "globe", "observatory": "tower", "stillness": "hourglass",
    "deja_vu": "cycle",
}
"""The thing that a card's name calls for. No two cards that one hero is offered share one."""
# fmt: on
_WEAPONS, _GUARDS = ("sword", "hammer", "pick", "knife", "sickle"), ("shield", "buckler", "wall", "helm")


class Picture(NamedTuple):
    lead: str
    copies: int
    aside: str | None
    slash: bool
    dome: bool


def _status_thing(status: Status) -> str:
    return _BY_WORD.get(status.id) or (status.react and _thing(status.react)) or "orb"


def _thing(effect: Effect) -> str | None:
    """Plain damage and Block have none."""
    if isinstance(effect, do.BurnHand):
        return "flame"
    if isinstance(effect, do.Spend):
        return _status_thing(effect.status)
    effect = do.unwrapped(effect)
    if isinstance(effect, do.Scaled):
        per = effect.per
        return per and (_status_thing(per.status) if per.status else _BY_WORD.get(per.id))
    status = getattr(effect, "status", None)
    return _status_thing(status) if status else _BY_EFFECT.get(type(effect))


def _pick(card: Card, options: tuple[str, ...]) -> str:
    return options[crc32(card.id.encode()) % len(options)]


@lru_cache(maxsize=256)
def compose(card: Card) -> Picture:
    steps = card.effects or card.held
    things, effects = [thing for step in steps if (thing := _thing(step))], [*map(do.unwrapped, steps)]
    slash, dome = (any(isinstance(effect, kind) for effect in effects) for kind in (do.Damage, do.Block))
    if card.id in _LEADS:
        lead = _LEADS[card.id]
    elif slash or (dome and (card.kind == "defend" or not things)):
        lead = _pick(card, _WEAPONS if slash else _GUARDS)
    else:
        lead = things[0] if things else "skull"
    counts = [3 if getattr(effect, "everyone", False) else getattr(effect, "hits", 1) for effect in effects]
    counts += [effect.amount for effect in effects if isinstance(effect, do.Create) and lead == "dart"]
    aside = next((thing for thing in reversed(things) if thing != lead), None)
    copies = min(3, max([1, *counts])) if lead in LONG or card.id not in _LEADS else 1
    return Picture(lead, copies, aside, slash, dome)


def sky_of(card: Card) -> Colour:
    return _pick(card, _SKIES[card.kind])


def _ground(card: Card, picture: Picture) -> str:
    sky = sky_of(card)
    light, pale = mix(sky, "#fff6d8", 0.22), mix(sky, "#fff6d8", 0.55)
    if card.kind == "attack":
        art = shape("M-99 40L40-99H70L-99 70ZM-70 99L99-70V-20L-20 99ZM-99-10L-10-99H0L-99 0Z", light)
    elif card.kind in ("buff", "power"):
        art = rays(light, 130, 9)
    else:
        art = dot(0, 6, 58, light) + dot(-56, -20, 7, light) + dot(60, -26, 9, light)
    if picture.dome:
        art += (
            dot(0, 24, 62, WHITE)
            + dot(0, 24, 58, mix("#7fd4ff", sky, 0.25))
            + stroke("M-48 10Q-42-10-26-20", WHITE, 3)
        )
    elif not picture.slash:
        art += dot(0, 0, 38, pale)
    art += shape(_SKYLINES.get(card.colour, _PEAKS), mix(sky, INK, 0.42))
    if picture.slash:
        art += shape("M-62 34Q30 44 58-40Q62 58-62 34Z", WHITE)
    if card.rarity == "rare" or card.colour == "azure":
        art += sparkle(-44, 6, 7, WHITE) + sparkle(42, -26, 9, WHITE) + sparkle(-26, -34, 5, WHITE)
    return art


def _things(picture: Picture) -> str:
    lead, slant = THINGS[picture.lead], 40 * (picture.lead in LONG)
    if picture.copies == 1:
        art = placed(lead, 0, 0, 1.04 if slant else 0.96, slant)
    elif picture.copies == 2:
        art = placed(lead, -17, -4, 0.8, slant - 14) + placed(lead, 16, 5, 0.8, slant + 8)
    else:
        art = "".join(placed(lead, 30 * n, 8 * abs(n), 0.84 - 0.24 * abs(n), 28 * n) for n in (-1, 1, 0))
    if picture.aside is None:
        return art
    return placed(art, -8, -1, 0.94) + placed(
        THINGS[picture.aside], 32, 19, 0.52, 30 * (picture.aside in LONG)
    )


def draw_card_art(ui: Painter, box: Box, card: Card, to_left: bool = False) -> None:
    """It fills the box, with square corners for a frame to cover. `to_left` suits a half-hidden card."""
    picture, zoom = compose(card), min(box.w / 100, box.h / 84)
    ui.box(box, sky_of(card))
    ground = placed(_ground(card, picture), box.w / 2, box.h / 2, max(zoom, box.w / 190))
    x, y = (box.w * 0.36, box.h * 0.56) if to_left else (box.w / 2, box.h / 2)
    ui.svg(ground + placed(_things(picture), x, y, zoom), box)


def draw_card_lead(ui: Painter, box: Box, card: Card) -> None:
    """Only the thing that leads, for a square too small for the picture."""
    lead = compose(card).lead
    ui.svg(placed(THINGS[lead], 44, 44, 1, 40 * (lead in LONG)), box, (88, 88))
