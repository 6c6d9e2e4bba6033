"""One or two tiles in the bag: each draw leads to an endgame, which is won, tied or lost."""
