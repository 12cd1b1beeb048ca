"""What each choice was worth, for every game. docs/review.md gives the method and its limits."""
