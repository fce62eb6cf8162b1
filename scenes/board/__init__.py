"""Showing a board: the camera that zooms and pans over it, and the painting of its map."""
