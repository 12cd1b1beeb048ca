"""Deck Climb: what to put in a deck and what to leave out."""
