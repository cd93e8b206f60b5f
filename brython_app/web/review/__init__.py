"""The review of a finished game. The daily and practice pages load it when it is needed."""
