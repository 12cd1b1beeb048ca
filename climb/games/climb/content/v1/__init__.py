"""Version 1 of the rules. Replays depend on these numbers, so a rebalance is a new package."""

from climb.games.climb.rules.ruleset import Growth, Player, Ruleset, Suit

STANDARD = Ruleset(
    rounds=12,
    start=Player(hp=24, atk=5, defence=1, gold=0),
    max_hp=30,
    guardian_hp=Growth(base=3, growth=2200),
    guardian_atk=Growth(base=1, growth=800),
    min_damage=1,
    suits=(
        Suit(weight=35, base=2, growth=250, spread=1),
        Suit(weight=30, base=2, growth=250, spread=1),
        Suit(weight=35, base=5, growth=1200, spread=3),
    ),
    bounty=3,
    lot_price=10,
    lot_hp=3,
    round_score=25,
    victory_score=300,
)
