"""Comparing with a friend. The daily page loads it only for a friend's link."""
