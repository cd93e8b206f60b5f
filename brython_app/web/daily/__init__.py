"""The daily game’s page."""
