"""All that is kept on a player's disk: saves, settings, history, decks, edited cards and the crash log."""
