"""The release numbers, kept in the lowest layer because cache keys include them."""

VERSION = "1.2.0"
RELEASES = (VERSION, "1.1.0", "1.0.0")  # this one and all before it, whose pickles must load
