"""The solver’s page."""
