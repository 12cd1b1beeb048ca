"""Merge's colours: an alchemist's workshop, on parchment by day and in plum by night."""

from climb.ui.theme import DARK, LIGHT, Hue, Theme

DAY = LIGHT._replace(
    background="#f7eedd",
    surface="#fffbf2",
    sunken="#ede1c9",
    line="#d8c6a5",
    ink="#2b1f3a",
    muted="#63546b",
    accent=Hue("#6a35b5", "#ece0f7", "#9160e0"),
    gold=Hue("#7a4f00", "#fbe4a8", "#f2b52b"),
    red=Hue("#b02236", "#fbdcd6", "#f0566a"),
)
NIGHT = DARK._replace(
    background="#171123",
    surface="#261d39",
    sunken="#32274a",
    line="#4a3c68",
    ink="#f8f1e4",
    muted="#b9accf",
    on_ink="#1d1430",
    accent=Hue("#cbaaff", "#3a2863", "#9160e0"),
)

# The scoreboard, the board's tray and the scenes are dark in both themes.
SLATE, WELL, DEEP = "#342653", "#46366b", "#1d1430"
CHALK, HAZE = "#fff8ea", "#d3c5ee"
BRASS, OLD_BRASS = "#ffcf5a", "#b9822b"
MINT, ALARM = "#6fe6b0", "#ff9aa5"
BASE_BLUE, MULTIPLIER_RED = "#1668cf", "#d12f45"
WOOD, DARK_WOOD = "#a9693a", "#6e4023"


def palette(theme: Theme) -> Theme:
    return NIGHT if theme.dark else DAY
