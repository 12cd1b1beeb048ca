"""Which drawn starter decks are kept. These numbers are rules, so they are never fitted again."""

from climb.games.deck.content.v2 import RULESET
from climb.games.deck.rules.ruleset import StarterLimits

# fmt: off
_WORTHS = {
    "strike": 0, "defend": -15, "scout": 8, "rockslide": 154, "trip": 32, "echo": 106, "bandage": 107,
    "charm": 124, "ice_axe": 89, "fresh_air": 10, "dent": -35, "stoke": -23, "tap_tap": 124, "sparks": 180,
    "lid_bash": 199, "tongs": 101, "hot_iron": 98, "slag": 61, "quench": 98, "anvil": 49, "rivets": 140,
    "bellows": 29, "roar": 129, "sledge": -28, "drumroll": 20, "fault_line": 70, "ash_fall": 70,
    "last_stand": 63, "overheat": 54, "white_heat": 53, "temper": 132, "iron_skin": 145, "cinders": 186,
    "ash_coat": 123, "grit": 69, "bonfire": -26, "meteor": 48, "reforge": 49, "furnace": -93, "rampart": 4,
    "great_bell": 94, "updraft": 51, "nettle": -25, "sidestep": 72, "barb": 86, "flick": 159,
    "leaf_gale": 243, "ambush": 143, "prune": 104, "blowpipe": -17, "hedge": 114, "tumble": 63,
    "take_root": 105, "pollen": 109, "forage": 43, "flourish": 8, "wilt": 124, "vine_lash": -33,
    "antidote": 131, "dawn_fog": 147, "hemlock": -40, "green_tea": 71, "miasma": 99, "quiver": 64,
    "bamboo": 27, "bramble": -11, "whetstone": 121, "full_bloom": 24, "monsoon": -52, "viper": 215,
    "river_step": 65, "cyclone": -10, "clear_mind": 46, "piton": 125, "belay": 70, "snowball": 42,
    "head_start": 72, "crampons": 67, "yodel": 40, "trail_mix": 22, "bivouac": 154, "cut_the_rope": 14,
    "long_shot": 116, "summit_flag": 8, "whiteout": 53, "second_wind": 20, "riposte": 232, "cold_chisel": 129,
    "brace": 37, "kindling": 107, "sweat": 53, "last_blow": 49, "duel": 0, "shoulder": 60, "blood_price": 72,
    "scabbard": 34, "callus": -43, "spiked_wall": 165, "soot_screen": 51, "smelt": -32, "flux": -12,
    "trip_hammer": -113, "landfall": 9, "phoenix": -26, "masterwork": 209, "cast_iron": 41, "sap": 82,
    "snare": 118, "spore": 86, "willow": 33, "bitter_tea": 86, "last_leaf": 70, "canker": 57, "backlash": 153,
    "harvest": 227, "rattle": 182, "seed_pod": 25, "footwork": 138, "rhythm": 76, "thicket": 18,
    "poultice": 121, "blight": 93, "pincushion": 12, "spring_tide": -10, "lotus": 98, "glint": -7,
    "comet": 35, "twinkle": -4, "moonbeam": 86, "night_cloak": 104, "stardust": 121, "eclipse": 78,
    "portent": -18, "far_thunder": 65, "almanac": 194, "ill_wind": 81, "star_chart": 75, "vigil": 145,
    "sextant": 70, "held_breath": 187, "nova": 110, "wish": -8, "aurora": 75, "shower": 77, "orrery": 90,
    "halo": 58, "harbinger": 208, "storm_cellar": 112, "long_night": 71, "bad_moon": 39, "tomorrow": 102,
    "library": 106, "marginalia": 67, "lens": 95, "pendulum": 89, "lodestar": 41, "galaxy": 36, "corona": 46,
    "zenith": 12, "certainty": 95, "prophecy": 91, "doomsday": -170, "atlas": 17, "observatory": 97,
    "stillness": 147, "deja_vu": 85, "stone": 0, "blister": 0, "vertigo": 0, "debt": 0,
}
# fmt: on
"""From `python -m tests.benchmarks.deck_starters worths`; curses count 0. A deck whose mean is 10 higher
loses about 10% less HP in a fight."""

_MARGINS = {"balanced": (20, 40), "brute": (20, 40), "sly": (20, 40), "glutton": (35, 55)}
"""Over the classic deck, to make up for the lower max HP. A large deck gains less from new cards."""

_CLASSIC = {
    hero.id: sum(_WORTHS[name] for name in hero.classic) // len(hero.classic) for hero in RULESET.heroes
}

LIMITS = StarterLimits(
    _WORTHS,
    unknown_worth=100,
    bands={
        (hero, profile): (worth + low, worth + high)
        for hero, worth in _CLASSIC.items()
        for profile, (low, high) in _MARGINS.items()
    },
    most_basic=50,
)
