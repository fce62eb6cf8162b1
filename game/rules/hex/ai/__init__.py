"""The computer players of A Hex on Both Your Houses."""
