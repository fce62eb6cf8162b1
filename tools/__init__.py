"""Scripts for making assets and measuring speed. They are not part of the installed app."""
