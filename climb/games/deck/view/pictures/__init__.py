"""The cast and the places, drawn from shapes."""
