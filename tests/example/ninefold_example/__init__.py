"""Small Tricks, a game for Ninefold. Import nothing here, so that the rules load without a window."""
