"""The functions that turn one state of the page into the next."""
