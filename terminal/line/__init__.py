"""Play line by line."""
