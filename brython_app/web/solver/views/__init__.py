"""The parts of the solver's page. Each paints only what has changed since the last state."""
