"""Alphabets, word lists, the DAWG and the walk over it."""
