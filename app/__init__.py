"""What any front end needs: options, what a run has loaded, games in progress and records."""
