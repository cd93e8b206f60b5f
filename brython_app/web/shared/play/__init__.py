"""The board and its controls, shared by the daily game and practice."""
