"""The program around the games: the frame loop, the runs and the screens that all games share."""
