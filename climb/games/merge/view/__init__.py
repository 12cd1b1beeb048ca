"""Merge Catalyst's screens."""

from climb.games.merge.view.play import MergeView

VIEW = MergeView
