"""A game and what is kept of it: state, moves, records, stats and share text. No DOM here."""
