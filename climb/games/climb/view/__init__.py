"""The Climb's screens. Start at `play`: it lays the screen out, and the other modules each draw a part."""

from climb.games.climb.view.play import ClimbView

VIEW = ClimbView
