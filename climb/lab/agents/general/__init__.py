"""The coaches of a game that has none of its own: by rollouts, by a trained model, or by solving it."""
