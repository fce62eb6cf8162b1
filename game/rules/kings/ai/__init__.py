"""The computer players of The Last Age of Kings."""
