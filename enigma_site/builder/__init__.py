"""From a host's folder to a built site."""
