"""The colors. A color is its digit, and `DIGITS` is also their sort order."""

from brython_app.language.words import gettext, marked

DIGITS = "1234567890"
NAMES = (
    *(marked("red"), marked("yellow"), marked("green"), marked("blue"), marked("purple")),
    *(marked("orange"), marked("pink"), marked("cyan"), marked("brown"), marked("gray")),
)
"""The keys of the colors, as links and settings have them. `gettext` gives the word to show."""

LOOKS = (*NAMES, marked("black"), marked("white"))
"""The colors that a digit can be made to show in the solver."""


def color_name(digit: str) -> str:
    """Return the standard name of the color with this digit."""
    return gettext(NAMES[DIGITS.index(digit)])


def color_names(code: str) -> str:
    """Return a code in words: "red, red, yellow, yellow"."""
    return ", ".join([color_name(digit) for digit in code])
