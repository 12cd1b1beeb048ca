"""The game's own commands."""
