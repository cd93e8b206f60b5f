"""All that the solver's page knows, as values that are replaced and never changed."""
