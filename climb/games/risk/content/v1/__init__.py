"""Version 1 of the rules. Replays depend on these numbers, so a rebalance is a new package."""

from climb.games.risk.rules.expedition import SECOND, ExpeditionRules
from climb.games.risk.rules.workshop import Build, WorkshopRules

EXPEDITION = ExpeditionRules(
    ticks=90 * SECOND,
    target=20_000,
    ambush_divisor=5,
    recovery=3 * SECOND,
    home_speed=2,
    cover_per_rest=4,
    most_cover=6 * SECOND,
    cover_divisor=4,
    first_cache=180,
    cache_spacing=90,
    cache_scatter=30,
    caches=8,
    cache_xp=(70, 100, 120, 150, 260),
)

WORKSHOP = WorkshopRules(
    cycles=12,
    target=600,
    karma=10,
    wage=10,
    fee_percent=50,
    debt_limit=50,
    catalogues=(
        (
            Build("kite", cost=60, payoff=130, cycles=2, percent=80),
            Build("windmill", cost=100, payoff=260, cycles=3, percent=50),
            Build("balloon", cost=170, payoff=420, cycles=4, percent=35),
        ),
        (
            Build("clock", cost=50, payoff=90, cycles=2, percent=80),
            Build("robot", cost=100, payoff=240, cycles=3, percent=60),
            Build("rocket", cost=160, payoff=480, cycles=4, percent=30),
        ),
        (
            Build("telescope", cost=70, payoff=140, cycles=2, percent=50),
            Build("boat", cost=100, payoff=280, cycles=3, percent=50),
            Build("lighthouse", cost=190, payoff=440, cycles=4, percent=40),
        ),
    ),
)
