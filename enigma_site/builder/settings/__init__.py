"""What a host has set, and the checks on it."""
