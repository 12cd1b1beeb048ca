"""Each hero's three ways to win, by the cards that belong to them. The rules make no use of it."""

from collections import Counter
from collections.abc import Iterable

from climb.games.deck.rules.model import Card

_LEAST = 3
_CARDS = {
    "strength": "tap_tap sledge drumroll temper grit reforge furnace duel shoulder blood_price trip_hammer",
    "wall": "lid_bash anvil rivets iron_skin rampart great_bell spiked_wall landfall cast_iron scabbard",
    "fire": "slag quench bellows ash_fall cinders ash_coat bonfire updraft kindling soot_screen smelt flux "
    "phoenix",
    "poison": "barb prune pollen wilt antidote hemlock miasma full_bloom viper spore bitter_tea backlash "
    "blight",
    "darts": "blowpipe hedge quiver whetstone monsoon snare seed_pod pincushion spring_tide",
    "tempo": "flick forage flourish green_tea river_step cyclone clear_mind willow footwork rhythm tumble",
    "starlight": "twinkle moonbeam night_cloak stardust nova wish aurora shower orrery halo galaxy corona "
    "zenith",
    "omens": "portent far_thunder ill_wind harbinger storm_cellar long_night bad_moon certainty prophecy "
    "doomsday",
    "full hand": "star_chart vigil sextant held_breath library pendulum atlas observatory tomorrow",
}
WAYS = {card_id: way for way, ids in _CARDS.items() for card_id in ids.split()}


def way_of(deck: Iterable[Card]) -> str:
    """The way that most of a deck's cards belong to, or "mixed" if none has three."""
    counts = Counter(WAYS[card.id] for card in deck if card.id in WAYS)
    return next((way for way, count in counts.most_common(1) if count >= _LEAST), "mixed")
