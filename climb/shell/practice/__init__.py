"""Practice, the level that is offered after a run, and the statistics. They come in the pack `lab`."""
