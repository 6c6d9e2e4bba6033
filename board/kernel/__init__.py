"""What the three searches share: the ruleset, a live board, move codes, a scorer, rack parts."""
