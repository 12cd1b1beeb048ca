"""What `climb solve` prints for people."""

from collections.abc import Mapping, Sequence

from climb.games.climb.ai.solver.review import Turn, verdict
from climb.games.climb.ai.solver.wording import coach_line, points, verdict_text
from climb.games.climb.rules.engine import State
from climb.games.climb.rules.odds import Odds, percent
from climb.games.climb.wording import card_name
from climb.locales import Catalogue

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


def position(state: State, odds: Odds, picks: Sequence[float]) -> str:
    where = f"{'in' if picks else 'after'} round {state.round}"
    parts = [
        f"Chance to win {where}, at slope {state.slope / 10} with {state.hand_size} cards:",
        _policies(odds),
    ]
    if picks:
        t = Catalogue()
        rows = [
            ("", f"pick {index}", card_name(t, card), f"{picks[index]:.6f}")
            for index, card in enumerate(state.cards)
        ]
        parts += ["After each card, with best play:", _table(rows, "<<<>"), coach_line(state, picks, t)]
    return "\n".join(parts)


def grid(cells: Grid) -> str:
    rows = [("slope", "cards", "best", "random", "gap", "attack", "shield", "economy")]
    lines = [
        (str(slope / 10), str(size), *(f"{chance:.6f}" for chance in (*odds[:2], odds.gap, *odds[2:])))
        for (slope, size), odds in cells.items()
    ]
    return _table([*rows, *lines], ">" * 8)


def review(turns: Sequence[Turn], won: bool) -> str:
    t = Catalogue()
    rows = [("round", "before", "deal", "dials", "pick", "after", "took", "grade", "best was")]
    for turn in turns:
        changes = points(turn.luck), points(turn.dials), points(-turn.cost)
        better = "" if turn.grade == "best" else card_name(t, turn.best_card)
        took = card_name(t, turn.card), turn.grade, better
        rows.append((str(turn.round), percent(turn.before), *changes, percent(turn.after), *took))
    # A Windows console that is piped to a file cannot encode the typographic minus.
    return f"{_table(rows, '>>>>>><<<')}\n{verdict_text(verdict(turns, won), t)}".replace("−", "-")
