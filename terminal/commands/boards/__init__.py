"""The commands about a board: its moves, recorded games, the editor and self-play."""
