"""Climb Lab."""

__version__ = "3.0.0"
