"""Score tables and their readers."""
