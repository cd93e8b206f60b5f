"""The serverless function: the trusted clock and the index of the archive."""
