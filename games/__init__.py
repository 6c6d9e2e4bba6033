"""Games: their state and logic, with no input or output."""
