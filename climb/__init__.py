"""Climb Lab."""

from climb import old_names

__version__ = "1.0.0"

old_names.install()
