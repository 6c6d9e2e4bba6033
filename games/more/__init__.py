"""The other shipped games: a plugin each, written with the public names alone."""
