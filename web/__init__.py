"""wordrack in a browser: the server, and in `static/` the pages."""
