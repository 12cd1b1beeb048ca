"""The screens that need the solver. A browser fetches them when one is first opened."""
