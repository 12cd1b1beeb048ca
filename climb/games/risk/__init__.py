"""Bank or Bust: two short scenarios about when to stop."""
