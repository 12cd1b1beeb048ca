"""Three-Card Climb: take one of N cards, then fight a guardian by a public formula."""

from climb.old_names import moved

OLD_MODULES = {**moved("rules", "ceilings design design_file odds"), **moved("ai", "solver strategy")}
"""Where the modules of release 1 are now."""
