"""Where a user's things are kept: the folders, and the databases in them."""
