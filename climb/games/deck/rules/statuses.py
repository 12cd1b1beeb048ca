"""The statuses that the engine itself reads. The others only react, and live with the content."""

from climb.games.deck.rules.model import Status

STRENGTH = Status("strength")
WEAK = Status("weak", harmful=True, fades="turn_end")
VULNERABLE = Status("vulnerable", harmful=True, fades="turn_end")
PRIMED = Status("primed", fades="attack")
MIST = Status("mist", fades="struck")
VEIL = Status("veil", fades="turn_end")
POISE = Status("poise")
BULWARK = Status("bulwark")
WARD = Status("ward")
