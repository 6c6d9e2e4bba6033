"""Which play is good: leaves, the computer's turn and review."""
