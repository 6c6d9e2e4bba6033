"""What a visitor has open: each kind takes the page's steps, and gives a scene of plain data."""
