"""The commands, in families, and the options that they share."""
