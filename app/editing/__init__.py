"""A board to think on: typing a position in, its best moves, and saving it."""
