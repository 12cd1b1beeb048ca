"""The icon and the hue of each thing. Whatever is not listed falls back on its kind's."""

from climb.games.deck.rules import effects as do
from climb.games.deck.rules.model import Card, Effect, Relic, Status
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
    do.Energy: ("lightning-bolt", "accent"), do.Heal: ("heart-plus", "green"),
    do.Bleed: ("heart-minus", "red"), do.Scrap: KEYWORDS["burns"], do.Repeat: ("repeat", "gold"),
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
}
STORIES = {
    "spring": "hot-tub", "bridge": "bridge", "hermit": "meditation", "tinker": "hammer-wrench",
    "lender": "file-sign", "cairn": "image-filter-hdr", "star": "star-shooting", "goat": "sheep",
}
# fmt: on
HEROES = {"amber": "orange", "jade": "green"}

Subject = str | Card | Relic | Status


def hue(theme: Theme, name: str) -> Hue:
    found: Hue = getattr(theme, name)
    return found


def symbol(theme: Theme, subject: Subject) -> tuple[str, Hue]:
    """For a card, a relic or a status, or for a keyword, kind or room by name."""
    if isinstance(subject, Card):
        icon, colour = KINDS[subject.kind]
        icon = CARDS.get(subject.id, icon)
    elif isinstance(subject, Relic):
        icon, colour = RELICS.get(subject.id, "diamond-stone"), "gold"
    elif isinstance(subject, Status):
        icon, colour = STATUSES.get(subject.id, KINDS["debuff" if subject.harmful else "buff"])
    else:
        icon, colour = KEYWORDS.get(subject) or KINDS.get(subject) or ROOMS[subject]
    return icon, hue(theme, colour)
