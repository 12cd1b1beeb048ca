"""Bank or Bust's colours: pale moss by day, and the forest at night."""

from climb.ui.theme import DARK, LIGHT, Hue, Theme

_DAY = LIGHT._replace(
    background="#eaf1ea",
    sunken="#dbe6dc",
    line="#c3d3c6",
    muted="#4d5d57",
    accent=Hue("#0d6660", "#d3efe9", "#1fa89c"),
)
_NIGHT = DARK._replace(
    background="#0c161a",
    surface="#17262c",
    sunken="#22363d",
    line="#34505a",
    muted="#a3bcc0",
    accent=Hue("#6fdcd0", "#16403f", "#1fa89c"),
)


def palette(theme: Theme) -> Theme:
    return _NIGHT if theme.dark else _DAY
