"""Every screen of the site. Each module's `screens` shows its own in turn, and yields its name."""
