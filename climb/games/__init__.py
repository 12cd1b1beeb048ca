"""The built-in games, a folder each. They are found like anyone's: see `climb.registry.discovery`."""
