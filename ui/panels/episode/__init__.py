"""The panels that run an episode: its running order, timings, pace and name plates."""
