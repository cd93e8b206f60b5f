"""Solving where the kernel does not apply: other feedback, lists of words, and known spots."""
