"""The built-in games, a folder each. They are found in the same way as anyone's: see `climb.discovery`."""

from climb import old_names

__getattr__ = old_names.forward("climb.registry")
