"""Study, as a front end asks for it: making decks, looking at them, and a sitting."""
