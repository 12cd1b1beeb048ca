"""The state of a run, and the steps that change it."""
