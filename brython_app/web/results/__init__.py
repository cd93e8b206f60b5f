"""The results screen. The daily page loads it once a game is begun, or when it is asked for."""
