"""The screens that show a board: the game, and the editor."""
