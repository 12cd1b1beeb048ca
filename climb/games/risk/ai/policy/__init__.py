"""The best policy of each scenario, solved from the rules in slices short enough to fit between frames."""
