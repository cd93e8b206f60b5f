"""What the pages share: the DOM, the clock, storage, settings, and the game on its table."""
