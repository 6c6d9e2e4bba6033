"""What each page can ask the server, one function a question."""
