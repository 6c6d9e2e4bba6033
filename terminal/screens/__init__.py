"""Play on the full screen."""
