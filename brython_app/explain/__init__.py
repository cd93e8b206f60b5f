"""The solver's findings in a player's words, for the page, the command and Help alike."""
