"""How a number and a chance are printed, in every language."""

from climb.core.advisor import Rating, Unit
from climb.locales import Catalogue


def signed(number: float, spec: str = "") -> str:
    """`format(number, spec)` with a true minus sign."""
    return format(number, spec).replace("-", "−")


def chance_text(chance: float, exact: bool = True, fine: bool = False) -> str:
    """A percentage. Only a certainty reads 0% or 100%, and an estimate is marked as one.

    `fine` adds a decimal within a point of either end.
    """
    if not exact:
        return f"≈{min(99, max(1, round(chance * 100)))}%"
    doubt = min(chance, 1 - chance)
    if doubt <= 0:
        return "100%" if chance > 0.5 else "0%"
    if fine and not 0.01 <= chance <= 0.99:
        return f"{chance:.1%}" if doubt >= 0.001 else ">99.9%" if chance > 0.5 else "<0.1%"
    return {0: "<1%", 100: ">99%"}.get(round(chance * 100), f"{chance:.0%}")


def rating_text(rating: Rating, exact: bool) -> str:
    return chance_text(rating.chance, exact) if rating.is_known else "?"


def points_text(change: float, exact: bool = True, fine: bool = False) -> str:
    """A change of chance in percentage points, with its sign. `fine` adds a decimal to less than a point."""
    decimals = int(fine and abs(change) < 0.0095)
    points = round(change * 100, decimals)
    return ("" if exact else "≈") + signed(points, f"+.{decimals}f") if points else "0"


def amount_text(amount: float) -> str:
    """An expected amount, such as a loss in HP. It has a decimal only where that matters."""
    return f"{amount:,.0f}" if amount >= 2.95 else f"{round(amount, 1):g}"


def loss_text(unit: Unit, loss: float, t: Catalogue) -> str:
    return f"{amount_text(loss)} {t(unit.key)}".replace(" %", "%")
