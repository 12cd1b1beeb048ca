"""The icon and the hue of each thing. Whatever is not listed falls back on its kind's."""

from climb.games.deck.rules import effects as do
from climb.games.deck.rules.model import Card, Effect, Item, Potion, Relic, Status
from climb.ui.theme import Hue, Theme

# fmt: off
KINDS = {
    "attack": ("sword", "red"), "defend": ("shield", "blue"), "draw": ("cards", "teal"),
    "buff": ("arrow-up-bold", "gold"), "debuff": ("arrow-down-bold", "green"),
    "power": ("star-four-points", "purple"), "curse": ("skull", "neutral"),
    "summon": ("account-plus", "purple"), "leave": ("exit-run", "orange"), "wait": ("timer-sand", "neutral"),
}
ROOMS = {
    "fight": ("sword-cross", "red"), "elite": ("skull", "purple"), "event": ("help", "blue"),
    "rest": ("campfire", "orange"), "shop": ("store", "green"), "treasure": ("treasure-chest", "gold"),
    "boss": ("crown", "pink"),
}
KEYWORDS = {
    "block": ("shield", "blue"), "burns": ("fire", "orange"), "quick": ("run-fast", "teal"),
    "keeps": ("pin", "blue"), "power": KINDS["power"], "sum": ("calculator-variant", "neutral"),
    "tap": ("gesture-tap", "accent"), "about": ("information", "neutral"),
    "upgrade": ("chevron-double-up", "green"), "refusal": ("cancel", "red"),
    "gold": ("circle-multiple", "gold"), "hp": ("heart", "red"), "start": ("flag-variant", "neutral"),
}
EFFECTS: dict[type[Effect], tuple[str, str]] = {
    do.Damage: KINDS["attack"], do.Blast: KINDS["attack"], do.Sting: KINDS["attack"],
    do.Block: KINDS["defend"], do.Shield: KINDS["defend"], do.Draw: KINDS["draw"],
    do.PotionDamage: KINDS["attack"], do.PotionBlock: KINDS["defend"],
    do.Energy: ("lightning-bolt", "accent"), do.Heal: ("heart-plus", "green"),
    do.Bleed: ("heart-minus", "red"), do.Scrap: KEYWORDS["burns"], do.Repeat: ("repeat", "gold"),
    do.Wound: ("bullseye-arrow", "red"), do.Shatter: ("shield-off", "blue"), do.Cleanse: ("shimmer", "green"),
}
STATUSES = {
    "strength": ("arm-flex", "red"), "weak": ("trending-down", "teal"), "veil": ("weather-hazy", "blue"),
    "vulnerable": ("heart-broken", "pink"), "primed": ("flare", "orange"), "mist": ("weather-fog", "teal"),
    "poise": ("yin-yang", "blue"), "bulwark": ("wall", "blue"), "ward": ("shield-star", "gold"),
    "poison": ("water", "green"), "thorns": ("cactus", "green"), "plating": ("shield-plus", "blue"),
    "charged": ("battery-charging", "gold"), "fervour": ("fireplace", "red"), "grit": ("boxing-glove", "red"),
    "cinders": ("fire-circle", "orange"), "ash_coat": ("tshirt-crew", "orange"),
    "updraft": ("airballoon", "orange"), "clang": ("bell-ring", "gold"), "miasma": ("smog", "green"),
    "venom": ("snake", "green"), "quiver": ("bow-arrow", "teal"), "flow": ("waves", "blue"),
    "whirl": ("weather-tornado", "teal"), "insight": ("meditation", "purple"),
    "rage": ("emoticon-angry", "red"), "spite": ("eye", "purple"), "grief": ("emoticon-cry", "blue"),
    "starlight": ("star", "gold"), "omen": ("crystal-ball", "purple"), "aegis": ("shield-moon", "blue"),
    "foresight": ("eye-arrow-right", "teal"), "orbit": ("orbit", "gold"), "halo": ("circle-double", "gold"),
    "corona": ("white-balance-sunny", "orange"), "prophecy": ("script-text-outline", "purple"),
    "doom": ("moon-full", "purple"), "parry": ("shield-half-full", "blue"), "scab": ("bandage", "red"),
    "tempo": ("music", "teal"), "ruin": ("virus", "purple"), "carapace": ("hexagon-multiple", "blue"),
    "regrowth": ("heart-plus", "green"), "needles": ("needle", "pink"), "wary": ("shield-alert", "blue"),
    "envy": ("emoticon-devil", "purple"), "scavenger": ("fire-alert", "orange"),
    "restless": ("sync-alert", "red"),
}
CARDS = {
    "scout": "binoculars", "rockslide": "landslide", "trip": "shoe-print", "echo": "repeat",
    "bandage": "bandage", "charm": "clover", "ice_axe": "pickaxe", "fresh_air": "weather-windy",
    "dent": "hammer", "stoke": "fire", "tap_tap": "gavel", "sparks": "shimmer", "lid_bash": "shield-sword",
    "tongs": "pliers", "hot_iron": "iron", "slag": "delete-variant", "quench": "pail", "anvil": "anvil",
    "rivets": "screw-round-top", "bellows": "fan", "roar": "bullhorn", "sledge": "mace",
    "drumroll": "hammer-wrench", "fault_line": "image-broken-variant", "ash_fall": "volcano",
    "last_stand": "flag-variant", "overheat": "thermometer-high", "white_heat": "flare", "temper": "arm-flex",
    "iron_skin": "shield-plus", "cinders": "fire-circle", "ash_coat": "tshirt-crew", "grit": "boxing-glove",
    "bonfire": "campfire", "meteor": "meteor", "reforge": "autorenew", "furnace": "fireplace",
    "rampart": "wall", "great_bell": "bell-ring", "updraft": "airballoon", "nettle": "leaf",
    "sidestep": "shoe-sneaker", "barb": "needle", "flick": "hand-pointing-right", "leaf_gale": "leaf-maple",
    "ambush": "domino-mask", "prune": "content-cut", "blowpipe": "arrow-projectile-multiple",
    "hedge": "forest", "tumble": "rotate-right", "take_root": "sprout", "pollen": "flower-pollen",
    "forage": "basket", "flourish": "fencing", "wilt": "flower-tulip", "vine_lash": "lasso",
    "antidote": "bottle-tonic-plus", "dawn_fog": "weather-hazy", "hemlock": "bottle-tonic-skull",
    "green_tea": "tea", "miasma": "smog", "quiver": "bow-arrow", "bamboo": "yin-yang", "bramble": "cactus",
    "whetstone": "knife", "full_bloom": "flower", "monsoon": "weather-pouring", "viper": "snake",
    "river_step": "waves", "cyclone": "weather-tornado", "clear_mind": "meditation", "stone": "weight",
    "blister": "foot-print", "vertigo": "emoticon-dead", "debt": "receipt-text", "dart": "arrow-projectile",
    "goo": "liquid-spot",
    "glint": "star-four-points", "comet": "star-shooting", "twinkle": "creation",
    "moonbeam": "moon-waning-crescent", "night_cloak": "weather-night", "stardust": "blur",
    "eclipse": "circle-slice-8", "portent": "crystal-ball", "far_thunder": "weather-lightning",
    "almanac": "book-open-page-variant", "ill_wind": "weather-windy-variant", "star_chart": "map",
    "vigil": "owl", "sextant": "angle-acute", "held_breath": "lungs", "nova": "flare", "wish": "star-face",
    "aurora": "looks", "shower": "weather-snowy-heavy", "orrery": "orbit", "halo": "circle-double",
    "harbinger": "bird", "storm_cellar": "home-roof", "long_night": "bed-clock", "bad_moon": "moon-full",
    "tomorrow": "calendar-arrow-right", "library": "bookshelf", "marginalia": "feather", "lens": "magnify",
    "pendulum": "metronome-tick", "lodestar": "compass-rose", "galaxy": "weather-hurricane",
    "corona": "white-balance-sunny", "zenith": "weather-sunset-up", "certainty": "scale-balance",
    "prophecy": "script-text-outline", "doomsday": "earth-off", "atlas": "earth", "observatory": "telescope",
    "stillness": "timer-sand-paused", "deja_vu": "history", "riposte": "sword-cross",
    "cold_chisel": "screwdriver", "brace": "human-handsup", "kindling": "pine-tree-fire",
    "sweat": "water-outline", "last_blow": "hammer-screwdriver", "duel": "fencing",
    "shoulder": "weight-lifter", "blood_price": "water-alert", "scabbard": "shield-half-full",
    "callus": "hand-back-left", "spiked_wall": "fence", "soot_screen": "smoke", "smelt": "pot-mix",
    "flux": "bottle-tonic", "trip_hammer": "engine", "landfall": "wall-fire", "phoenix": "bird",
    "masterwork": "medal", "cast_iron": "shield-crown", "sap": "water-minus",
    "snare": "transit-connection-variant", "spore": "mushroom-outline", "willow": "tree",
    "bitter_tea": "tea-outline", "last_leaf": "leaf-circle", "canker": "virus", "backlash": "swap-horizontal",
    "harvest": "sickle", "rattle": "snake", "seed_pod": "seed", "footwork": "shoe-ballet", "rhythm": "music",
    "thicket": "grass", "poultice": "mortar-pestle", "blight": "biohazard", "pincushion": "pin-outline",
    "spring_tide": "waves-arrow-up", "lotus": "spa", "piton": "nail", "belay": "hook",
    "snowball": "snowflake", "head_start": "run", "crampons": "shoe-cleat", "yodel": "account-voice",
    "trail_mix": "peanut", "bivouac": "tent", "cut_the_rope": "scissors-cutting",
    "long_shot": "bullseye-arrow", "summit_flag": "flag", "whiteout": "weather-snowy",
    "second_wind": "weather-dust", "frost": "snowflake-alert",
}
RELICS = {
    "warm_coal": "fire", "thorn_pouch": "sack", "kettlebell": "kettlebell", "river_stone": "egg",
    "pot_lid": "pot", "cactus": "cactus", "lantern": "coach-lamp", "pepper": "chili-mild",
    "compass": "compass", "umbrella": "umbrella", "firecracker": "firework", "hourglass": "timer-sand",
    "black_coffee": "coffee", "red_ribbon": "ribbon", "tortoise": "tortoise", "metronome": "metronome",
    "gauntlet": "hand-back-right", "scroll": "script-text", "pinwheel": "pinwheel", "trophy": "trophy",
    "candle": "candle", "bloodstone": "diamond-stone", "toadstool": "mushroom",
    "wasp_nest": "beehive-outline", "apple": "food-apple", "toolbox": "toolbox", "piggy_bank": "piggy-bank",
    "coupon": "ticket-percent", "bedroll": "bed", "spyglass": "telescope", "gold_leaf": "leaf",
    "astrolabe": "compass-outline", "moonstone": "moon-waxing-crescent", "black_cat": "cat",
    "prism": "triangle-outline", "bookmark": "bookmark", "horseshoe": "horseshoe", "ash_urn": "bowl-mix",
    "thimble": "cup", "dry_nettle": "leaf-off", "mittens": "hand-wave", "cowbell": "bell",
    "windsock": "windsock", "flint": "fire-circle", "prayer_wheel": "dharmachakra",
    "tuning_fork": "tune-vertical", "snowshoe": "snowshoeing", "wishbone": "bone",
    "goggles": "safety-goggles", "cork": "bottle-wine", "hip_flask": "flask-round-bottom",
    "oatcake": "cookie", "nugget": "gold", "iron_heart": "heart-cog", "blindfold": "eye-off",
    "war_drum": "volume-vibrate", "thin_air": "air-filter", "tar_barrel": "barrel", "third_eye": "eye-plus",
    "stone_skin": "wall", "gilded_axe": "axe-battle", "giants_belt": "karate",
}
POTIONS = {
    "fire_oil": "fire", "thunder_jar": "lightning-bolt", "iron_milk": "shield", "bull_broth": "arm-flex",
    "cat_tea": "yin-yang", "espresso": "coffee", "ink_well": "cards", "elixir": "heart-plus",
    "nightshade": "skull", "acid": "heart-broken", "sleep_drops": "sleep", "fog_flask": "weather-hazy",
    "spring_water": "water", "cactus_juice": "cactus", "dragon_pepper": "flare",
}
STORIES = {
    "spring": "hot-tub", "bridge": "bridge", "hermit": "meditation", "tinker": "hammer-wrench",
    "lender": "file-sign", "cairn": "image-filter-hdr", "star": "star-shooting", "goat": "sheep",
    "apothecary": "bottle-tonic", "ferry": "ferry", "shrine": "temple-buddhist",
    "crevasse": "image-filter-hdr",
    "beehive": "beehive-outline", "gambler": "dice-multiple", "waterfall": "waterfall", "old_camp": "tent",
    "giant": "sleep", "monastery": "bell-ring", "mirror_lake": "mirror", "peddler": "cart",
}
# fmt: on
HEROES = {"amber": "orange", "jade": "green", "azure": "blue"}

