"""How grades and causes look. Each has an icon as well as a colour."""

from climb.lab.review.grades import Grade
from climb.ui.theme import Hue, Theme

GRADE_ICONS: dict[Grade, str] = {
    "best": "star",
    "fine": "check",
    "unclear": "approximately-equal",
    "slip": "chevron-down",
    "mistake": "chevron-double-down",
    "blunder": "alert",
}
TOTAL_ICONS = {
    "accuracy": "target",
    "luck": "dice-5",
    "choices": "gesture-tap",
    "dials": "tune",
    "unplaced": "help",
}


def grade_hue(theme: Theme, grade: Grade) -> Hue:
    hues = {"best": theme.green, "fine": theme.teal, "slip": theme.gold, "mistake": theme.orange}
    return theme.red if grade == "blunder" else hues.get(grade, theme.neutral)


def total_hue(theme: Theme, total: str) -> Hue:
    return {"accuracy": theme.accent, "luck": theme.blue, "choices": theme.red, "dials": theme.purple}.get(
        total, theme.neutral
    )


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
