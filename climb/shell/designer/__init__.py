"""The screens on which rules are changed, tried, tested and shared."""
