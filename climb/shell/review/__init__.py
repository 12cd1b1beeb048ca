"""The review's screens. They load with the `lab` pack."""
