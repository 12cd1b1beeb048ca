"""Bank or Bust: two short scenarios about when to stop."""

from climb.old_names import moved

OLD_MODULES = {**moved("rules", "expedition workshop"), **moved("ai", "habits policy strategy")}
"""Where the modules of release 1 are now."""
