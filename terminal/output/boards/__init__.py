"""How a board is shown, with its moves, its reviewed games and what self-play says of it."""
