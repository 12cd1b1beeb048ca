"""Rewrites the stored odds and tables: `python -m climb.games.climb.ai.solver.generate`."""

from collections.abc import Sequence
from pathlib import Path

from tqdm import tqdm

from climb.games.climb.ai.solver import bulk, tables
from climb.games.climb.ai.solver.lattice import ALMOST_SURE
from climb.games.climb.ai.solver.policies import POLICIES, Mix, Plan, card_odds, mixer
from climb.games.climb.content.stored import LAST_ROUND
from climb.games.climb.content.v1 import STANDARD, odds_table
from climb.games.climb.game import HAND_SIZES, SLOPES
from climb.games.climb.rules.engine import play_card
from climb.games.climb.rules.odds import Odds
from climb.games.climb.rules.ruleset import Player

_DECIMALS = 9
_HEADER = f'''"""Written by `python -m {__spec__.name}`; do not edit."""

STANDARD_ODDS = {{
    # (slope in tenths, hand size): best, random, attack first, shield first, economy first
'''


def solve(slope: int) -> tuple[bytes, dict[int, Odds]]:
    """One slope's table, and its odds by hand size."""
    early, players = _early_rounds(slope)
    plans = [Plan(policy, size) for size in HAND_SIZES for policy in POLICIES]
    columns = bulk.chances(STANDARD, slope, LAST_ROUND, players, plans)
    chances = {LAST_ROUND: dict(zip(players, zip(*columns, strict=True), strict=True))}
    for round_ in reversed(early):
        mixers, following = [mixer(STANDARD, round_, *plan) for plan in plans], chances[round_ + 1]
        chances[round_] = {}
        for player, outcomes in early[round_].items():
            by_plan = zip(*(following[outcome] for outcome in outcomes), strict=True)
            chances[round_][player] = tuple(map(_mixed, mixers, by_plan))
    step, start = len(POLICIES), chances[1][STANDARD.start]
    rows = {
        tables.key_of(round_, player): row[::step]
        for round_, by_player in chances.items()
        for player, row in by_player.items()
        if player.hp > 0
    }
    odds = {size: Odds(*start[index * step : (index + 1) * step]) for index, size in enumerate(HAND_SIZES)}
    return tables.encode(rows), odds


def _early_rounds(slope: int) -> tuple[dict[int, dict[Player, list[Player]]], list[Player]]:
    """By round and player, where each card leads; and the players who reach the last stored round."""
    early, players = {}, [STANDARD.start]
    for round_ in range(1, LAST_ROUND):
        enemy, cards = STANDARD.guardian(round_, slope), card_odds(STANDARD, round_)
        early[round_] = {
            each: [
                play_card(STANDARD, round_, each, enemy, card).player if each.hp > 0 else each
                for card in cards
            ]
            for each in players
        }
        players = list({outcome for outcomes in early[round_].values() for outcome in outcomes})
    return early, players


def _mixed(mix: Mix, worths: Sequence[float]) -> float:
    return 1.0 if min(worths) == 1.0 else min(mix(worths), ALMOST_SURE)


def _rounded(chance: float) -> float:
    """Keeps 0 and 1 for certainties."""
    least = 10**-_DECIMALS
    return chance if chance in (0.0, 1.0) else round(min(max(chance, least), 1 - least), _DECIMALS)


def main() -> None:
    tables.FOLDER.mkdir(exist_ok=True)
    lines = []
    for slope in tqdm(SLOPES, unit="slope"):
        content, by_size = solve(slope)
        tables.path_of(slope).write_bytes(content)
        for size, odds in by_size.items():
            lines.append(f"    {slope, size}: {tuple(map(_rounded, odds))},\n")
    Path(odds_table.__file__).write_text(_HEADER + "".join(lines) + "}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
