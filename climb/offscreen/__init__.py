"""The whole program with no window, for pictures and tests."""
