"""Exports a variant to a file, and imports one. The commands and the buttons both come here."""
