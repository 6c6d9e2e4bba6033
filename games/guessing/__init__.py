"""Dealing, rounds and runs of the games in which a player finds a puzzle's words."""
