"""Word-list files, as people really save them."""
