"""The vocabulary: boards, codes, scores, colors and the calendar."""
