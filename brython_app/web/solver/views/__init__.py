"""The parts of the solver's page. Each draws the plain values that it is shown, and no more."""
