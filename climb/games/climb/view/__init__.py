"""The Climb's screens."""

from climb.games.climb.view.play import ClimbView

VIEW = ClimbView
