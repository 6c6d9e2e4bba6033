"""What a game's leaves are worth and its chance of winning, and where that is kept."""
