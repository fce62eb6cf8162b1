"""The commands that draw or check a file with no window."""
