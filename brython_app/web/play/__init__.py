"""The board, its controls and its review, shared by the daily game and practice."""
