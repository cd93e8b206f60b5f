"""The progress screen. Results loads it when it is asked for."""
