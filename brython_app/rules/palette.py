"""The colors. A color is its digit, and `DIGITS` is also their sort order."""

DIGITS = "1234567890"
NAMES = ("red", "yellow", "green", "blue", "purple", "orange", "pink", "cyan", "brown", "gray")
LOOKS = (*NAMES, "black", "white")
"""The colors that a digit can be made to show in the solver."""


def color_name(digit: str) -> str:
    """Return the standard name of the color with this digit."""
    return NAMES[DIGITS.index(digit)]


def color_names(code: str) -> str:
    """Return a code in words: "red, red, yellow, yellow"."""
    return ", ".join([color_name(digit) for digit in code])
