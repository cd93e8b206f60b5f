"""The solver's paste dialog. It loads on first use, since it brings the whole reader along."""