Subject = str | Item | Status


def hue(theme: Theme, name: str) -> Hue:
    found: Hue = getattr(theme, name)
    return found


def _emblem(card: Card) -> str | None:
    """A card without a picture of its own shows its last status."""
    statuses = (getattr(do.unwrapped(effect), "status", None) for effect in reversed(card.effects))
    return next((STATUSES[each.id][0] for each in statuses if each and each.id in STATUSES), None)


def symbol(theme: Theme, subject: Subject) -> tuple[str, Hue]:
    """For a card, a relic or a status, or for a keyword, kind or room by name."""
    if isinstance(subject, Card):
        icon, colour = KINDS[subject.kind]
        icon = CARDS.get(subject.id) or _emblem(subject) or icon
    elif isinstance(subject, Relic):
        icon, colour = RELICS.get(subject.id, "diamond-stone"), "pink" if subject.drawback else "gold"
    elif isinstance(subject, Potion):
        icon, colour = POTIONS.get(subject.id, "bottle-tonic"), "teal"
    elif isinstance(subject, Status):
        icon, colour = STATUSES.get(subject.id, KINDS["debuff" if subject.harmful else "buff"])
    else:
        icon, colour = KEYWORDS.get(subject) or KINDS.get(subject) or ROOMS[subject]
    return icon, hue(theme, colour)
