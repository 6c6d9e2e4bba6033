"""The crossword engine: a board, its positions and moves, and a game on it."""
