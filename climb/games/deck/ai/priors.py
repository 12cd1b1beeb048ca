"""Priors for the weights of `outlook`'s features.

Whole runs are too slow to play by the thousand. Left to a few hundred, a fit finds that gold and max HP do
harm, since the runs that have most of them are the furthest up.
"""

_PERKS = {
    "victory hp": 0.6, "victory maxhp": 0.4, "victory gold": 0.15, "victory findpotions": 0.4,
    "upgraded_rewards": 0.6, "extra_reward": 0.4, "rest_heal": 0.1, "extra_reward loss": -0.3,
    "rest_heal loss": -0.2,
}  # fmt: skip

ROOM = {
    "one": 0.2, "far": 1.4, "choices": 0.25, "gold": 0.15, "gold for a shop": 0.3, "gold in a shop": 0.3,
    "hp, near": 0.9, "hp, far": 0.7, "hurt before a rest": 0.2, "in rest, hurt": -0.7, "next risk": -0.2,
    "margin at boss, near": 0.9, "margin at boss, far": 0.1, "boss, near": -0.6, "boss, far": -0.8,
    "fights, near": -0.5, "fights, far": -0.7, "growth, far": -1.4, "most rest": 0.45, "most event": 0.25,
    "most fight": 0.1, "most shop": 0.1, "in elite": 0.5, "most elite": 0.6, "risk of most elite": -0.8,
    "risk of fewest elite": -0.4, "risk of fewest fight": -0.7, **_PERKS,
}  # fmt: skip
LATER = {
    "cost": -1.5, "cost, far": 0.3, "max hp": 1.2, "hp": 0.2, "potions": 0.1, "gold": 0.2, "1 taken": -0.2,
    "2 taken": -0.3, **_PERKS,
}  # fmt: skip
