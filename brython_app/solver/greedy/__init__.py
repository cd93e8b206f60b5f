"""The strategies that look one guess ahead."""
