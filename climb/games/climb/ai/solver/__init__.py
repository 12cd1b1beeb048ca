"""Exact chances to win the Climb. docs/solver.md explains the method."""
