"""Make it yours: changing a game, comparing two versions of it, and sharing one."""
