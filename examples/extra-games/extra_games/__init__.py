"""More games for wordrack. Each module is a plugin."""
