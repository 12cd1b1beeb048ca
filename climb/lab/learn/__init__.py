"""`climb train`: fits a coach's model by self-play. It needs NumPy, and never ships to the browser.

A game takes part with a module `ai/training.py`, whose `TRAINER` is a subclass of `trainer.Trainer`.
"""
