"""The release numbers, kept in the lowest layer because cache keys include them."""

VERSION = "1.0.0"
RELEASES = (VERSION,)  # this one and all before it, whose pickles must load
