"""Text in and out: rows, riddles and links. It knows nothing of solving."""
