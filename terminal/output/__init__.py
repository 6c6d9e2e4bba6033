"""Results in each format, tables and the drawn board."""
