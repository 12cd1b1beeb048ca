"""What `climb solve` prints for people."""

from collections.abc import Mapping, Sequence

from climb.core.advisor import Rating
from climb.core.documents import Json
from climb.games.climb.rules.engine import State
from climb.games.climb.rules.odds import Odds
from climb.games.climb.wording import card_name, describe
from climb.lab.review.analysis import Review
from climb.lab.review.verdict import verdict
from climb.locales import Catalogue
from climb.locales.numbers import chance_text, points_text

POLICY_NAMES = ("best play", "random picks", "attack first", "shield first", "economy first")
Grid = Mapping[tuple[int, int], Odds]
"""By slope in tenths and hand size."""


def _table(rows: Sequence[Sequence[str]], align: str) -> str:
    """`align` holds a < or a > for each column."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join(
        "  ".join(
            f"{cell:{side}{width}}" for cell, side, width in zip(row, align, widths, strict=True)
        ).rstrip()
        for row in rows
    )


def _policies(odds: Odds) -> str:
    return _table(
        [("", name, f"{chance:.6f}") for name, chance in zip(POLICY_NAMES, odds, strict=True)], "<<>"
    )


def start(slope: int, size: int, odds: Odds) -> str:
    return f"Chance to win at slope {slope / 10} with {size} cards:\n{_policies(odds)}"


def position(state: State, odds: Odds, picks: Sequence[float], best: Rating | None) -> str:
    where = f"{'in' if picks else 'after'} round {state.round}"
    parts = [
        f"Chance to win {where}, at slope {state.slope / 10} with {state.hand_size} cards:",
        _policies(odds),
    ]
    if picks and best:
        t = Catalogue()
        rows = [
            ("", f"pick {index}", card_name(t, card), f"{picks[index]:.6f}")
            for index, card in enumerate(state.cards)
        ]
        advice = f"Best: {describe(t, state, best.action)}, which {best.why(t)}."
        parts += ["After each card, with best play:", _table(rows, "<<<>"), advice]
    return "\n".join(parts)


def grid(cells: Grid) -> str:
    rows = [("slope", "cards", "best", "random", "gap", "attack", "shield", "economy")]
    lines = [
        (str(slope / 10), str(size), *(f"{chance:.6f}" for chance in (*odds[:2], odds.gap, *odds[2:])))
        for (slope, size), odds in cells.items()
    ]
    return _table([*rows, *lines], ">" * 8)


def review(run: Review[State], turns: Sequence[Mapping[str, Json]]) -> str:
    t, (stretch,) = Catalogue(), run.stretches
    rows: list[Sequence[str]] = [
        ("round", "before", "deal", "dials", "pick", "after", "took", "grade", "best was")
    ]
    for turn, decision in zip(turns, stretch.decisions, strict=True):
        before, after = (chance_text(turn[name], fine=True) for name in ("before", "after"))
        changes = [points_text(change, fine=True) for change in (turn["luck"], turn["dials"], -turn["cost"])]
        took, better = (describe(t, decision.state, each.action) for each in (decision.played, decision.best))
        rows.append(
            (
                str(turn["round"]),
                before,
                *changes,
                after,
                took,
                turn["grade"],
                better * (turn["grade"] != "best"),
            )
        )
    return f"{_table(rows, '>>>>>><<<')}\n{verdict(run, stretch, t)}".replace("−", "-")
