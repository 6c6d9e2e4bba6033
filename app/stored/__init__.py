"""What outlasts a run: records, saved games and the games' own stores."""
