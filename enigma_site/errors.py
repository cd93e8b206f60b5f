"""Failures that the command reports in a line, with no traceback."""


class BuildError(Exception):
    """The site cannot be built or served. The message names the cause."""
