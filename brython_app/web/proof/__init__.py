"""The proof, a step at a time. The review and the solver page load it when it is asked for."""
