"""Games in progress, each kind behind the same interface."""
