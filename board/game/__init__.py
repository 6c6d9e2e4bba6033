"""One game in progress: its state, its score sheet, its challenges and its clocks."""
