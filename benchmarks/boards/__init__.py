"""The crossword engine, alone or beside another."""
