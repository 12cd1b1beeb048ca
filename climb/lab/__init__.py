"""What plays, reviews and measures the games. No screens."""
