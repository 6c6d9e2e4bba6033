"""What each question gives, and the keys under which any front end finds it."""
