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
# fmt: on
HEROES = {"amber": "orange", "jade": "green", "azure": "blue"}

Subject = str | Item | Status


def hue(theme: Theme, name: str) -> Hue:
    found: Hue = getattr(theme, name)
    return found


def _emblem(card: Card) -> str | None:
    """In a line of text, a card is marked by its last status."""
    statuses = (getattr(do.unwrapped(effect), "status", None) for effect in reversed(card.effects))
    return next((STATUSES[each.id][0] for each in statuses if each and each.id in STATUSES), None)


def symbol(theme: Theme, subject: Subject) -> tuple[str, Hue]:
    """For a card, a relic or a status, or for a keyword, kind or room by name."""
    if isinstance(subject, Card):
        icon, colour = KINDS[subject.kind]
        icon = _emblem(subject) or icon
    elif isinstance(subject, Relic):
        icon, colour = RELICS.get(subject.id, "diamond-stone"), "pink" if subject.drawback else "gold"
    elif isinstance(subject, Potion):
        icon, colour = POTIONS.get(subject.id, "bottle-tonic"), "teal"
    elif isinstance(subject, Status):
        icon, colour = STATUSES.get(subject.id, KINDS["debuff" if subject.harmful else "buff"])
    else:
        icon, colour = KEYWORDS.get(subject) or KINDS.get(subject) or ROOMS[subject]
    return icon, hue(theme, colour)
