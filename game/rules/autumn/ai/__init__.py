"""The computer players of Autumn Empires."""
