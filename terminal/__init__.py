"""Everything that reads from or writes to the user."""
