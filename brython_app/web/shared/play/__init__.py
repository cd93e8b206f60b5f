"""A board in play and its controls, for the daily game, practice and the riddle."""
