"""Where a built site runs: the layouts that hosts want, and the local server."""
