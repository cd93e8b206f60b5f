"""Strategies played on every code: `audit`, `compare` and `plan`."""
