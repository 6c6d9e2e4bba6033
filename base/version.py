"""The release number, kept in the lowest layer because cache keys include it."""

VERSION = "1.0.0"
