"""The solver. docs/solver.md explains the method. No DOM here."""
