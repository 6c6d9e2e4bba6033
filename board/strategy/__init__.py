"""Which turn is good: equity, analysis, bots and review."""
