"""What each part of the page shows in a state, as plain values for the views."""
