"""The `enigma` command: it builds the site, serves it, and runs the solver on CPython."""
