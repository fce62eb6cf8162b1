"""A guided first game: its script, the coach who keeps the place in it, and the note that points."""
