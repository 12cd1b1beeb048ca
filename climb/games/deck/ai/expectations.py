"""What the outlook's weights are held toward when a run has several acts.

Those runs are too slow to play by the thousand. Left to a few hundred, a fit finds that gold and max HP do
harm, since the runs that have most of them are the furthest up. The figures are version 1's, rounded.
"""

_PERKS = {
    "victory hp": 0.7, "victory maxhp": 0.4, "victory gold": 0.15, "victory findpotions": 0.4,
    "upgraded_rewards": 0.6, "extra_reward": 0.4, "rest_heal": 0.15, "extra_reward loss": -0.3,
    "rest_heal loss": -0.15,
}  # fmt: skip

EXPECTED = {
    "room": {
        "one": 0.4, "far": 1.2, "choices": 0.3, "gold": 0.15, "gold for a shop": 0.3, "gold in a shop": 0.4,
        "hp, near": 1.0, "hp, far": 0.7, "hurt before a rest": 0.3, "in rest, hurt": -0.6,
        "margin at boss, near": 1.1, "margin at boss, far": 0.15, "boss, near": -0.4, "boss, far": -0.4,
        "fights, near": -0.7, "fights, far": -1.0, "growth, far": -1.2, "most rest": 0.4, "in elite": 0.5,
        "most elite": 0.6, "risk of most elite": -0.7, "risk of fewest elite": -0.4,
        "risk of fewest fight": -0.65, **_PERKS,
    },
    "later": {"cost": -1.5, "max hp": 1.2, "hp": 0.2, "potions": 0.1, "gold": 0.1, **_PERKS},
}  # fmt: skip

FIRMNESS = 12.0
MISLEADING = ("size", "max hp, ", "hp at boss")
"""Features that begin so are left out. They only repeat others, or stand in for how far a run has come."""
