"""What the solver has to say about a position or a game."""
