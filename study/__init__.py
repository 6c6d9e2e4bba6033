"""Decks, their cards, and when each card is asked."""
