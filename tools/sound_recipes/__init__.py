"""One module for the table and one for each game. Each offers `RECIPES`, by the name of the sound."""
