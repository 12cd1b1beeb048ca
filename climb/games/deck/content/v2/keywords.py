"""The statuses, tokens and measures that version 2 adds."""

from climb.games.deck.content.v1 import keywords as v1
from climb.games.deck.rules.effects import Blast, Bleed, Draw, Gain, Heal, Shield, Sting
from climb.games.deck.rules.model import Card, Measure, Status
from climb.games.deck.rules.statuses import STRENGTH, WEAK

STARLIGHT = Status("starlight")
"""Azure's own: some cards grow with what she holds, and others spend it."""
OMEN = Status("omen", when="turn_start", react=Blast(1), fades="turn_start", fades_whole=True)
AEGIS = Status("aegis", when="turn_start", react=Shield(1), fades="turn_start", fades_whole=True)
FORESIGHT = Status("foresight", when="turn_start", react=Draw(1), fades="turn_start", fades_whole=True)
ORBIT = Status("orbit", when="turn_start", react=Gain(STARLIGHT, 1))
HALO = Status("halo", when="spend", react=Shield(1))
CORONA = Status("corona", when="spend", react=Blast(1))
PROPHECY = Status("prophecy", when="card", react=Gain(OMEN, 1))
DOOM = Status("doom", when="turn_end", react=Gain(OMEN, 1))
PARRY = Status("parry", when="attack", react=Shield(1))
SCAB = Status("scab", when="bleed", react=Shield(1))
TEMPO = Status("tempo", when="third_card", react=Draw(1))
RUIN = Status("ruin", harmful=True, when="turn_end", react=Bleed(1))

# Enemies' own, each aimed at one kind of deck
CARAPACE = Status("carapace", when="struck", react=Shield(1))
REGROWTH = Status("regrowth", when="turn_end", react=Heal(1))
NEEDLES = Status("needles", when="foe_card", react=Sting(1))
WARY = Status("wary", when="foe_card", react=Shield(1))
ENVY = Status("envy", when="foe_power", react=Gain(STRENGTH, 1))
SCAVENGER = Status("scavenger", when="foe_burn", react=Gain(STRENGTH, 1))
RESTLESS = Status("restless", when="foe_shuffle", react=Gain(STRENGTH, 1))

STATUSES = (
    *v1.STATUSES, STARLIGHT, OMEN, AEGIS, FORESIGHT, ORBIT, HALO, CORONA, PROPHECY, DOOM, PARRY, SCAB, TEMPO,
    RUIN, CARAPACE, REGROWTH, NEEDLES, WARY, ENVY, SCAVENGER, RESTLESS,
)  # fmt: skip

FROST = Card("frost", "curse", 1, (), rarity="token", burns=True, held=(Bleed(2),))

OWN_STARLIGHT = Measure("starlight", STARLIGHT)
OWN_OMEN = Measure("omen", OMEN)
OWN_THORNS = Measure("thorns", v1.THORNS)
WEAKENED = Measure("weak", WEAK, of_target=True)
ATTACKING = Measure("attacking", of_target=True)
HAND, LAST, POWERS, ALONE = map(Measure, ("hand", "last", "powers", "alone"))

MEASURES = (*v1.MEASURES, OWN_STARLIGHT, OWN_OMEN, OWN_THORNS, WEAKENED, ATTACKING, HAND, LAST, POWERS, ALONE)
